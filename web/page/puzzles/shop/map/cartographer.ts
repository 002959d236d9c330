import {
  openBoard,
  type Options,
  type ShopBoard,
  type ShopPlan,
  type ShopStep,
} from '../../../../lib/index.js';
import { openMap } from '../../../../lib/internal.js';
import { neighboursOf, sweepFrom } from './adjacency.js';
import { type MapData, mapDataOf, stepsOf } from './map-data.js';

/** What a canvas draws in a few tenths of a second, and a part that the eye can still follow. */
const SIZE = { positions: 100_000, edges: 300_000, part: 6000 };

/** A shop's map, and the translation between its positions and the board's steps. */
export interface Cartographer {
  data: MapData;
  planAt(position: number): ShopPlan;
  /** The start and the position after each step; -1 for those that are off the map. */
  trace(steps: readonly ShopStep[]): number[];
  /** Positions one step on, nearer to the goal and further from it, where the map has any. */
  around(position: number): { nearer?: number; further?: number };
  /** One step from the end of `done` if that will do, or else a shortest line on the map from the start. */
  wayTo(position: number, done: readonly ShopStep[]): { steps: ShopStep[]; goesOn: boolean };
}

/** `routeOf` is asked only if the graph is too large, for the route around which to draw. */
export async function openCartographer(
  plan: ShopPlan,
  routeOf: () => Promise<readonly ShopStep[]>,
  options: Options,
): Promise<Cartographer> {
  const start = await openBoard(plan);
  function plansAlong(steps: readonly ShopStep[]): ShopPlan[] {
    let board = start;
    return [start.plan, ...steps.map((step) => (board = board.apply(step)).plan)];
  }

  const map = await openMap(plan, async () => plansAlong(await routeOf()), SIZE, options);
  const { graph } = map;
  const adjacency = stepsOf(map);
  const { parents } = sweepFrom(adjacency, 0);

  const { distances } = graph;
  const nextTo = (position: number): number[] => Array.from(neighboursOf(adjacency, position));
  const nearerThan = (position: number): number[] =>
    nextTo(position).filter((other) => distances[other] >= 0 && distances[other] < distances[position]);

  // On a part of the graph, a shortest way may leave the map. These positions have one that does not.
  const leadToGoal = new Set<number>();
  const nearestFirst = map.part ? [...distances.keys()].sort((a, b) => distances[a] - distances[b]) : [];
  for (const position of nearestFirst) {
    if (distances[position] === 0 || nearerThan(position).some((other) => leadToGoal.has(other)))
      leadToGoal.add(position);
  }

  function stepTo(board: ShopBoard, position: number): ShopStep | undefined {
    return board.legalSteps().find((step) => graph.positionOf(board.apply(step).plan) === position);
  }

  function wayFromStart(position: number): ShopStep[] {
    const positions: number[] = [];
    for (let at = position; at !== 0; at = parents[at]) positions.unshift(at);
    let board = start;
    return positions.map((next) => {
      const step = stepTo(board, next)!;
      board = board.apply(step);
      return step;
    });
  }

  return {
    data: mapDataOf(map, adjacency),
    planAt: (position) => graph.planAt(position),
    trace: (steps) => plansAlong(steps).map((along) => graph.positionOf(along) ?? -1),
    around(position) {
      const [nearer, distance] = [nearerThan(position), distances[position]];
      return {
        nearer: nearer.find((other) => leadToGoal.has(other)) ?? nearer.at(0),
        further: nextTo(position).find((other) => distance >= 0 && distances[other] > distance),
      };
    },
    wayTo(position, done) {
      const step = stepTo(start.check(done).board, position);
      return step ? { steps: [step], goesOn: true } : { steps: wayFromStart(position), goesOn: false };
    },
  };
}
