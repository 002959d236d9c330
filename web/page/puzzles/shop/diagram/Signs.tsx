import type { Cell, ShopStep } from '../../../../lib/index.js';
import type { Trail } from '../../../../lib/internal.js';
import { DistancePill, PILL_HEIGHT, pillWidth } from '../../../board/DistancePill.js';
import { outline } from '../../../board/outline.js';
import { CELL, type StepDistance } from '../../../session/puzzle.js';
import { minus, plus, pointOf, SHIFTS } from '../../../board/geometry.js';
import { arrowhead, StepArrow } from '../../arrows.js';
import type { Palette } from './palette.js';
import { INSET, RADIUS } from './Piece.js';
import { leadingPlace, translation } from './places.js';
import { wayAlong } from './ways.js';

interface SignProps {
  /** Where the piece stands now. */
  cells: readonly Cell[];
  palette: Palette;
}

/** Where a piece is about to go, unless it leaves. Its line grows with the grid's `scale`. */
export function Ghost({ cells, trail, scale, palette }: SignProps & { trail?: Trail; scale: number }) {
  if (!trail || trail.leaves) return null;
  const { shifts } = trail;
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
  const points = [plus(way[0], first, 0.36), ...way.slice(1, -1), tip];
  return (
    <StepArrow d={`M${points.map(pointOf).join('L')}${arrowhead(tip, last, 9, 16)}`} palette={palette} />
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
  const way = SHIFTS[direction];
  const place = plus(leadingPlace(cells, direction), way, 26 / CELL);
  const reach = (way.column === 0 ? PILL_HEIGHT : pillWidth(choice)) / 2 + 6;
  return (
    <g data-distance>
      <path
        d={arrowhead(plus(place, way, reach / CELL), way, 8, 10)}
        fill={choice.best ? palette.good : palette.ink}
      />
      <g transform={`translate(${pointOf(place)})`}>
        <DistancePill choice={choice} good={palette.good} paper={palette.paper} ink={palette.ink} />
      </g>
    </g>
  );
}
