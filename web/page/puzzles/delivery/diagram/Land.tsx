import type { Cell, DeliveryPlan } from '../../../../lib/index.js';
import { LETTERING } from '../../../board/lettering.js';
import { outline } from '../../../board/outline.js';
import { CELL } from '../../../session/puzzle.js';
import { cellsOf, centreOf, pointOf, sizeOf, stamped } from '../../../board/geometry.js';
import { BORDER, dashboardScale, tokenScale } from './layout.js';
import type { Palette } from './palette.js';

interface LandProps {
  plan: DeliveryPlan;
  palette: Palette;
}

const RIPPLES = ['m-19-7q4-5 8 0t8 0t8 0m-10 16q4-5 8 0t8 0t8 0', 'm-12 1q4-5 8 0t8 0t8 0'];
const BOX = {
  inside: 'm-16-6l3-7h26l3 7z',
  flaps: 'm-16-6l3-7l-7-5l-4 7zm32 0l-3-7l7-5l4 7z',
  front: 'm-16-6h32v22q0 2-2 2h-28q-2 0-2-2z',
  /** The cargo, as it shows in every box while it is in one. */
  cargo: 'm-9-6v-10q0-2 2-2h14q2 0 2 2v10z',
  ribbon: 'm-1.5-6v-12h3v12z',
};

/** Past this many, boxes go without their letter. */
const MOST_LETTERED = 100;

/** Every other row and every other column, filled even-odd, make a chequerboard. */
function chequers(rows: number, columns: number): string {
  let path = '';
  for (let row = 1; row < rows; row += 2) path += `M0 ${row * CELL}h${columns * CELL}v${CELL}H0z`;
  for (let column = 1; column < columns; column += 2) path += `M${column * CELL} 0v${rows * CELL}h${CELL}V0z`;
  return path;
}

/** All that lies under the trail: the border, the ground and the water. */
export function Land({ plan, palette }: LandProps) {
  const { rows, columns } = sizeOf(plan);
  const [width, height] = [columns * CELL, rows * CELL];
  const border = BORDER * dashboardScale(plan);
  const water = cellsOf(plan.grid, 'W');
  const scale = tokenScale(plan);
  const rippled = (shade: number) => water.filter(({ row, column }) => (row + column) % 2 === shade);
  const ripples =
    scale > 2
      ? stamped(
          water.filter(({ row, column }) => (2 * row + column) % 7 === 0),
          'm-24 0q8-12 16 0t16 0t16 0',
        )
      : RIPPLES.map((shape, shade) => stamped(rippled(shade), shape)).join('');
  return (
    <g>
      <rect
        x={-border}
        y={-border}
        width={width + 2 * border}
        height={height + 2 * border}
        rx={1.4 * border}
        fill={palette.wall}
      />
      <rect width={width} height={height} fill={palette.ground} />
      <path data-chequers d={chequers(rows, columns)} fill={palette.groundShade} fill-rule="evenodd" />
      <path
        d={outline(water, 2.5, 16)}
        fill={palette.water}
        stroke={palette.shore}
        stroke-width={1.5 * scale}
      />
      <path d={ripples} fill="none" stroke={palette.ripple} stroke-width={2 * scale} stroke-linecap="round" />
    </g>
  );
}

export function Boxes({ plan, palette, holding }: LandProps & { holding: boolean }) {
  const boxes = cellsOf(plan.grid, 'B');
  // Boxes grow as far as they can without touching. Their coordinates are divided by the same scale.
  const scale = Math.min(tokenScale(plan), boxes.length > MOST_LETTERED ? 1.3 : 2.4);
  const places = boxes.map(({ row, column }) => ({
    row: (row + 0.5) / scale - 0.5,
    column: (column + 0.5) / scale - 0.5,
  }));
  const { box, cargo } = palette;
  return (
    <g
      data-boxes={holding ? 'holding' : 'empty'}
      transform={`scale(${scale})`}
      stroke-width="1.25"
      stroke-linejoin="round"
    >
      <path d={stamped(places, BOX.inside)} fill={box.inside} stroke={box.edge} />
      <path d={stamped(places, BOX.flaps)} fill={box.flap} stroke={box.edge} />
      {holding && <path d={stamped(places, BOX.cargo)} fill={cargo.fill} stroke={cargo.edge} />}
      {holding && <path d={stamped(places, BOX.ribbon)} fill={cargo.ribbon} />}
      <path d={stamped(places, BOX.front)} fill={box.front} stroke={box.edge} />
      {places.length <= MOST_LETTERED &&
        places.map((place, index) => (
          <text key={index} {...LETTERING} {...centreOf(place)} dy="11.5" font-size="15" fill={box.ink}>
            B
          </text>
        ))}
    </g>
  );
}

/** The start is a marker on the ground, and the end a house. */
export function Endpoints({ plan, palette }: LandProps) {
  const at = (cell: Cell) => `translate(${pointOf(cell)}) scale(${tokenScale(plan)})`;
  return (
    <g stroke-linejoin="round">
      {cellsOf(plan.grid, 'S').map((cell) => (
        <g key={pointOf(cell)} transform={at(cell)}>
          <circle r="14" fill={palette.paper} stroke={palette.ink} stroke-width="2" />
          <text {...LETTERING} y="6" font-size="17" fill={palette.ink}>
            S
          </text>
        </g>
      ))}
      {cellsOf(plan.grid, 'E').map((cell) => (
        <g key={pointOf(cell)} transform={at(cell)}>
          <path d="M9-21h6v12H9z" fill={palette.good} />
          <path d="M-17-6h34v26h-34z" fill={palette.paper} stroke={palette.good} stroke-width="2" />
          <path d="M-23-4L0-23L23-4z" fill={palette.good} stroke={palette.good} stroke-width="2" />
          <text {...LETTERING} y="14.5" font-size="17" fill={palette.good}>
            E
          </text>
        </g>
      ))}
    </g>
  );
}

/** Hatches what the courier can reach, and veils the rest. */
export function Reach({ plan, palette, cells }: LandProps & { cells: readonly Cell[] }) {
  const { rows, columns } = sizeOf(plan);
  const scale = tokenScale(plan);
  const region = outline(cells, 3, 12);
  const hatching = scale > 2 ? 'm-32 32l64-64' : 'm-27 27l54-54m-54 22l22-22m10 54l22-22';
  return (
    <g data-reach={cells.length}>
      <path
        d={`M0 0h${columns * CELL}v${rows * CELL}H0z${region}`}
        fill-rule="evenodd"
        fill={palette.paper}
        opacity="0.35"
      />
      <path
        d={stamped(cells, hatching)}
        stroke={palette.good}
        stroke-width={1.5 * scale}
        stroke-linecap="round"
        opacity="0.3"
      />
      <path
        d={region}
        fill={palette.good}
        fill-opacity="0.16"
        stroke={palette.good}
        stroke-width={2.5 * scale}
      />
    </g>
  );
}
