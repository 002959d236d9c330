import { Board } from '../board/Board.js';
import { EdgeButtons } from '../board/EdgeButtons.js';
import { viewBox, zoomBy, zoomed } from '../board/viewport.js';
import { edit, RESIZE, tool } from '../app/editing.js';
import { mode, plan, puzzle } from '../app/store.js';
import { narrow } from '../ui/media.js';
import { IconButton } from '../ui/Button.js';
import { PackSteps } from './PackSteps.js';
import { Readings } from './Readings.js';
import { StepControls } from './StepControls.js';

/** Small boards would look absurd if they filled a large screen. */
const LARGEST_SCALE = 2.4;

function UnzoomButton() {
  const showAll = (): void => zoomBy.peek()?.(0);
  return (
    zoomed.value && <IconButton icon="resize" name="Show the whole board" class="unzoom" onClick={showAll} />
  );
}

export function Stage() {
  const shown = puzzle.value;
  const withEdges = tool.value === RESIZE && mode.value === 'edit';
  const { width, height } = viewBox.value;
  return (
    <div class="stack stage">
      <div class="row caption">
        {plan.value.title && <h2 title={plan.value.title}>{plan.value.title}</h2>}
        <PackSteps />
      </div>
      {!narrow.value && <Readings />}
      <div
        class={withEdges ? 'board-frame resizing' : 'board-frame'}
        style={{ '--widest': `${width * LARGEST_SCALE}px`, '--shape': `${width} / ${height}` }}
      >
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
