import type { Cell, DeliveryBoard, DeliveryPlan, DeliveryStep } from '../../../lib/index.js';
import { type Engine, shortestWalk, remainingRoute } from '../../../lib/internal.js';
import { cellsBetween } from '../../board/gesture.js';
import type { HandPlay, Stroke } from '../../session/puzzle.js';
import { at, minus, sameCell, towards } from '../../board/geometry.js';
import { describeHint, fromWords } from './describe.js';
import { place } from './edits.js';

const actionBetween = (from: Cell, to: Cell) => towards(minus(to, from))[0] as DeliveryStep['action'];

/**
 * The courier walks to the pressed cell. From there it heads straight for the pointer and stops at the first
 * obstacle, and going back takes a step back.
 */
function grab(engine: Engine, board: DeliveryBoard, pressed: Cell): Stroke<DeliveryStep[]> {
  const walk = shortestWalk(engine, board.plan, board.courier, pressed);
  let steps = walk ? board.check(walk).steps : [];
  let seen = 1;
  const placeAfter = (count: number): Cell => (count > 0 ? steps[count - 1] : board.courier);

  function headFor(target: Cell): void {
    let way = cellsBetween(placeAfter(steps.length), target);
    while (steps.length > 0 && way.length > 0 && sameCell(way[0], placeAfter(steps.length - 1))) {
      [steps, way] = [steps.slice(0, -1), way.slice(1)];
    }
    const from = [placeAfter(steps.length), ...way];
    steps = board.check([
      ...steps,
      ...way.map((cell, index) => ({ action: actionBetween(from[index], cell) })),
    ]).steps;
  }

  return (trail) => {
    if (trail.length === 1 && sameCell(pressed, board.courier)) return board.check([{ action: 'B' }]).steps;
    trail.slice(seen).forEach(headFor);
    seen = trail.length;
    return steps;
  };
}

/** A plan can start only with a loaded courier, and its `S` cannot share a cell with a box or the end. */
function asPlan({ plan, courier }: DeliveryBoard): DeliveryPlan | undefined {
  const terrain = at(plan.grid, courier);
  return courier.loaded && (terrain === '.' || terrain === 'S') ? place(plan, [courier], 'S') : undefined;
}

export function handPlay(engine: Engine): HandPlay<DeliveryPlan, DeliveryStep> {
  // Even the largest map is searched well within a frame, so no worker is needed.
  const minutesLeft = ({ plan, courier }: DeliveryBoard) =>
    remainingRoute(engine, plan, courier).minutes ?? -1;
  return {
    help: () => 'Drag the courier, or tap where to go. On a box, tap the courier to use it.',
    grab: (board: DeliveryBoard, pressed) => grab(engine, board, pressed),
    describeHint,
    fromWords,
    openTable: () => ({
      distances: (boards: readonly DeliveryBoard[]) => Promise.resolve(boards.map(minutesLeft)),
      close: () => undefined,
    }),
    position: { keyOf: ({ courier }: DeliveryBoard) => JSON.stringify(courier), asPlan },
  };
}
