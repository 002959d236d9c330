import type { Cell } from '../../lib/index.js';
import { CELL } from '../session/puzzle.js';

/** A cell's side, walked with the cell on its right. Headings count clockwise from east. */
interface CellSide {
  x: number;
  y: number;
  heading: number;
}

const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

/** Unique for any grid that is narrower than this. */
const STRIDE = 256;

const keyOf = ({ x, y, heading }: CellSide) => (y * STRIDE + x) * 4 + heading;

function boundaryOf(cells: readonly Cell[]): Map<number, CellSide> {
  const inside = new Set(cells.map(({ row, column }) => row * STRIDE + column));
  const boundary = new Map<number, CellSide>();
  for (const { row: y, column: x } of cells) {
    const corners = [x, y, x + 1, y, x + 1, y + 1, x, y + 1];
    for (let heading = 0; heading < 4; heading++) {
      if (inside.has((y - DX[heading]) * STRIDE + x + DY[heading])) continue;
      const stretch = { x: corners[2 * heading], y: corners[2 * heading + 1], heading };
      boundary.set(keyOf(stretch), stretch);
    }
  }
  return boundary;
}

/** Turning right first keeps apart two cells that touch only at a corner. */
function after({ x, y, heading }: CellSide, boundary: Map<number, CellSide>): CellSide {
  const turned = (turn: number) => ({
    x: x + DX[heading],
    y: y + DY[heading],
    heading: (heading + turn) % 4,
  });
  return boundary.get(keyOf(turned(1))) ?? boundary.get(keyOf(turned(0))) ?? turned(3);
}

function corner(from: number, { x, y, heading: to }: CellSide, inset: number, radius: number): string {
  const convex = to === (from + 1) % 4;
  const r = convex ? radius : Math.min(radius, inset + 2);
  const cornerX = x * CELL - (DY[from] + DY[to]) * inset;
  const cornerY = y * CELL + (DX[from] + DX[to]) * inset;
  const start = `${cornerX - DX[from] * r} ${cornerY - DY[from] * r}`;
  return `${start}A${r} ${r} 0 0 ${convex ? 1 : 0} ${cornerX + DX[to] * r} ${cornerY + DY[to] * r}`;
}

/** One SVG path around a set of cells, holes included, drawn `inset` inside them with rounded corners. */
export function outline(cells: readonly Cell[], inset: number, radius: number): string {
  const boundary = boundaryOf(cells);
  const walked = new Set<number>();
  let path = '';
  for (const first of boundary.values()) {
    const corners: string[] = [];
    for (let stretch = first; !walked.has(keyOf(stretch));) {
      walked.add(keyOf(stretch));
      const next = after(stretch, boundary);
      if (next.heading !== stretch.heading) corners.push(corner(stretch.heading, next, inset, radius));
      stretch = next;
    }
    if (corners.length > 0) path += `M${corners.join('L')}Z`;
  }
  return path;
}
