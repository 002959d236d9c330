import type { Cell } from '../../lib/index.js';
import { CELL, type Theme } from '../session/puzzle.js';
import { outline } from './outline.js';

/** Rings the cells that an error concerns, with a mark that does not depend on colour. */
export function Faults({ cells, theme }: { cells: readonly Cell[] | undefined; theme: Theme }) {
  if (!cells?.length) return null;
  const [ink, paper] = theme === 'dark' ? ['#f2c069', '#231d18'] : ['#8a5200', '#fff8ea'];
  return (
    <g data-faults>
      <path d={outline(cells, 2, 10)} fill={ink} fill-opacity="0.14" stroke={ink} stroke-width="3" />
      <g transform={`translate(${cells[0].column * CELL + 13} ${cells[0].row * CELL + 13})`}>
        <circle r="9" fill={ink} />
        <path d="M0-4.5v5M0 4.5v.1" stroke={paper} stroke-width="2.4" stroke-linecap="round" />
      </g>
    </g>
  );
}
