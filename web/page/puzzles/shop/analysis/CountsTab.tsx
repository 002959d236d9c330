import { type Analysis, readPlan, type ShopPlan } from '../../../../lib/index.js';
import { replay, startBoard } from '../../../app/boards.js';
import { edit } from '../../../app/editing.js';
import { distanceContextOf } from '../../../app/distances.js';
import { hidden, optimum, plan, puzzleKey } from '../../../app/store.js';
import { isExact } from '../../../session/distances.js';
import { measureAfter } from '../../../session/measure.js';
import { counted, formatNumber, listed, POSITIONS } from '../../../session/words.js';
import { UNITS } from '../describe.js';
import { useAsync } from '../../../app/use-async.js';
import { Button } from '../../../ui/Button.js';
import { Chart } from './Chart.js';
import { CountFurther, Counting, positionCounter } from './position-count.js';

const useAnalysis = positionCounter<Analysis>();

const LIMITS = {
  time: 'before time ran out',
  memory: 'before memory ran out',
  abort: 'before the count was stopped',
};

/** The exact distance of the position on the board, once it is known. */
function useCurrentDistance(): number | undefined {
  const [start, now] = [startBoard.value, replay.value];
  const { value: here } = useAsync(
    (signal) => start && now && measureAfter(distanceContextOf(start, signal), now.steps),
    [start, now],
  );
  return here && isExact(here.distance) ? here.distance.atLeast : undefined;
}

function Counts({ shop, analysis }: { shop: ShopPlan; analysis: Analysis }) {
  const { positions, byDistance, hardest, immovable } = analysis;
  const unit = UNITS[shop.count];
  const current = useCurrentDistance();
  const furthest = byDistance.length - 1;
  const deadEnds = byDistance.reduce((left, layer) => left - layer, positions);
  return (
    <>
      <p>
        <b>{counted(positions, POSITIONS)}</b> can be reached{hardest ? '' : ', and none is the goal'}.{' '}
        {hardest && deadEnds > 0 && `From ${formatNumber(deadEnds)} of them the goal is out of reach. `}
        {immovable.length > 0 ? `${listed(immovable)} can never move.` : 'Every piece can move.'}
      </p>
      {hardest && (
        <Chart counts={byDistance} current={current} caption={`Positions by ${unit.many} from the goal.`} />
      )}
      {hardest && (
        <div class="row">
          <Button
            name="Make it hardest"
            disabled={optimum.value === furthest}
            onClick={() => edit({ ...readPlan(hardest), title: shop.title })}
          />
          <span class="quiet">{optimum.value === furthest ? 'It already is.' : counted(furthest, unit)}</span>
        </div>
      )}
    </>
  );
}

function Analyzed({ shop }: { shop: ShopPlan }) {
  const count = useAnalysis((api, budget, onCount) => api.analyze(shop, budget, onCount));
  const analysis = count.outcome;
  if (!analysis) return <Counting count={count} />;
  if (!analysis.stoppedBy) return <Counts shop={shop} analysis={analysis} />;
  return (
    <>
      <p>
        <b>{counted(analysis.positions, POSITIONS)}</b> were counted {LIMITS[analysis.stoppedBy]}. The chart
        and the hardest start need them all, and a roomy plan has too many.
      </p>
      <CountFurther count={count} />
    </>
  );
}

export default function CountsTab() {
  const shop = plan.value;
  if (shop.kind !== 'shop' || puzzleKey.value === undefined)
    return <p class="quiet empty">Finish the plan to analyse it.</p>;
  if (hidden.value === 'answer') return <p class="quiet empty">The analysis would give the answer away.</p>;
  return (
    <div class="stack" key={puzzleKey.value}>
      <Analyzed shop={shop} />
    </div>
  );
}
