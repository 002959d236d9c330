import type { Cell } from '../../../../lib/index.js';
import { partsOf } from '../../../../lib/internal.js';
import { outline } from '../../../board/outline.js';
import { CELL } from '../../../session/puzzle.js';
import { boundsOf, centreOf, cellKey, plus, pointOf, SHIFTS } from '../../../board/geometry.js';
import { arrowhead } from '../../arrows.js';
import type { Axis } from '../rails.js';
import type { PieceStyle } from './piece-styles.js';
import { Mark } from './Mark.js';
import { type Palette, withSofaColour } from './palette.js';
import { bridgeBetween, labelPlace, labelSize, leadingPlace } from './places.js';

export const INSET = 4;
export const RADIUS = 9;

/** The pillow is a background for the sofa's label, and covers the seams. */
const PILLOW =
  'M-13-15Q0-13 13-15q2.5 0 2 2Q13 0 15 13q0 2.5-2 2Q0 13-13 15q-2.5 0-2-2Q-13 0-15-13q0-2.5 2-2z';

/** Cushions for a sofa of any shape: a back along its top, and an arm at each open end. */
function Upholstery({ cells, palette }: { cells: readonly Cell[]; palette: Palette }) {
  const { rows, columns } = boundsOf(cells);
  // An upright sofa is drawn as a horizontal one, mirrored in the diagonal.
  const upright = rows > columns;
  const lying = upright ? cells.map(({ row, column }) => ({ row: column, column: row })) : cells;
  const inside = new Set(lying.map(cellKey));
  const cushions = lying.map((cell) => {
    const open = (direction: string) => !inside.has(cellKey(plus(cell, SHIFTS[direction])));
    const [left, right] = ['L', 'R'].map((side) => (open(side) ? 17 : 1));
    const [top, bottom] = [open('U') ? 23 : 1, open('D') ? 7 : 1];
    const across = { x: cell.column * CELL + left, width: CELL - left - right };
    const y = cell.row * CELL;
    const arm = {
      y: y + (open('U') ? 12 : 1),
      width: 8,
      height: CELL - bottom - (open('U') ? 12 : 1),
      rx: 4,
    };
    return (
      <g key={cellKey(cell)} fill={palette.sofa.back}>
        {open('U') && <rect {...across} y={y + 8} height="13" rx="5.5" />}
        {open('U') && (
          <path
            d={`M${across.x + across.width * 0.3} ${y + 14.5}h.1m${across.width * 0.4} 0h.1`}
            stroke={palette.sofa.seam}
            stroke-width="2.6"
            stroke-linecap="round"
          />
        )}
        {open('L') && <rect {...arm} x={across.x - 10} />}
        {open('R') && <rect {...arm} x={across.x + across.width + 2} />}
        <rect {...across} y={y + top} height={CELL - top - bottom} rx="6" fill={palette.sofa.seat} />
      </g>
    );
  });
  return <g transform={upright ? 'matrix(0 1 1 0 0 0)' : undefined}>{cushions}</g>;
}

/** A small arrowhead at each end of the way that the piece may go. */
function RailMarks({ cells, rail, ink }: { cells: readonly Cell[]; rail: Axis; ink: string }) {
  const heads = (rail === 'horizontal' ? ['L', 'R'] : ['U', 'D']).map((direction) => {
    const tip = plus(leadingPlace(cells, direction), SHIFTS[direction], 23 / CELL);
    return arrowhead(tip, SHIFTS[direction], 6, 10);
  });
  return <path data-rail={rail} d={heads.join('')} fill={ink} opacity="0.7" />;
}

function Links({ parts, colour }: { parts: Cell[][]; colour: string }) {
  const rods = parts.slice(1).map((part, index) => bridgeBetween(parts[index], part));
  const d = rods.map(([from, to]) => `M${pointOf(from)}L${pointOf(to)}`).join('');
  return (
    <path data-links d={d} stroke={colour} stroke-width="5" stroke-linecap="round" stroke-dasharray="0.1 9" />
  );
}

