import { Board } from '../board/Board.js';
import { EdgeButtons } from '../board/EdgeButtons.js';
import { UnzoomButton } from '../board/UnzoomButton.js';
import { edit, resizing } from '../app/editing.js';
import { mode, plan, puzzle } from '../app/store.js';
import { PackSteps } from './PackSteps.js';
import { Readings } from './Readings.js';
import { StepControls } from './StepControls.js';

export function Stage() {
  const shown = puzzle.value;
  const withEdges = resizing.value && mode.value === 'edit';
  return (
    <div class="stage">
      <PackSteps />
      <Readings />
      {plan.value.title && <h2 class="title">{plan.value.title}</h2>}
      <div class={withEdges ? 'easel resizing' : 'easel'}>
        {shown && <Board puzzle={shown} />}
        {shown && withEdges && <EdgeButtons puzzle={shown} />}
        <UnzoomButton />
        <p id="board-keys" class="board-keys">
          Arrows move the cursor. Enter taps. Space holds, to draw or drag, and lets go.
        </p>
      </div>
      {shown?.Pad && <shown.Pad plan={plan.value} edit={edit} />}
      <StepControls />
    </div>
  );
}
