// What a press on the board does: a stroke of the chosen tool in Edit, and a drag of a piece in Play.
import { batch, computed, signal } from '@preact/signals';
import type { Cell, Plan } from '../../lib/index.js';
import { replay } from '../app/boards.js';
import { edit, mayEdit, selection, tool } from '../app/editing.js';
import { playMoves } from '../app/playback.js';
import { act, drawing, mode, plan, puzzle, session, step } from '../app/store.js';
import { setSelection } from '../session/actions/editing.js';
import { goTo, stepBy } from '../session/actions/playing.js';
import { showsItsText } from '../session/drawing.js';
import type { Step } from '../session/puzzle.js';
import { doneSteps } from '../session/shown.js';
import { showNotice } from '../ui/notices.js';
import { beginAim } from './aim.js';
import { type Gesture } from './gesture.js';
import { minus, reachOf, sameCell } from './geometry.js';

/** The plan as the current stroke would leave it. It becomes an edit only when the stroke ends. */
export const planInStroke = signal<Plan | undefined>(undefined);

/** The steps of the current drag. They become a move only when it ends. */
export const dragged = signal<readonly Step[] | undefined>(undefined);

/** The cell under the mouse. `spent` means that the mouse has not left it since it last drew there. */
const hover = signal<{ cell: Cell; spent?: boolean } | undefined>(undefined);

/** The plan as a click at the mouse's place would leave it. */
export const preview = computed(() => {
  const chosen = tool.value;
  if (!chosen?.previews || mode.value !== 'edit' || step.value > 0 || !showsItsText(drawing.value))
    return undefined;
  const { cell, spent } = hover.value ?? {};
  return cell && !spent ? chosen.stroke(plan.value, cell)([cell]) : undefined;
});

export function hoverOver(cell: Cell | undefined): void {
  const last = hover.peek();
  if (!cell || !last || !sameCell(cell, last.cell)) hover.value = cell && { cell };
}

/** Whether a press may also be in the wall, just off the grid. */
export function reachesWall(erasing: boolean): boolean {
  const withTool = mode.peek() === 'edit' && !erasing;
  return (withTool ? tool.peek()?.reachesWall : puzzle.peek()?.hasDoors?.(plan.peek())) ?? false;
}

/** Edits change the start, so the board goes back there. A press on a piece that has moved follows that piece back. */
export function beginStroke(pressed: Cell, erasing: boolean): Gesture | undefined {
  if (!mayEdit()) return undefined;
  const [before, shown, done] = [plan.peek(), puzzle.peek(), doneSteps(session.peek())];
  const [used, chosen] = [erasing ? undefined : tool.peek(), selection.peek()];
  const mayHaveMoved = done.length > 0 && !used?.isOnLines;
  const start = shown?.cellAtStart && mayHaveMoved ? shown.cellAtStart(before, done, pressed) : pressed;
  const stroke = start && (erasing ? shown?.erase?.(before, start) : used?.stroke(before, start, chosen));
  if (start && !stroke) return undefined;
  act(goTo, 0);
  if (!start || !sameCell(start, pressed))
    showNotice({ text: 'Edits are to the start, so the board is back there.' });
  if (!start || !stroke) return undefined;

  const aimed = (trail: readonly Cell[]): readonly Cell[] | undefined =>
    sameCell(start, pressed) ? trail : trail.length === 1 ? [start] : undefined;
  let cells: readonly Cell[] | undefined;
  return {
    isExact: used?.isOnLines,
    follow(trail, points) {
      hover.value = { cell: trail[trail.length - 1], spent: true };
      cells = aimed(trail);
      if (plan.peek() === before) planInStroke.value = cells ? stroke(cells, points) : before;
    },
    end(keep) {
      const drawn = planInStroke.peek();
      batch(() => {
        planInStroke.value = undefined;
        // A paste or an undo in mid-stroke wins over the stroke.
        if (!keep || !drawn || plan.peek() !== before) return;
        if (drawn !== before) edit(drawn);
        else if (cells && used?.refusal)
          showNotice({ text: used.refusal, holds: () => plan.value === before });
        if (cells && used?.selectable) act(setSelection, used.selectable.after(before, cells, chosen));
      });
    },
  };
}

/** The four cells around a point, the nearest first. */
function cellsAround(point: Cell): Cell[] {
  const roundings = [Math.floor, Math.ceil];
  return roundings
    .flatMap((down) => roundings.map((across) => ({ row: down(point.row), column: across(point.column) })))
    .sort((a, b) => reachOf(minus(a, point)) - reachOf(minus(b, point)));
}

export function beginDrag(start: Cell, point = start): Gesture | undefined {
  act(stepBy, 0);
  const [before, hand] = [replay.peek(), puzzle.peek()?.hand];
  // A robot is smaller than a fingertip, so a flick on ice may start just beside the piece.
  const slides =
    before &&
    cellsAround(point)
      .map((cell) => hand?.slidesFrom?.(before.board, cell))
      .find(Boolean);
  if (slides) return beginAim(slides, hand?.tap?.(before.board, start) ?? []);
  const drag = before && hand?.grab(before.board, start);
  if (!drag) return undefined;
  let isTap = true;
  return {
    follow(trail) {
      isTap = trail.length === 1;
      dragged.value = replay.peek() === before ? drag(trail) : undefined;
    },
    end(keep) {
      const made = dragged.peek();
      const steps = keep && isTap && !made?.length ? hand?.tap?.(before.board, start) : made;
      dragged.value = undefined;
      if (keep && steps?.length && replay.peek() === before) playMoves(steps, steps === made);
    },
  };
}
