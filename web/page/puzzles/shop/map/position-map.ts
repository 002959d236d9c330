import {
  openBoard,
  type Options,
  type ShopBoard,
  type ShopPlan,
  type ShopStep,
} from '../../../../lib/index.js';
import { openMap } from '../../../../lib/internal.js';
import { bfsFrom } from './adjacency.js';
import { type MapData, mapDataOf, stepsOf } from './map-data.js';

/**
 * The whole graph's limit is what a canvas draws in a few tenths of a second. A part is small enough for the eye to
 * follow.
 */
const SIZE = { positions: 100_000, edges: 300_000, part: 6000 };

type Steps = readonly ShopStep[];

/** A shop's map, and the translation between its positions and the board's steps. */
export interface PositionMap {
  data: MapData;
  /** The start and the position after each step; -1 for those that are off the map. */
  trace(steps: Steps): number[];
  /** Positions one step on from the end of `done`, nearer to the goal and further from it, where the map has any. */
  around(done: Steps, preferred?: ShopStep): { nearer?: number; further?: number };
  /**
   * Steps from the start to a position, and the plan that they lead to. They begin with `done` if that ends at most one
   * step away. Otherwise they are a shortest way on the map.
   */
  wayTo(position: number, done: Steps): { steps: Steps; plan: ShopPlan };
}

/** `routeOf` gives the route to draw around. It is called only if the whole graph is too large. */
export async function openPositionMap(
  plan: ShopPlan,
  routeOf: () => Promise<Steps>,
  options: Options,
): Promise<PositionMap> {
  const start = await openBoard(plan);
  function plansAlong(steps: Steps): ShopPlan[] {
    let board = start;
    return [start.plan, ...steps.map((step) => (board = board.apply(step)).plan)];
  }

  const map = await openMap(plan, async () => plansAlong(await routeOf()), SIZE, options);
  const { graph } = map;
  const { distances } = graph;
  const adjacency = stepsOf(map);
  const { parents } = bfsFrom(adjacency, 0);
  const positionOf = (board: ShopBoard): number => graph.positionOf(board.plan) ?? -1;
  const isNearer = (one: number, than: number): boolean =>
    distances[one] >= 0 && distances[one] < distances[than];

  const stepTo = (board: ShopBoard, position: number): ShopStep | undefined =>
    board.legalSteps().find((step) => positionOf(board.apply(step)) === position);

  // The pointer asks for many positions close together, whose ways differ only at their ends.
  const stepInto = new Map<number, ShopStep>();
  function wayFromStart(position: number): ShopStep[] {
    const positions: number[] = [];
    for (let at = position; at !== 0; at = parents[at]) positions.unshift(at);
    const steps: ShopStep[] = [];
    let board: ShopBoard | undefined;
    for (const next of positions) {
      if (!stepInto.has(next)) stepInto.set(next, stepTo((board ??= start.check(steps).board), next)!);
      steps.push(stepInto.get(next)!);
      board = board?.apply(stepInto.get(next)!);
    }
    return steps;
  }

  return {
    data: mapDataOf(map, adjacency),
    trace: (steps) => plansAlong(steps).map((along) => graph.positionOf(along) ?? -1),
    around(done, preferred) {
      const { board } = start.check(done);
      const here = positionOf(board);
      // A step that continues the last move costs nothing, so it is preferred.
      const cheapestFirst = [...(preferred ? [preferred] : []), ...board.legalSteps()]
        .map((step) => start.check([...done, step]))
        .sort((a, b) => a.cost - b.cost)
        .map((after) => positionOf(after.board));
      return {
        nearer: cheapestFirst.find((other) => isNearer(other, here)),
        further: cheapestFirst.find((other) => isNearer(here, other)),
      };
    },
    wayTo(position, done) {
      const { board } = start.check(done);
      if (positionOf(board) === position) return { steps: done, plan: board.plan };
      const step = stepTo(board, position);
      const steps = step ? [...done, step] : wayFromStart(position);
      return { steps, plan: start.check(steps).board.plan };
    },
  };
}
