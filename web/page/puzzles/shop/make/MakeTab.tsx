import type { ShopPlan } from '../../../../lib/index.js';
import { hidden, optimum, plan, puzzleKey } from '../../../app/store.js';
import { UNITS } from '../describe.js';
import { Harder } from './Harder.js';
import './make.css';
import { MOST_COST, NumberField, withNumbers } from './NumberField.js';
import { PackMaker } from './PackMaker.js';
import { useNewLevel } from './use-new-level.js';
import { WorkButton } from './WorkButton.js';

/** Where the plan on show has no cost to go by. */
const USUAL_COST = 10;

function NewPuzzle({ shop, cost }: { shop: ShopPlan; cost: number }) {
  const { make, stop, failure } = useNewLevel(shop);
  return (
    <form aria-label="A new puzzle" onSubmit={withNumbers((numberOf) => make([numberOf('cost')]))}>
      <div class="row make-new">
        <WorkButton name="New puzzle like this" stop={stop} />
        <NumberField label={`Fewest ${UNITS[shop.count].many}`} name="cost" initial={cost} most={MOST_COST} />
      </div>
      <p class="quiet" aria-live="polite">
        {stop ? 'Making it…' : failure}
      </p>
    </form>
  );
}

export default function MakeTab() {
  const shop = plan.value;
  if (shop.kind !== 'shop' || puzzleKey.value === undefined)
    return <p class="quiet empty">Finish the plan to make others like it.</p>;
  if (hidden.value === 'answer')
    return <p class="quiet empty">Making puzzles would give this one’s answer away.</p>;
  const cost = optimum.value || USUAL_COST;
  return (
    <div class="make">
      <Harder shop={shop} />
      <NewPuzzle shop={shop} cost={cost} />
      <PackMaker shop={shop} cost={cost} />
    </div>
  );
}
