import { centreOf, plus, pointOf } from '../board/geometry.js';
import { CELL } from '../session/puzzle.js';
import { BADGE_RADIUS, directionOf, HEAD_LENGTH, type PlacedArrow } from './arrow-layout.js';

function headOf({ points, scale }: PlacedArrow): string {
  const [before, tip] = points.slice(-2);
  const along = directionOf(before, tip);
  const base = plus(tip, along, -HEAD_LENGTH * scale);
  const [left, right] = [-0.1, 0.1].map((reach) =>
    plus(base, { row: along.column, column: -along.row }, reach * scale),
  );
  return `M${pointOf(left)}L${pointOf(tip)}L${pointOf(right)}`;
}

export function NumberedArrow({ arrow, number }: { arrow: PlacedArrow; number: number }) {
  const { points, scale } = arrow;
  const { x, y } = centreOf(points[0]);
  const d = points.length > 1 && `M${points.map(pointOf).join('L')}${headOf(arrow)}`;
  return (
    <g class="numbered-arrow">
      {d && <path class="halo" d={d} stroke-width={6.4 * scale} />}
      {d && <path d={d} stroke-width={3.4 * scale} />}
      <g transform={`translate(${x} ${y}) scale(${scale})`}>
        <circle r={BADGE_RADIUS * CELL - 0.5} />
        <text y="5.3">{number}</text>
      </g>
    </g>
  );
}
