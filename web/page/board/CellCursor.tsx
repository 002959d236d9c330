import type { Cell } from '../../lib/index.js';
import { CELL } from '../session/puzzle.js';

/** A frame round a cell, in two colours so that it shows on any piece or picture. */
export function CellCursor({ cell: { row, column }, isHolding }: { cell: Cell; isHolding: boolean }) {
  const box = { x: column * CELL + 2, y: row * CELL + 2, width: CELL - 4, height: CELL - 4, rx: 10 };
  return (
    <g class={isHolding ? 'cursor holding' : 'cursor'}>
      <rect {...box} />
      <rect {...box} />
    </g>
  );
}
