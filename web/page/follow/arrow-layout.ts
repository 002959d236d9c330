// Places the numbered arrows of several moves so that none covers another. All lengths are in cells.
import type { Cell } from '../../lib/index.js';
import { minus, NO_SHIFT, plus } from '../board/geometry.js';

export const BADGE_RADIUS = 0.17;
export const HEAD_LENGTH = 0.14;
export const HEAD_WIDTH = 0.2;
const HEAD_RADIUS = 0.12;
const SHAFT_RADIUS = 0.05;

/** An arrow stops short of the middle of its last cell, where another piece may have its label. */
const TIP_GAP = 0.15;
/** The sideways offsets that an arrow may have within the cells that it passes. */
const LANES = [0, 0.3, -0.3];
/** A move that goes nowhere has only a badge. Such badges stand in a row, from a corner of their cell. */
const CORNER = { row: 0.36, column: -0.36 };
const PLACES_IN_ROW = [0, 1, 2, 3];

export interface PlacedArrow {
  /** The points from the badge to the tip. A badge without an arrow has only one. */
  points: Cell[];
  /** The scale of the badge, the head and the shaft. */
  scale: number;
}

type Disc = Cell & { radius: number };

const distance = (a: Cell, b: Cell): number => Math.hypot(a.row - b.row, a.column - b.column);

export const directionOf = (from: Cell, to: Cell): Cell =>
  plus(NO_SHIFT, minus(to, from), 1 / distance(from, to));

/** The arrows that could show a way, best first. */
function candidatesFor(way: readonly Cell[], boardScale: number): PlacedArrow[] {
  // A short arrow has no room for a large badge.
  const scale = Math.min(boardScale, 1 + Math.max(1, way.length - 1) / 2);
  if (way.length === 1) {
    const beside = { row: 0, column: 2.1 * BADGE_RADIUS * scale };
    return PLACES_IN_ROW.map((place) => ({ points: [plus(plus(way[0], CORNER), beside, place)], scale }));
  }
  const [first, last] = [directionOf(way[0], way[1]), directionOf(way[way.length - 2], way[way.length - 1])];
  const rest = [...way.slice(1, -1), plus(way[way.length - 1], last, -TIP_GAP)];
  // The badge lies just within the piece's edge, unless it would hide the piece. A longer arrow may also start outside it.
  const starts = [...(scale > 1.5 ? [] : [0.52 - BADGE_RADIUS * scale]), ...(way.length > 2 ? [0.8] : [])];
  const goesAlong = (axis: keyof Cell): number => Number(way.some((point) => point[axis] !== way[0][axis]));
  const sideways = { row: goesAlong('column'), column: goesAlong('row') };
  return starts.flatMap((start) =>
    LANES.map((lane) => ({
      points: [plus(way[0], first, start), ...rest].map((point) => plus(point, sideways, lane)),
      scale,
    })),
  );
}

/** Discs that together cover the arrow. */
function discsOf({ points, scale }: PlacedArrow): Disc[] {
  const discs = [{ ...points[0], radius: BADGE_RADIUS * scale }];
  for (const [index, to] of points.slice(1).entries()) {
    const direction = directionOf(points[index], to);
    for (let back = 0; back < distance(points[index], to); back += SHAFT_RADIUS)
      discs.push({ ...plus(to, direction, -back), radius: SHAFT_RADIUS * scale });
    if (index === points.length - 2)
      discs.push({ ...plus(to, direction, (-HEAD_LENGTH / 2) * scale), radius: HEAD_RADIUS * scale });
  }
  return discs;
}

/**
 * Places arrows for the ways in order, until one cannot be drawn clear of the others. The first can always be drawn.
 */
export function placeArrows(ways: readonly (readonly Cell[])[], boardScale: number): PlacedArrow[] {
  const placed: PlacedArrow[] = [];
  const taken: Disc[] = [];
  const isClear = (disc: Disc): boolean =>
    taken.every((other) => distance(disc, other) >= disc.radius + other.radius);
  for (const way of ways) {
    const arrow = candidatesFor(way, boardScale).find((candidate) => discsOf(candidate).every(isClear));
    if (!arrow) break;
    placed.push(arrow);
    taken.push(...discsOf(arrow));
  }
  return placed;
}
