import type { Engine } from '../../engine/load.js';
import type {
  DeliveryBoard,
  DeliveryPlan,
  DeliveryReplay,
  DeliveryStep,
} from '../../model/delivery/types.js';
import { PlanError } from '../../model/plan-error.js';
import { abbreviateDirections, readLetterMoves, readSteps } from '../../text/moves.js';
import { minutesOf, type Obstacle, startOf, walk, withMap } from './map.js';

const ACTIONS: readonly DeliveryStep['action'][] = ['U', 'D', 'L', 'R', 'B'];

const REASONS: Record<Obstacle, string> = {
  edge: 'The courier would leave the map.',
  water: 'Water is in the way.',
  'no-box': 'There is no box here.',
  delivered: 'The cargo is already delivered.',
  malformed: 'That is no action.',
};

export function deliveryBoard(engine: Engine, plan: DeliveryPlan, courier = startOf(plan)): DeliveryBoard {
  function replay(actions: string): DeliveryReplay {
    const { steps, obstacle } = withMap(engine, plan, (map) => walk(map, courier, actions));
    const { row, column, loaded } = steps.at(-1) ?? courier;
    const index = steps.length;
    return {
      steps,
      cost: minutesOf(steps),
      board: deliveryBoard(engine, plan, { row, column, loaded }),
      ...(obstacle && { illegal: { index, move: actions[index], reason: REASONS[obstacle] } }),
    };
  }

  return {
    plan,
    courier,
    solved: withMap(engine, plan, (map) => map.isDelivered(courier)),
    legalSteps: () =>
      withMap(engine, plan, (map) => ACTIONS.flatMap((action) => walk(map, courier, action).steps)),
    apply(step) {
      const { board, illegal } = replay(actionsOf([step]));
      if (illegal) throw new PlanError('illegal-move', illegal.reason);
      return board;
    },
    check: (moves) => replay(typeof moves === 'string' ? readActions(moves) : actionsOf(moves)),
  };
}

function readActions(text: string): string {
  return readLetterMoves(text, abbreviateDirections, /[^UDLRB]/u, 'Use U, D, L and R, and B at a box.');
}

function actionsOf(steps: unknown): string {
  return readSteps(steps, "{ action: 'U' }", ({ action }) => ACTIONS.find((known) => known === action)).join(
    '',
  );
}
