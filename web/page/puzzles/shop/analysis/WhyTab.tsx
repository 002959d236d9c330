import type { ShopPlan } from '../../../../lib/index.js';
import type { Layers } from '../../../../lib/internal.js';
import { findings, hidden, plan, puzzleKey, result as shownResult, route, step } from '../../../app/store.js';
import { counted, POSITIONS } from '../../../session/words.js';
import { describeGoal, explainImpossible, UNITS } from '../describe.js';
import { Chart } from './Chart.js';
import { CountFurther, Counting, positionCounter } from './position-count.js';

const useLayers = positionCounter<Layers>();

function Evidence({ shop, cost }: { shop: ShopPlan; cost: number }) {
  const count = useLayers((api, budget, onCount) => api.countLayers(shop, cost - 1, budget, onCount));
  if (!count.outcome) return <Counting count={count} />;

  const { layers, complete } = count.outcome;
  const unit = UNITS[shop.count];
  const total = layers.reduce((sum, layer) => sum + layer, 0);
  const provedBy = findings.value?.provedBy;
  const byBound = provedBy === 'bound';
  const shorter = `a route of ${counted(cost - 1, unit)} or fewer`;
  return (
    <>
      {layers.length > 0 && (
        <>
          <p>
            <b>{counted(total, POSITIONS)}</b> {total === 1 ? 'lies' : 'lie'} within{' '}
            {counted(layers.length - 1, unit)}; {total === 1 ? 'it does not have' : 'none has'}{' '}
            {describeGoal(shop)}.
          </p>
          <Chart
            counts={layers}
            current={route.value?.cost === cost ? step.value : undefined}
            endsInGoal={complete}
            caption={`Positions by ${unit.many} from the start.`}
          />
        </>
      )}
      {!complete && (
        <>
          <p>
            The rest are too many to count here.{' '}
            {byBound
              ? `A bound gave the proof: from any position some ${unit.many} are always still needed, and counting those rules out ${shorter}.`
              : provedBy && `The search itself tried every position on ${shorter}.`}
          </p>
          <CountFurther count={count} />
        </>
      )}
      {complete && byBound && <p class="quiet">The solver’s own proof used a bound, and visited fewer.</p>}
    </>
  );
}

export default function WhyTab() {
  const [shop, result] = [plan.value, shownResult.value];
  if (hidden.value === 'answer') return <p class="quiet empty">The evidence would give the answer away.</p>;
  if (shop.kind === 'shop' && result?.status === 'impossible')
    return <p>{explainImpossible(result.proof, shop)}</p>;
  if (shop.kind !== 'shop' || result?.status !== 'optimal')
    return <p class="quiet empty">Once the answer is proven, the evidence is here.</p>;
  if (result.cost === 0) return <p>The start already has {describeGoal(shop)}.</p>;
  return (
    <div class="stack" key={puzzleKey.value}>
      <Evidence shop={shop} cost={result.cost} />
    </div>
  );
}
