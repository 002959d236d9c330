import { edit } from '../app/editing.js';
import { act, plan, puzzle, view } from '../app/store.js';
import { replacePlan } from '../session/actions/editing.js';
import { redo, undo } from '../session/actions/history.js';
import { setMode } from '../session/actions/playing.js';
import { IconButton } from '../ui/Button.js';

const canUndo = view(({ past }) => past.length > 0);
const canRedo = view(({ future }) => future.length > 0);

function clear(): void {
  const shown = puzzle.peek();
  if (shown) edit(shown.clear(plan.peek()), replacePlan);
  act(setMode, 'edit');
}

/** It belongs to no panel, so nothing that a panel shows can move it under the pointer. */
export function Toolbar() {
  return (
    <div class="toolbar" role="group" aria-label="Undo and clear">
      <IconButton icon="undo" name="Undo" disabled={!canUndo.value} onClick={() => act(undo)} />
      <IconButton icon="redo" name="Redo" disabled={!canRedo.value} onClick={() => act(redo)} />
      <IconButton icon="clear" name="Clear" onClick={clear} />
    </div>
  );
}