export interface PieceProps extends PieceStyle {
  label: string;
  cells: readonly Cell[];
  isSofa: boolean;
  rail: Axis | undefined;
  palette: Palette;
  /** The grid's longer side, in cells. */
  side: number;
}

/** On a larger grid, fine detail would be too small to see and slow to draw. */
const DETAILED_SIDE = 14;
/** On a larger grid, a label that fits the sofa's pillow is too small to read. */
const PILLOW_SIDE = 9;

function Label({ label, cells, isSofa, palette, side }: PieceProps) {
  const { x, y } = centreOf(labelPlace(cells));
  if (!isSofa || side > PILLOW_SIDE) {
    const size = labelSize(label, cells, side);
    return (
      <text x={x} y={y + size / 3} font-size={size} fill={isSofa ? palette.sofa.ink : palette.ink}>
        {label}
      </text>
    );
  }
  // The pillow lies on the seat, clear of the back.
  const { rows, columns } = boundsOf(cells);
  const size = 22 - 4 * label.length;
  return (
    <g transform={`translate(${x + (columns === 1 && rows > 1 ? 8 : 0)} ${y + (rows === 1 ? 8 : 0)})`}>
      <path d={PILLOW} transform="rotate(-8) scale(0.85)" fill={palette.sofa.pillow} />
      <text y={size / 3} font-size={size} fill={palette.sofa.pillowInk}>
        {label}
      </text>
    </g>
  );
}

/** In the top left corners of the piece's cells, and then in their other corners, clear of the label and a rail's marks. */
function Marks({ cells, badges, palette, side }: PieceProps) {
  const size = side > PILLOW_SIDE ? 22 : cells.length > 1 ? 19 : 16;
  const reach = CELL / 2 - INSET - 3 - size / 2;
  const corners = [-1, 1].flatMap((down) => [-1, 1].map((right) => ({ right, down })));
  const places = corners.flatMap(({ right, down }) =>
    cells
      .slice(0, badges.length)
      .map(centreOf)
      .map(({ x, y }) => ({ x: x + right * reach, y: y + down * reach })),
  );
  return badges
    .slice(0, places.length)
    .map((badge, index) => (
      <Mark key={badge} badge={badge} {...places[index]} size={size} ink={palette.ink} />
    ));
}

export function Piece(props: PieceProps) {
  const { cells, isSofa, rail, paint, badges, side } = props;
  const inked = paint?.ink ? { ...props.palette, ink: paint.ink } : props.palette;
  const palette = isSofa && paint ? withSofaColour(inked, paint) : inked;
  const distant = side > DETAILED_SIDE;
  const { fill, edge } = paint ?? { fill: palette.sofa.frame, edge: palette.sofa.edge };
  const parts = partsOf(cells);
  const shape = outline(cells, INSET, RADIUS);
  return (
    <>
      {parts.length > 1 && <Links parts={parts} colour={edge} />}
      {!distant && <path d={shape} transform="translate(0 2.5)" fill={palette.shadow} opacity="0.22" />}
      <path data-outline d={shape} fill={fill} stroke={edge} stroke-width={distant ? 3 : 1.25} />
      {isSofa && <Upholstery cells={cells} palette={palette} />}
      {!isSofa && !rail && !distant && badges.length === 0 && (
        <path
          d={outline(cells, 10, 4.5)}
          fill="#fff"
          fill-opacity="0.1"
          stroke={edge}
          stroke-opacity="0.45"
        />
      )}
      {rail && <RailMarks cells={cells} rail={rail} ink={isSofa ? palette.sofa.ink : palette.ink} />}
      {badges.length > 0 && <Marks {...props} />}
      {parts.map((part) => (
        <Label key={cellKey(part[0])} {...props} palette={palette} cells={part} />
      ))}
    </>
  );
}
