// The reading, drawn in the board's own units so that it can be laid over the picture.
import type { ShopPlan } from '../../lib/index.js';
import { type Edge, piecesOf } from '../../lib/internal.js';
import { outline } from '../board/outline.js';
import { drawnGoal } from '../puzzles/shop/edits.js';
import { cellsOf, centreOf, FLOOR, NO_SHIFT, plus, stamped, WALL } from '../board/geometry.js';
import { arrowhead } from '../puzzles/arrows.js';
import { labelPlace, middleOf } from '../puzzles/shop/diagram/places.js';
import { beyond, OUTWARDS } from '../puzzles/shop/wall.js';
import { CELL } from '../session/puzzle.js';

/** Light on dark, so that it shows on any picture. */
export function Stroked({ d, kind }: { d: string; kind: string }) {
  return (
    <g class={`stroked ${kind}`}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** An arrow beyond the side, in line with the sofa. */
function exitArrow({ grid, sofa }: ShopPlan, side: Edge): string {
  const cells = cellsOf(grid, sofa);
  if (cells.length === 0) return '';
  const outermost =
    side === 'top' || side === 'left' ? NO_SHIFT : { row: grid.length - 1, column: grid[0].length - 1 };
  const middle = middleOf(cells);
  const tip = plus(middle, OUTWARDS[side], beyond(side, outermost, middle) + 0.85);
  return `${arrowhead(tip, OUTWARDS[side], 16, 28)}z`;
}

export function Overlay({ plan }: { plan: ShopPlan }) {
  const { grid, sofa, goal } = plan;
  // A tile's label is moved aside, so that it can be compared with the printed number.
  const aside = plan.game === 'tiles' ? CELL / 4 : 0;
  return (
    <g class="overlay">
      <Stroked kind="floor" d={stamped(cellsOf(grid, FLOOR), 'h.1')} />
      <Stroked kind="wall" d={stamped(cellsOf(grid, WALL), 'm-14-14l28 28m0-28l-28 28')} />
      <Stroked kind="goal" d={outline(cellsOf(drawnGoal(plan) ?? [], sofa), 1, 6)} />
      {typeof goal === 'string' && <Stroked kind="exit" d={exitArrow(plan, goal)} />}
      {[...piecesOf(grid)].map(([label, cells]) => {
        const { x, y } = centreOf(labelPlace(cells));
        return (
          <g key={label} class={label === sofa ? 'piece sofa' : 'piece'}>
            <Stroked kind="outline" d={outline(cells, 6, 8)} />
            <text x={x - aside} y={y + 7 - aside}>
              {label === sofa ? `★${cells.length > 1 ? label : ''}` : label}
            </text>
          </g>
        );
      })}
    </g>
  );
}
