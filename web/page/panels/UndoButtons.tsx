import { act, view } from '../app/store.js';
import { redo, undo } from '../session/actions/history.js';
import { IconButton } from '../ui/Icon.js';

const canUndo = view(({ past }) => past.length > 0);
const canRedo = view(({ future }) => future.length > 0);

export function UndoButtons() {
  return (
    <>
      <IconButton icon="undo" name="Undo" disabled={!canUndo.value} onClick={() => act(undo)} />
      <IconButton icon="redo" name="Redo" disabled={!canRedo.value} onClick={() => act(redo)} />
    </>
  );
}
