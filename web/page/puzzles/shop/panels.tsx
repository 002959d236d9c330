import type { Count, ShopPlan, ShopStep } from '../../../lib/index.js';
import { type Edge, gameOf, piecesOf, TILE_ORDERS, tileGoal } from '../../../lib/internal.js';
import type { PanelProps } from '../../session/puzzle.js';
import { Segments } from '../../ui/Segments.js';
import { Toggle } from '../../ui/Toggle.js';
import { inOrder, listed } from '../../session/words.js';
import { idlePieces } from './describe.js';
import { hasDoors, withDoors } from './doors.js';
import { impliedGoal, withIce } from './edits.js';
import { ORDER_NAMES, tileOrderOf } from './tile-orders.js';

const COUNTS: { value: Count; label: string; detail: string }[] = [
  { value: 'pushes', label: 'Pushes', detail: 'one cell' },
  { value: 'slides', label: 'Slides', detail: 'straight line' },
  { value: 'moves', label: 'Moves', detail: 'any path' },
];

const EXITS: { value: Edge; label: string }[] = [
  { value: 'top', label: 'Top' },
  { value: 'right', label: 'Right' },
  { value: 'bottom', label: 'Bottom' },
  { value: 'left', label: 'Left' },
];

export function Summary({ plan, result, route, edit }: PanelProps<ShopPlan>) {
  const idle = route ? idlePieces(plan, route.steps as ShopStep[]) : [];
  // If there is a `Returns:` line, the comparison with it already mentions the -1.
  const needsContestTerms =
    plan.goal === 'top' && !hasDoors(plan) && plan.reading && plan.reading.expected === undefined;
  return (
    <>
      {idle.length > 0 && <p class="quiet">This route never moves {listed(idle, 'or')}.</p>}
      {result?.status === 'impossible' && needsContestTerms && (
        <p class="quiet">In the contest’s terms, that is -1.</p>
      )}
      {plan.floor === 'ice' ? (
        <p class="quiet">On ice, each slide counts as 1.</p>
      ) : (
        <Segments
          name="What counts as 1"
          options={COUNTS}
          value={plan.count}
          onChange={(count) => edit({ ...plan, count })}
        />
      )}
    </>
  );
}

function TileGoal({ plan, edit }: PanelProps<ShopPlan>) {
  return (
    <div class="field">
      Goal
      <Segments
        name="Goal"
        options={TILE_ORDERS.map((value) => ({ value, label: ORDER_NAMES[value] }))}
        value={tileOrderOf(plan)}
        onChange={(order) => edit({ ...plan, goal: tileGoal(plan.grid, order) })}
      />
    </div>
  );
}

function ExitAndSofa({ plan, edit }: PanelProps<ShopPlan>) {
  // Where the game draws the goal, it has no exit and chooses its own sofa.
  if (impliedGoal(plan) && typeof plan.goal !== 'string') return null;
  const labels = inOrder(new Set([plan.sofa, ...piecesOf(plan.grid).keys()]));
  return (
    <>
      <div class="field">
        Exit
        <Segments
          name="Exit"
          options={EXITS}
          value={typeof plan.goal === 'string' && !hasDoors(plan) ? plan.goal : undefined}
          onChange={(goal) => edit({ ...withDoors(plan, []), goal })}
        />
      </div>
      <label class="field">
        The {gameOf(plan).sofaName} is
        <select value={plan.sofa} onChange={(event) => edit({ ...plan, sofa: event.currentTarget.value })}>
          {labels.map((label) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </label>
    </>
  );
}

export function Rules({ plan, edit }: PanelProps<ShopPlan>) {
  const Goal = plan.game === 'tiles' ? TileGoal : ExitAndSofa;
  return (
    <>
      <Toggle
        name="Ice: a piece slides until it is stopped"
        on={plan.floor === 'ice'}
        onChange={(on) => edit(withIce(plan, on))}
      />
      <Goal plan={plan} edit={edit} />
    </>
  );
}
