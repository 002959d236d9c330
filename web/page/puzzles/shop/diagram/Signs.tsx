import type { Cell, ShopStep } from '../../../../lib/index.js';
import type { Trail } from '../../../../lib/internal.js';
import { DistancePill, PILL_HEIGHT, pillWidth } from '../../../board/DistancePill.js';
import { outline } from '../../../board/outline.js';
import { CELL, type StepDistance } from '../../../session/puzzle.js';
import { centreOf, minus, plus, SHIFTS } from '../../../board/geometry.js';
import { type Palette } from './palette.js';
import { INSET, RADIUS } from './Piece.js';
import { leadingPlace, translation } from './places.js';
import { wayAlong } from './ways.js';

interface SignProps {
  /** Where the piece stands now. */
  cells: readonly Cell[];
  palette: Palette;
}

/** Where a piece is about to go. Its line grows with the grid's `scale`. */
export function Ghost({
  cells,
  trail: { shifts },
  scale,
  palette,
}: SignProps & { trail: Trail; scale: number }) {
  return (
    <path
      data-ghost
      d={outline(cells, INSET + 1, RADIUS)}
      transform={translation(minus(shifts[shifts.length - 1], shifts[0]))}
      fill={palette.ink}
      fill-opacity="0.07"
      stroke={palette.ink}
      stroke-opacity="0.7"
      stroke-width={1.5 * scale ** 2}
      stroke-dasharray={4 * scale}
    />
  );
}

/** From the piece's leading side, along the whole path. One that leaves ends in the doorway. */
export function Arrow({ cells, path, trail, palette }: SignProps & { path: string; trail: Trail }) {
  const [first, last] = [SHIFTS[path[0]], SHIFTS[path[path.length - 1]]];
  const way = wayAlong(cells, path, trail);
  const tip = plus(way[way.length - 1], last, trail.leaves ? -0.15 : 0);
  const points = [plus(way[0], first, 0.36), ...way.slice(1, -1), tip].map(centreOf);
  const { row: dy, column: dx } = last;
  const head = `m${-9 * dx - 8 * dy} ${-9 * dy - 8 * dx}l${9 * dx + 8 * dy} ${9 * dy + 8 * dx}l${8 * dy - 9 * dx} ${8 * dx - 9 * dy}`;
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${head}`;
  return (
    <g data-arrow fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke={palette.paper} stroke-width="7" opacity="0.8" />
      <path d={d} stroke={palette.ink} stroke-width="3.2" />
    </g>
  );
}

/** Singles a piece out, for a hint or a blockade. */
export function Ring({ cells, palette }: SignProps) {
  return (
    <path
      data-ring
      d={outline(cells, INSET - 1.5, RADIUS + 1.5)}
      fill="none"
      stroke={palette.ink}
      stroke-width="3.5"
    />
  );
}

/** On the side of a piece: the distance after the best step that starts that way. */
export function DistanceBadge({ cells, choice, palette }: SignProps & { choice: StepDistance<ShopStep> }) {
  const direction = choice.step.path[0];
  const { x, y } = centreOf(plus(leadingPlace(cells, direction), SHIFTS[direction], 26 / CELL));
  const { row: dy, column: dx } = SHIFTS[direction];
  const reach = (dx === 0 ? PILL_HEIGHT : pillWidth(choice)) / 2 - 2;
  return (
    <g transform={`translate(${x} ${y})`} data-distance>
      <path
        d={`M${reach * dx - 5 * dy} ${reach * dy - 5 * dx}l${8 * dx + 5 * dy} ${8 * dy + 5 * dx}l${5 * dy - 8 * dx} ${5 * dx - 8 * dy}z`}
        fill={choice.best ? palette.exit : palette.ink}
      />
      <DistancePill choice={choice} good={palette.exit} paper={palette.paper} ink={palette.ink} />
    </g>
  );
}
