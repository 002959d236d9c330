import type { ShopBoard as EngineBoard } from '../../engine/generated/engine.js';
import type { Engine } from '../../engine/load.js';
import type { ReplayOf } from '../../model/common-types.js';
import { PlanError } from '../../model/plan-error.js';
import type { ShopBoard, ShopPlan, ShopStep } from '../../model/shop/types.js';
import { readMoves, writeMoves, type WrittenMove } from '../../text/move-list.js';
import { readSteps } from '../../text/moves.js';
import { labelsOf, rearranged, stepsIn, withBoard } from './spec.js';

type Obstacle = NonNullable<ReturnType<EngineBoard['move']>>;

const WAYS: Record<string, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

export function shopBoard(engine: Engine, plan: ShopPlan): ShopBoard {
  const labels = labelsOf(plan.grid);

  function replay(moves: WrittenMove[]): ReplayOf<ShopPlan, ShopStep> {
    return withBoard(engine, plan, (board) => {
      const steps: ShopStep[] = [];
      let illegal;
      for (const move of moves) {
        const { step, reason } = play(board, move, labels);
        if (reason) {
          illegal = { index: steps.length, move: move.text, reason };
          break;
        }
        steps.push(step);
      }
      const after = shopBoard(engine, rearranged(plan, labels, board.cells()));
      return { steps, cost: board.cost(), board: after, ...(illegal && { illegal }) };
    });
  }

  return {
    plan,
    get solved() {
      return withBoard(engine, plan, (board) => board.solved());
    },
    legalSteps: (only) =>
      withBoard(engine, plan, (board) =>
        labels.flatMap((label, piece) =>
          only === undefined || only.toUpperCase() === label ? stepsIn(board.stepsOf(piece), labels) : [],
        ),
      ),
    apply(step) {
      const { board, illegal } = replay(asMoves([step]));
      if (illegal) throw new PlanError('illegal-move', illegal.reason);
      return board;
    },
    check: (moves) => replay(typeof moves === 'string' ? readMoves(moves, plan) : asMoves(moves)),
  };
}

/** Joins or splits legal steps so that each costs 1 under the plan's count. */
export function joinSteps(engine: Engine, plan: ShopPlan, steps: readonly ShopStep[]): ShopStep[] {
  const labels = labelsOf(plan.grid);
  return withBoard(engine, plan, (board) => {
    for (const { piece, path } of steps) board.push(labels.indexOf(piece), path);
    return stepsIn(board.steps(), labels);
  });
}

/** Makes the whole of one move, or else leaves the board as it was and gives the reason. */
function play(
  board: EngineBoard,
  { step, isWholeSlide }: WrittenMove,
  labels: string[],
): { step: ShopStep; reason?: string } {
  const piece = labels.indexOf(step.piece);
  if (piece < 0) return { step, reason: `There is no piece ${step.piece}.` };
  const whole = isWholeSlide ? { ...step, path: board.slideOf(piece, step.path) } : step;
  const obstacle = board.move(piece, whole.path);
  return { step: whole, reason: obstacle && describe(obstacle, whole, labels) };
}

function asMoves(steps: unknown): WrittenMove[] {
  return readSteps(steps, "{ piece: 'B', path: 'UUL' }", ({ piece, path }) => {
    if (typeof piece !== 'string' || typeof path !== 'string' || !/^[UDLR]+$/i.test(path)) return undefined;
    const step = { piece: piece.toUpperCase(), path: path.toUpperCase() };
    return { step, text: writeMoves([step]) };
  });
}

function describe({ kind, push, piece }: Obstacle, step: ShopStep, labels: string[]): string {
  if (kind === 'sliding') {
    const cells = `${push} ${push === 1 ? 'push' : 'pushes'}`;
    return `${step.piece} cannot stop after ${cells}: on ice it slides on ${WAYS[step.path[push - 1]]}.`;
  }
  const causes: Record<typeof kind, string> = {
    rail: 'that leaves its rail',
    edge: 'it would leave the shop',
    wall: 'a wall is in the way',
    partition: 'a partition is in the way',
    gate: 'only the sofa may cross a gate',
    piece: `${labels[piece]} is in the way`,
    door: 'it has no door there that it fits through',
    gone: 'it has already left',
    malformed: 'that is no direction',
  };
  const when = step.path.length > 1 ? ` on push ${push + 1} of ${step.path.length}` : '';
  return `${step.piece} cannot go ${WAYS[step.path[push]]}${when}: ${causes[kind]}.`;
}
