import { history } from '../app/undo.js';
import { IconButton } from '../ui/Icon.js';

export function UndoButtons() {
  const current = history.value;
  return (
    <>
      <IconButton icon="undo" name="Undo" disabled={!current.canUndo.value} onClick={() => current.undo()} />
      <IconButton icon="redo" name="Redo" disabled={!current.canRedo.value} onClick={() => current.redo()} />
    </>
  );
}
