import type { ShopPlan } from '../../../../lib/index.js';
import { showLevel } from '../../../app/puzzle-list.js';
import { plan, view } from '../../../app/store.js';
import { optimumOf } from '../../../session/findings.js';
import { Remark } from '../../../ui/Remark.js';
import { aLittleHarder } from './difficulty.js';
import { levelMaking, makeLevel, templateFor } from './levels.js';
import { WorkButton } from './WorkButton.js';

const optimum = view(({ doc }) => optimumOf(doc.findings));
const pack = view(({ doc }) => doc.pack);

/** For a player who has just finished a level. */
export default function NextLevel() {
  if (pack.value) {
    const next = pack.value.index + 1;
    if (next < pack.value.texts.length)
      return <WorkButton name="Next level" primary start={() => showLevel(next)} />;
    return <Remark text="That was the last level of the pack." tone="good" />;
  }
  const cost = optimum.value;
  if (!cost || cost < 0) return null;
  // Near the shop's greatest cost, no level may cost a tenth more. The second try is for a cost that is higher by 1.
  const costs = [...new Set([aLittleHarder(cost), cost + 1])];
  const start = (): void => void makeLevel(templateFor(plan.peek() as ShopPlan), { costs });
  return (
    <WorkButton
      name="Next level"
      primary
      start={start}
      stop={levelMaking.value.stop}
      stopName="Stop making"
    />
  );
}
