import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { myPlans, plansChanged } from '../app/my-plans.js';
import { openWork } from '../app/open.js';
import { session } from '../app/store.js';
import { Thumbnail } from '../puzzles/Thumbnail.js';
import { dateOf } from '../session/sentences/work.js';
import { holdSame, LONGEST_NAME, type MyPlan } from '../storage/my-plans.js';
import { isSecondClick } from '../ui/focus.js';
import { IconButton } from '../ui/Icon.js';

/** Ends with the new name, or with none if it is given up. */
function Renaming({ name, end }: { name: string; end: (name?: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    end(field.current?.value.trim());
  };
  const giveUpOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // The dialog stays open.
    event.preventDefault();
    end();
  };
  return (
    <form class="row grow renaming" onSubmit={submit} onKeyDown={giveUpOnEscape}>
      <input
        ref={field}
        type="text"
        class="grow"
        aria-label="New name"
        maxlength={LONGEST_NAME}
        autocomplete="off"
        defaultValue={name}
      />
      <button class="button">Done</button>
    </form>
  );
}

interface SavedPlanProps {
  saved: MyPlan;
  /** Deleted since the list was opened, here or in another tab. */
  isGone: boolean;
  /** Takes the name that a plan was stored under, or nothing if it could not be. */
  report: (name: string | undefined) => void;
}

/** A row of "My plans". Saving over it and deleting it can be taken back in the row itself. */
export function SavedPlan({ saved, isGone, report }: SavedPlanProps) {
  const [renaming, setRenaming] = useState(false);
  const [undoes, setUndoes] = useState<(() => string | undefined)[]>([]);
  const row = useRef<HTMLLIElement>(null);
  const { work } = session.value;

  /** The pressed control is about to go, and the keyboard's place with it. */
  const keepFocus = (): void => row.current?.focus();
  const displace = (undo: (() => string | undefined) | undefined): void => {
    keepFocus();
    if (!undo) return report(undefined);
    setUndoes([...undoes, undo]);
    plansChanged();
  };
  const bringBack = (event: MouseEvent): void => {
    if (isSecondClick(event)) return;
    keepFocus();
    const name = undoes.at(-1)?.();
    if (name !== undefined) setUndoes(undoes.slice(0, -1));
    report(name);
  };
  const endRenaming = (name?: string): void => {
    keepFocus();
    setRenaming(false);
    if (name && name !== saved.name) report(myPlans.rename(saved, name));
  };

  const wayBack = undoes.length > 0 && (
    <button type="button" class="link" onClick={bringBack}>
      Bring it back
    </button>
  );
  return (
    <li ref={row} class="row" tabindex={-1}>
      {renaming && !isGone && <Renaming name={saved.name} end={endRenaming} />}
      {isGone && (
        <p class="quiet gone" aria-live="polite">
          <span>“{saved.name}” is deleted.</span> {wayBack}
        </p>
      )}
      {!renaming && !isGone && (
        <>
          <div class="grow saved-plan">
            <button type="button" onClick={(event) => isSecondClick(event) || openWork(saved.opening)}>
              <span class="miniature" aria-hidden="true">
                <Thumbnail plan={saved.opening.drawing.plan} />
              </span>
              <b>{saved.name}</b>
            </button>
            <p class="quiet">{wayBack ? <>Replaced. {wayBack}</> : dateOf(saved.savedAt)}</p>
          </div>
          <IconButton
            icon="save"
            name={`Save over ${saved.name}`}
            disabled={holdSame(saved.opening, work)}
            onClick={() => displace(myPlans.saveOver(saved, work))}
          />
          <IconButton icon="rename" name={`Rename ${saved.name}`} onClick={() => setRenaming(true)} />
          <IconButton
            icon="clear"
            name={`Delete ${saved.name}`}
            onClick={() => displace(myPlans.delete(saved))}
          />
        </>
      )}
    </li>
  );
}
