import { useMemo, useRef, useState } from 'preact/hooks';
import { myPlans, planChanges, plansChanged } from '../app/my-plans.js';
import { plan, puzzle, session } from '../app/store.js';
import { nameOf } from '../session/sentences/work.js';
import { counted, type Sentence } from '../session/words.js';
import { writeBackup } from '../storage/backup.js';
import { LONGEST_NAME, type MyPlan, type StoredEntry } from '../storage/my-plans.js';
import { download, textFile } from '../ui/download.js';
import { isSecondClick } from '../ui/focus.js';
import { Icon } from '../ui/Icon.js';
import { Remark } from '../ui/Remark.js';
import { SavedPlan } from './SavedPlan.js';

const NOT_SAVED = 'Not saved: this browser’s storage is blocked or full. Download the plan instead.';

function Unreadable({ entries }: { entries: StoredEntry[] }) {
  const save = (): void =>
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

/** While the list is open no row moves: one that is gone keeps its place, and new ones come last. */
function useRows(plans: MyPlan[]): { saved: MyPlan; isGone: boolean }[] {
  const rows = useRef(new Map<string, MyPlan>()).current;
  for (const saved of plans) rows.set(saved.key, saved);
  return [...rows.values()].map((saved) => ({ saved, isGone: !plans.includes(saved) }));
}

export function MyPlans() {
  const { plans, unreadable } = useMemo(() => myPlans.list(), [planChanges.value]);
  const rows = useRows(plans);
  const [name, setName] = useState('');
  const [outcome, setOutcome] = useState<Sentence>();
  const suggested = nameOf(plan.value, puzzle.value).slice(0, LONGEST_NAME);

  const report = (kept: string | undefined): void => {
    setOutcome(
      kept === undefined ? { text: NOT_SAVED, tone: 'bad' } : { text: `Saved as “${kept}”.`, tone: 'good' },
    );
    plansChanged();
  };
  const save = (event: Event): void => {
    event.preventDefault();
    const kept = myPlans.add(name.trim() || suggested, session.peek().work);
    if (kept !== undefined) setName('');
    report(kept);
  };
  const downloadAll = (): void =>
    download('sofa-heist-plans.json', new Blob([writeBackup(myPlans)], { type: 'application/json' }));

  return (
    <>
      <form class="row" onSubmit={save}>
        <input
          type="text"
          class="grow"
          aria-label="Name"
          placeholder={suggested}
          maxlength={LONGEST_NAME}
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button" onClick={(event) => isSecondClick(event) && event.preventDefault()}>
          Save
        </button>
      </form>
      <p class={`saving ${outcome?.tone ?? 'quiet'}`} aria-live="polite" data-saving>
        <Remark {...(outcome ?? { text: 'Kept in this browser, and shown in the gallery too.' })} />
      </p>
      {unreadable.length > 0 && <Unreadable entries={unreadable} />}
      <ul class="saved-plans" aria-label="My plans">
        {rows.map((row) => (
          <SavedPlan key={row.saved.key} {...row} report={report} />
        ))}
      </ul>
      {plans.length > 0 && (
        <div class="row">
          <p class="quiet grow">
            A browser may drop what it stores, as Safari does after a week away. Open file loads them back.
          </p>
          <button type="button" class="button" onClick={downloadAll}>
            Download all
          </button>
        </div>
      )}
    </>
  );
}
