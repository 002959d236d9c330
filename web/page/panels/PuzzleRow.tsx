import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writePlan } from '../../lib/index.js';
import { puzzleList } from '../app/puzzle-list.js';
import { openDocument } from '../app/open.js';
import { Thumbnail } from '../puzzles/Thumbnail.js';
import { textOfPack } from '../session/actions/packs.js';
import { showsItsText } from '../session/drawing.js';
import { dateOf, describeDocument } from '../session/messages/document.js';
import { type ListEntry, LONGEST_NAME } from '../storage/puzzle-list.js';
import { download, fileStem, textFile } from '../ui/download.js';
import { isSecondClick } from '../ui/focus.js';
import { Button, IconButton } from '../ui/Button.js';

/** Calls `end` with the new name, or with nothing if the user cancels. */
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
    <form class="row grow" onSubmit={submit} onKeyDown={giveUpOnEscape}>
      <div class="field grow">
        <input
          ref={field}
          type="text"
          aria-label="New name"
          maxlength={LONGEST_NAME}
          autocomplete="off"
          defaultValue={name}
        />
      </div>
      <button class="button">Done</button>
    </form>
  );
}

function textOf({ isPack, init: { pack, drawing } }: ListEntry): string {
  if (isPack && pack) return textOfPack(puzzleList.editedTexts(pack));
  return showsItsText(drawing) ? writePlan(drawing.plan) : drawing.text;
}

interface PuzzleRowProps {
  entry: ListEntry;
  /** The name that the user gave, or else a description of the puzzle. */
  name: string;
  /** Whether the entry has been deleted since the list was opened. */
  isGone: boolean;
  changed: () => void;
}

/** A function that restores each deleted entry. It is kept outside the row, which a search may remove. */
const restorers = new WeakMap<ListEntry, () => unknown>();

/** A row of the user's list. Deleting it can be taken back in the row itself. */
export function PuzzleRow({ entry, name, isGone, changed }: PuzzleRowProps) {
  const [renaming, setRenaming] = useState(false);
  const restore = restorers.get(entry);
  const row = useRef<HTMLLIElement>(null);

  /** The pressed control is about to be removed, and would take the keyboard's focus with it. */
  const change = (how: () => unknown): void => {
    row.current?.focus();
    how();
    changed();
  };
  const endRenaming = (wanted?: string): void => {
    setRenaming(false);
    change(() => wanted && puzzleList.rename(entry, wanted));
  };
  const remove = (): void => {
    // A long name makes a row higher, and the rows below it must not move when the name goes.
    row.current?.style.setProperty('min-height', `${row.current.offsetHeight}px`);
    restorers.set(entry, puzzleList.delete(entry));
  };

  const { init, savedAt } = entry;
  return (
    <li ref={row} class="row" tabindex={-1}>
      {isGone ? (
        <p class="quiet row grow" aria-live="polite">
          <span>
            “{name}” {restore ? 'is deleted' : 'was changed or deleted in another tab'}.
          </span>
          {restore && (
            <Button
              name="Bring it back"
              class="link"
              onClick={(event) => isSecondClick(event) || change(restore)}
            />
          )}
        </p>
      ) : renaming ? (
        <Renaming name={name} end={endRenaming} />
      ) : (
        <>
          <button
            type="button"
            class="grow own-puzzle"
            onClick={(event) => isSecondClick(event) || openDocument(init)}
          >
            <span class="row-thumbnail" aria-hidden="true">
              <Thumbnail plan={init.drawing.plan} />
            </span>
            <b>{name}</b> <small>{describeDocument(init)}</small>{' '}
            <small class="quiet">{savedAt > 0 && dateOf(savedAt)}</small>
          </button>
          <IconButton icon="rename" name={`Rename ${name}`} onClick={() => setRenaming(true)} />
          <IconButton
            icon="download"
            name={`Download ${name}`}
            onClick={() => download(`${fileStem(name)}.txt`, textFile(textOf(entry)))}
          />
          <IconButton icon="clear" name={`Delete ${name}`} onClick={() => change(remove)} />
        </>
      )}
    </li>
  );
}
