import { useEffect, useRef, useState } from 'preact/hooks';
import { drawing, plan, puzzle } from '../app/drawing.js';
import { showNotice } from '../ui/notices.js';
import { Icon } from '../ui/Icon.js';
import { counted } from '../session/words.js';
import { download, textFile } from '../ui/download.js';
import {
  deletePlan,
  keepPlan,
  LONGEST_NAME,
  myPlans,
  renamePlan,
  updatePlan,
  type MyPlan,
  type StoredEntry,
} from '../storage/my-plans.js';
import { SavedPlan } from './SavedPlan.js';

const NOT_SAVED = 'Not saved: this browser’s storage is blocked or full. Download the plan instead.';

function suggestedName(): string {
  const [current, shown] = [plan.value, puzzle.value];
  if (current.title || !shown) return current.title?.slice(0, LONGEST_NAME) ?? 'Plan';
  const { rows, columns } = shown.size(current);
  return `${shown.name}, ${rows} by ${columns}`;
}

function Unreadable({ entries }: { entries: StoredEntry[] }) {
  const save = () =>
    download('sofa-heist-unreadable.txt', textFile(entries.map(({ stored }) => stored).join('\n')));
  return (
    <p class="bad" role="alert">
      <Icon name="warning" />
      {counted(entries.length, { one: 'saved plan', many: 'saved plans' })} could not be read, being damaged
      or from a later release. The data has been kept.{' '}
      <button type="button" class="link" onClick={save}>
        Download it
      </button>
    </p>
  );
}

export function MyPlans() {
  const [{ plans, unreadable }, setStore] = useState(myPlans);
  const [name, setName] = useState('');
  const [outcome, setOutcome] = useState<{ text: string; tone: 'good' | 'bad' }>();
  const list = useRef<HTMLUListElement>(null);
  const refresh = () => setStore(myPlans());
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  const report = (kept: string | undefined) => {
    setOutcome(
      kept === undefined ? { text: NOT_SAVED, tone: 'bad' } : { text: `Saved as “${kept}”.`, tone: 'good' },
    );
    refresh();
  };

  const offerUndo = (text: string, restore: () => void) => {
    const run = () => {
      restore();
      refresh();
    };
    showNotice({ text, action: { name: 'Bring it back', run } });
    setOutcome(undefined);
    refresh();
  };

  const save = (event: Event) => {
    event.preventDefault();
    const kept = keepPlan(name.trim() || suggestedName(), drawing.peek());
    if (kept !== undefined) setName('');
    report(kept);
  };

  const update = (saved: MyPlan) => {
    const restore = updatePlan(saved, drawing.peek());
    if (restore) offerUndo(`The earlier “${saved.name}” is replaced.`, restore);
    else report(undefined);
  };

  const remove = (saved: MyPlan) => {
    // The pressed button is about to go, and the keyboard's place with it.
    list.current?.focus();
    offerUndo(`“${saved.name}” is deleted.`, deletePlan(saved));
  };

  return (
    <>
      <form class="row" onSubmit={save}>
        <input
          type="text"
          class="grow"
          aria-label="Name"
          placeholder={suggestedName()}
          maxlength={LONGEST_NAME}
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button">Save</button>
      </form>
      <p class={outcome ? `saving ${outcome.tone}` : 'quiet'} aria-live="polite" data-saving>
        {outcome && <Icon name={outcome.tone === 'good' ? 'check' : 'warning'} />}
        {outcome?.text ?? 'Kept in this browser only, and shown in the gallery too.'}
      </p>
      {unreadable.length > 0 && <Unreadable entries={unreadable} />}
      <ul ref={list} class="saved-plans" aria-label="My plans" tabindex={-1}>
        {plans.map((saved) => (
          <SavedPlan
            key={saved.key}
            saved={saved}
            rename={(wanted) => report(renamePlan(saved, wanted))}
            update={() => update(saved)}
            remove={() => remove(saved)}
          />
        ))}
      </ul>
    </>
  );
}
