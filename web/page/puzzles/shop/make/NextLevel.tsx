import type { ShopPlan } from '../../../../lib/index.js';
import { showLevel } from '../../../app/library.js';
import { plan, view } from '../../../app/store.js';
import { optimumOf } from '../../../session/findings.js';
import { aLittleHarder } from './difficulty.js';
import { useNewLevel } from './use-new-level.js';
import { WorkButton } from './WorkButton.js';

const optimum = view(({ work }) => optimumOf(work.findings));
const nextInPack = view(({ work: { pack } }) =>
  pack && pack.index + 1 < pack.texts.length ? pack.index + 1 : undefined,
);

/** For a player who has just finished a level. */
export default function NextLevel() {
  const { make, stop, failure } = useNewLevel(plan.value as ShopPlan);
  const cost = optimum.value;
  const next = nextInPack.value;
  if (next !== undefined) {
    return (
      <div class="row">
        <WorkButton name="Next level" primary start={() => showLevel(next)} />
        <p class="quiet grow">From the same pack.</p>
      </div>
    );
  }
  if (!cost || cost < 0) return null;
  // Near the hardest that a shop can be, one more may be all that there is.
  const costs = [...new Set([aLittleHarder(cost), cost + 1])];
  return (
    <div class="row">
      <WorkButton name="Next level" primary start={() => make(costs)} stop={stop} />
      <p class="quiet grow" aria-live="polite">
        {stop ? 'Making it…' : (failure ?? 'A new one like this, a little harder.')}
      </p>
    </div>
  );
}
