import type { Cell } from '../../lib/index.js';
import { plus, pointOf } from '../board/geometry.js';
import { CELL } from '../session/puzzle.js';
import type { SharedColours } from './themed.js';

/** The path of an arrowhead's two sides. Its tip and direction are in cells, and its size is in diagram units. */
export function arrowhead(tip: Cell, direction: Cell, length: number, width: number): string {
  const base = plus(tip, direction, -length / CELL);
  const across = { row: direction.column, column: -direction.row };
  const [left, right] = [-0.5, 0.5].map((side) => plus(base, across, (side * width) / CELL));
  return `M${[left, tip, right].map(pointOf).join('L')}`;
}

/** The arrow of the next step, with a halo so that it shows on any piece. */
export function StepArrow({ d, palette }: { d: string; palette: SharedColours }) {
  return (
    <g data-arrow fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke={palette.paper} stroke-width="7" opacity="0.8" />
      <path d={d} stroke={palette.ink} stroke-width="3.2" />
    </g>
  );
}
