import type { Cell, ShopPlan } from '../../../../lib/index.js';
import { type Edge, piecesOf } from '../../../../lib/internal.js';
import { outline } from '../../../board/outline.js';
import { CELL, type Frame } from '../../../session/puzzle.js';
import { drawnGoal, isTile } from '../edits.js';
import { cellsOf, WALL } from '../geometry.js';
import { type Palette } from './palette.js';

const WALL_WIDTH = 12;
const PORCH = 30;

/** Walls and the exit grow with a large grid, so that they stay easy to see. */
function scaleOf({ grid }: ShopPlan): number {
  return Math.max(1, Math.max(grid.length, grid[0].length) / 10);
}

export function frameOf(plan: ShopPlan): Frame {
  const margin = (side: Edge) => (plan.goal === side ? PORCH : WALL_WIDTH) * scaleOf(plan);
  return {
    x: -margin('left'),
    y: -margin('top'),
    width: plan.grid[0].length * CELL + margin('left') + margin('right'),
    height: plan.grid.length * CELL + margin('top') + margin('bottom'),
  };
}

function chequers(rows: number, columns: number): string {
  let path = '';
  for (let row = 0; row < rows; row++) {
    for (let column = row % 2; column < columns; column += 2) {
      path += `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`;
    }
  }
  return path;
}

/** The stretches of a side, as first and last cell, that are not wall. */
export function openingsOf({ grid }: ShopPlan, side: Edge): [number, number][] {
  const outermost = side === 'top' || side === 'left' ? 0 : -1;
  const cells =
    side === 'top' || side === 'bottom' ? (grid.at(outermost) ?? []) : grid.map((row) => row.at(outermost));
  const floor = cells.map((cell) => (cell === WALL ? '#' : '.')).join('');
  return Array.from(floor.matchAll(/\.+/g), ({ index, 0: run }) => [index, index + run.length - 1]);
}

/** One opening. It is drawn as one at the top, and turned into place. */
function Exit({
  plan,
  side,
  opening,
  palette,
}: {
  plan: ShopPlan;
  side: Edge;
  opening: [number, number];
  palette: Palette;
}) {
  const [first, last] = opening;
  const middle = ((first + last + 1) * CELL) / 2;
  const scale = scaleOf(plan);
  const { x, y, turn } = {
    top: { x: middle, y: 0, turn: 0 },
    right: { x: plan.grid[0].length * CELL, y: middle, turn: 90 },
    bottom: { x: middle, y: plan.grid.length * CELL, turn: 180 },
    left: { x: 0, y: middle, turn: -90 },
  }[side];
  const half = ((last - first + 1) * CELL) / scale / 2;
  const hasWord = half > 24;
  const chevrons = half > 55 ? 'M-46-12l6-6 6 6M34-12l6-6 6 6' : hasWord ? '' : 'M-6-12l6-6 6 6';
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`} data-exit={side}>
      <rect x={-half} y={-PORCH} width={2 * half} height={PORCH} fill={palette.exitFloor} />
      <g fill="none" stroke={palette.exit} stroke-linecap="round" stroke-linejoin="round">
        <path d={`M${4 - half} 0H${half - 4}`} stroke-width="1.5" stroke-dasharray="5 6" opacity="0.7" />
        <path d={chevrons} stroke-width="2" />
      </g>
      <text
        transform={`translate(0 -15) rotate(${side === 'bottom' ? 180 : 0})`}
        x="1.5"
        y="4.5"
        font-size="13"
        letter-spacing="3"
        fill={palette.exit}
      >
        {hasWord && 'EXIT'}
      </text>
    </g>
  );
}

function marks(cells: readonly Cell[], pattern: string): string {
  return cells.map(({ row, column }) => `M${column * CELL} ${row * CELL}${pattern}`).join('');
}

const BRICKS = 'm8 22h48m-48 20h48m-24-34v14m-12 0v20m24 0v-20m-12 20v14';
const GATE_BARS = 'm20 27h24m-24 10h24';

function Goals({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  // A frame of tiles would be all dashes, so there the flags alone show the goals.
  const goals = [...piecesOf(drawnGoal(plan) ?? [])].filter(
    ([label, cells]) => !isTile(label) || cells.length > 1,
  );
  return (
    <g fill={palette.exitFloor} stroke={palette.exit} stroke-width="2" stroke-dasharray="6 5">
      {goals.map(([label, cells]) => (
        <path key={label} data-goal={label} d={outline(cells, 1.5, 11)} />
      ))}
    </g>
  );
}

/** All that never moves: floor, walls, exit, goals and gates. */
export function Room({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  const [rows, columns] = [plan.grid.length, plan.grid[0].length];
  const { goal } = plan;
  const walls = cellsOf(plan.grid, WALL);
  return (
    <g>
      <rect {...frameOf(plan)} rx={10 * scaleOf(plan)} fill={palette.wall} />
      <rect width={columns * CELL} height={rows * CELL} fill={palette.floor} />
      <path d={chequers(rows, columns)} fill={palette.floorShade} />
      {typeof goal === 'string' &&
        openingsOf(plan, goal).map((opening) => (
          <Exit key={opening[0]} plan={plan} side={goal} opening={opening} palette={palette} />
        ))}
      <Goals plan={plan} palette={palette} />
      {plan.gates.length > 0 && (
        <g data-gates stroke={palette.gate} stroke-linecap="round">
          <path d={outline(plan.gates, 5, 6)} fill={palette.gate} fill-opacity="0.14" stroke-width="1.5" />
          <path d={marks(plan.gates, GATE_BARS)} stroke-width="3.5" />
        </g>
      )}
      {walls.length > 0 && (
        <g data-walls>
          <path d={outline(walls, -0.5, 0.5)} fill={palette.wall} />
          <path
            d={marks(walls, BRICKS)}
            fill="none"
            stroke={palette.mortar}
            stroke-width="2"
            stroke-linecap="round"
          />
        </g>
      )}
    </g>
  );
}

/** A flag on each goal, above the pieces, since a piece may hide the floor's marking. */
export function GoalFlags({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  const goals = [...piecesOf(drawnGoal(plan) ?? [])];
  return (
    <g>
      {goals.map(([label, cells]) => {
        const { row, column } = cells[cells.length - 1];
        const width = 9 + 6 * label.length;
        return (
          <g
            key={label}
            data-flag={label}
            transform={`translate(${(column + 1) * CELL - 2 - width} ${(row + 1) * CELL - 17})`}
          >
            <rect width={width} height="15" rx="7.5" fill={palette.exitFloor} stroke={palette.exit} />
            <text x={width / 2} y="11" font-size="10" fill={palette.exit}>
              {label}
            </text>
          </g>
        );
      })}
    </g>
  );
}
