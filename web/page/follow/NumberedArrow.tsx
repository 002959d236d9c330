import { pointOf } from '../board/geometry.js';
import { arrowhead } from '../puzzles/arrows.js';
import { CELL } from '../session/puzzle.js';
import { BADGE_RADIUS, directionOf, HEAD_LENGTH, HEAD_WIDTH, type PlacedArrow } from './arrow-layout.js';

function pathOf({ points, scale }: PlacedArrow): string {
  const [before, tip] = points.slice(-2);
  const head = arrowhead(
    tip,
    directionOf(before, tip),
    HEAD_LENGTH * CELL * scale,
    HEAD_WIDTH * CELL * scale,
  );
  return `M${points.map(pointOf).join('L')}${head}`;
}

export function NumberedArrow({ arrow, number }: { arrow: PlacedArrow; number: number }) {
  const { points, scale } = arrow;
  const d = points.length > 1 && pathOf(arrow);
  return (
    <g class="numbered-arrow">
      {d && <path class="halo" d={d} stroke-width={6.4 * scale} />}
      {d && <path d={d} stroke-width={3.4 * scale} />}
      <g transform={`translate(${pointOf(points[0])}) scale(${scale})`}>
        <circle r={BADGE_RADIUS * CELL - 0.5} />
        <text y="5.3">{number}</text>
      </g>
    </g>
  );
}
