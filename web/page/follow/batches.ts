// Splits a route into batches. A batch is the few moves that a player copies into their game after one look.
import type { Plan } from '../../lib/index.js';
import type { Puzzle, Step } from '../session/puzzle.js';
import { type Row, rowsOf } from '../session/messages/route.js';
import { type PlacedArrow, placeArrows } from './arrow-layout.js';

/** As many as a player can keep in mind while switching apps, and as a phone's panel can list. */
const MOST_MOVES = 4;
/** Arrows keep one size on the screen. They are unscaled on a board with this many cells a side. */
const USUAL_SIDE = 6;
const SCALES = { least: 0.6, most: 2.5 };

export interface FollowedRoute {
  puzzle: Puzzle;
  plan: Plan;
  steps: readonly Step[];
  /** The rows of the route list. Each is one move. */
  rows: readonly Row[];
}

export type Batch = (Row & { arrow: PlacedArrow })[];

const pieceOf = ({ step }: Row): string | undefined => ('piece' in step ? step.piece : undefined);

/** The moves after `done` steps. Each arrow starts at its piece as it stands, or carries on from the arrow before. */
export function batchAfter({ puzzle, plan, steps, rows }: FollowedRoute, done: number): Batch {
  const index = rows.findIndex(({ last }) => last > done);
  if (index < 0) return [];
  const [{ step }] = rowsOf(puzzle, plan, steps.slice(done, rows[index].last));
  const ahead = [{ ...rows[index], first: done + 1, step }, ...rows.slice(index + 1, index + MOST_MOVES)];

  const pieces = ahead.map(pieceOf);
  const comeback = pieces.findIndex((piece, at) => piece !== pieces[at - 1] && pieces.indexOf(piece) < at);
  const moves = comeback < 0 ? ahead : ahead.slice(0, comeback);

  const side = Math.max(...Object.values(puzzle.size(plan)));
  const scale = Math.min(Math.max(side / USUAL_SIDE, SCALES.least), SCALES.most);
  const ways = moves.map(({ first, last }) => puzzle.wayOf(plan, steps, first - 1, last));
  return placeArrows(ways, scale).map((arrow, at) => ({ ...moves[at], arrow }));
}

/** The last batch boundary before `done`, when the route is followed batch by batch from the start. */
export function stopBefore(route: FollowedRoute, done: number): number {
  for (let stop = 0; ;) {
    const next = batchAfter(route, stop).at(-1)?.last ?? done;
    if (next >= done) return stop;
    stop = next;
  }
}
