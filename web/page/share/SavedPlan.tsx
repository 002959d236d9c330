import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Still } from '../board/Still.js';
import type { Puzzle } from '../session/puzzle.js';
import { loadPuzzle } from '../puzzles/registry.js';
import { closeDialog } from '../app/dialogs.js';
import { drawing } from '../app/drawing.js';
import { theme } from '../ui/media.js';
import { openDrawing } from '../app/open.js';
import { IconButton } from '../ui/Icon.js';
import { LONGEST_NAME, type MyPlan } from '../storage/my-plans.js';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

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
  rename: (name: string) => void;
  update: () => void;
  remove: () => void;
}

/** A row of "My plans". */
export function SavedPlan({ saved, rename, update, remove }: SavedPlanProps) {
  const [shown, setShown] = useState<Puzzle>();
  const [renaming, setRenaming] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const drawn = saved.drawing.plan;
  // A plan whose thumbnail does not load can still be opened, which reports the failure.
  useEffect(() => void loadPuzzle(drawn.kind).then(setShown, () => undefined), [drawn.kind]);
  const open = () => {
    closeDialog();
    openDrawing(saved.drawing, { mode: 'edit' });
  };
  const endRenaming = (name?: string) => {
    // The field is about to go, and the keyboard's place with it.
    row.current?.focus();
    setRenaming(false);
    if (name && name !== saved.name) rename(name);
  };
  return (
    <li ref={row} class="row" tabindex={-1}>
      {renaming ? (
        <Renaming name={saved.name} end={endRenaming} />
      ) : (
        <>
          <button type="button" class="grow saved-plan" onClick={open}>
            <span class="miniature" aria-hidden="true">
              {shown && <Still puzzle={shown} plan={drawn} steps={[]} at={0} theme={theme.value} />}
            </span>
            <b>{saved.name}</b> <span class="quiet">{DATE.format(saved.savedAt)}</span>
          </button>
          <IconButton
            icon="save"
            name={`Save over ${saved.name}`}
            disabled={saved.drawing.text === drawing.value.text}
            onClick={update}
          />
          <IconButton icon="rename" name={`Rename ${saved.name}`} onClick={() => setRenaming(true)} />
          <IconButton icon="clear" name={`Delete ${saved.name}`} onClick={remove} />
        </>
      )}
    </li>
  );
}
