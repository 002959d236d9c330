import type { ShopStateSpace } from '../../engine/generated/engine.js';
import type { StopCause } from '../../model/common-types.js';
import { PlanError } from '../../model/plan-error.js';
import type { PositionGraph } from '../../model/shop/analysis-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Plan } from '../../model/types.js';
import { labelsOf, rearranged, withShop } from './spec.js';
import type { Listing } from './listing.js';

const STOPS: Record<StopCause, string> = {
  time: 'time ran out',
  memory: 'memory ran out',
  abort: 'the listing was stopped',
};

/** Closes the listing of a graph that was dropped without being closed. */
const dropped = new FinalizationRegistry<Listing>((listed) => listed.close());

function tooLarge({ stats }: Listing, cause: StopCause): PlanError {
  const counted = stats.positions.toLocaleString('en');
  return new PlanError('too-large', `The graph is not complete: ${STOPS[cause]} after ${counted} positions.`);
}

/**
 * Makes the graph of a listing that has edges, and takes ownership of the listing. `read` checks the argument of
 * `positionOf`. If `measured` is given, it holds more of the graph and supplies the distances.
 */
export function graphOf(
  plan: ShopPlan,
  listed: Listing,
  read: (plan: string | Plan) => Plan,
  measured?: ShopStateSpace,
): PositionGraph {
  const { space, stoppedBy } = listed;
  if (stoppedBy || !space) {
    listed.close();
    throw tooLarge(listed, stoppedBy ?? 'memory');
  }
  const { positions } = listed.stats;
  const labels = labelsOf(plan.grid);
  let edges: Uint32Array, distances: Int32Array;
  try {
    space.copyEdges((edges = new Uint32Array(2 * space.edges())));
    space.copyDistances((distances = new Int32Array(positions)), measured ?? space);
  } catch (error) {
    listed.close();
    throw error instanceof RangeError ? tooLarge(listed, 'memory') : error;
  }

  // The functions below reach the engine only through this, so that a closed graph holds nothing of it.
  const held: { listing?: Listing & { space: ShopStateSpace } } = { listing: { ...listed, space } };
  dropped.register(held, listed, held);
  const open = () => {
    if (!held.listing) throw new Error('The position graph has been closed.');
    return held.listing;
  };
  return {
    positions,
    edges,
    distances,
    planAt(position) {
      if (!Number.isInteger(position) || position < 0 || position >= positions) {
        throw new RangeError(`There is no position ${position}: they run from 0 to ${positions - 1}.`);
      }
      return structuredClone(rearranged(plan, labels, open().space.cellsAt(position)));
    },
    positionOf(given) {
      const other = read(given);
      if (other.kind !== 'shop') return undefined;
      const position = withShop(open().engine, other, (shop) => open().space.positionOf(shop));
      return position < 0 ? undefined : position;
    },
    close() {
      dropped.unregister(held);
      held.listing?.close();
      held.listing = undefined;
    },
  };
}
