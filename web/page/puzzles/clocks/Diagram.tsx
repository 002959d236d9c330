import type { ClocksPlan, ClocksStep } from '../../../lib/index.js';
import { LETTERING } from '../../board/lettering.js';
import { outline } from '../../board/outline.js';
import { CELL, type ViewBox, type DiagramProps } from '../../session/puzzle.js';
import { pointOf } from '../../board/geometry.js';
import { themed } from '../themed.js';
import { cellOf, hourOf, LETTERS, SIDE, turnsAfter, type Wiring } from './dials.js';

const CASE = 6;
export const VIEW_BOX: ViewBox = {
  x: -CASE,
  y: -CASE,
  width: SIDE * CELL + 2 * CASE,
  height: SIDE * CELL + 2 * CASE,
};

const PALETTES = themed((byTheme) => ({
  panel: byTheme('#efe2c9', '#2d2620'),
  rim: byTheme('#c7a56a', '#8d7245'),
  rimEdge: byTheme('#86663a', '#c3a577'),
  quiet: byTheme('#8a7a66', '#a39480'),
  hand: byTheme('#c62b38', '#ee5d5f'),
  goodFace: byTheme('#e6edd9', '#243026'),
}));

type Palette = typeof PALETTES.light;

function onCircle(radius: number, turn: number): { x: number; y: number } {
  const round = (value: number) => Math.round(value * 100) / 100;
  return {
    x: round(radius * Math.sin(2 * Math.PI * turn)),
    y: round(-radius * Math.cos(2 * Math.PI * turn)),
  };
}

function ticks(count: number, inner: number): string {
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [onCircle(inner, index / count), onCircle(22.4, index / count)];
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  }).join('');
}

const MINUTE_TICKS = ticks(60, 21.4);
const HOUR_TICKS = ticks(12, 20.2);
const HAND = 'M-1 4.5L-.7-6.2Q-3.2-7-1.9-9L0-12.6L1.9-9Q3.2-7 .7-6.2L1 4.5z';

function Dial({ dial, turns, palette }: { dial: number; turns: number; palette: Palette }) {
  const home = turns % 4 === 0;
  const hand = home ? palette.good : palette.hand;
  return (
    <g data-dial={hourOf(Math.round(turns))} transform={`translate(${pointOf(cellOf(dial))})`}>
      <circle cy="1.2" r="26.5" fill={palette.shadow} opacity="0.22" />
      <circle r="26.2" fill={palette.rim} stroke={palette.rimEdge} stroke-width="0.6" />
      <circle
        r="23.6"
        fill={home ? palette.goodFace : palette.paper}
        stroke={palette.rimEdge}
        stroke-width="0.5"
      />
      <path d={MINUTE_TICKS} stroke={palette.quiet} stroke-width="0.3" />
      <path d={HOUR_TICKS} stroke={palette.ink} stroke-width="0.7" />
      <g {...LETTERING} font-size="6.8">
        {[0, 1, 2, 3].map((quarter) => {
          const { x, y } = onCircle(16.2, quarter / 4);
          return (
            <text key={quarter} x={x} y={y + 2.4} fill={turns % 4 === quarter ? palette.ink : palette.quiet}>
              {hourOf(quarter)}
            </text>
          );
        })}
        <text x="-25" y="-22.5" font-size="6.5" fill={palette.ink}>
          {LETTERS[dial]}
        </text>
      </g>
      <path data-hand d={HAND} transform={`rotate(${(90 * turns) % 360})`} fill={hand} />
      <circle r="2.2" fill={hand} />
      <circle r="0.8" fill={palette.rim} />
    </g>
  );
}

/** A key's number, in the corner of the dial at the same place in the 3 by 3 layout. */
function KeyTag({ step: { key }, palette }: { step: ClocksStep; palette: Palette }) {
  const { row, column } = cellOf(key - 1);
  return (
    <g data-key-tag transform={`translate(${(column + 1) * CELL - 8.5} ${(row + 1) * CELL - 8.5})`}>
      <rect x="-6" y="-6" width="12" height="12" rx="3" fill={palette.ink} />
      <text {...LETTERING} y="3" font-size="8.5" fill={palette.paper}>
        {key}
      </text>
    </g>
  );
}

export function Diagram(props: DiagramProps<ClocksPlan, ClocksStep> & { wiring: Wiring }) {
  const { plan, steps, at, theme, upcoming, wiring } = props;
  const palette = PALETTES[theme];
  const pressed = Number.isInteger(at) ? undefined : steps[Math.floor(at)];
  const shown = pressed ?? upcoming;
  return (
    <>
      <rect {...VIEW_BOX} rx="7" fill={palette.wall} />
      <rect width={SIDE * CELL} height={SIDE * CELL} rx="2" fill={palette.panel} />
      {shown && (
        <path
          d={outline(wiring(shown.key).map(cellOf), 1.5, 5)}
          fill={palette.ink}
          fill-opacity={pressed ? 0.16 : 0.08}
          stroke={palette.ink}
          stroke-opacity="0.6"
          stroke-width="0.8"
          stroke-dasharray={pressed ? undefined : '2 2'}
        />
      )}
      <g>
        {turnsAfter(plan, steps, at, wiring).map((turns, dial) => (
          <Dial key={dial} dial={dial} turns={turns} palette={palette} />
        ))}
      </g>
      {shown && <KeyTag step={shown} palette={palette} />}
    </>
  );
}
