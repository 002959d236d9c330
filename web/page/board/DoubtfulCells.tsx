import type { Cell } from '../../lib/index.js';
import { CELL } from '../session/puzzle.js';
import { LETTERING } from './lettering.js';

const [INK, AMBER] = ['#231d18', '#ffc53d'];

/** A question mark in the corner of each cell. It is dark on amber, so that it shows on any picture. */
export function DoubtfulCells({ cells }: { cells: readonly Cell[] }) {
  return cells.map(({ row, column }) => (
    <g
      transform={`translate(${(column + 1) * CELL - 13} ${row * CELL + 13})`}
      pointer-events="none"
      data-doubtful
    >
      <circle r="9" fill={AMBER} stroke={INK} stroke-width="1.5" />
      <text {...LETTERING} y="5" font-size="14" fill={INK}>
        ?
      </text>
    </g>
  ));
}
