// The ways out: the exit along a side, and doors.
import type { Cell, ShopPlan } from '../../../../lib/index.js';
import { doorCells, type Edge } from '../../../../lib/internal.js';
import { CELL, type SelectionProps } from '../../../session/puzzle.js';
import { type Badge, doorBadges } from '../badges.js';
import { chosenDoor, doorsOf, hasDoors } from '../doors.js';
import { at, centreOf, cellKey, plus } from '../../../board/geometry.js';
import { exitsOf, OUTWARDS, stretchesOf } from '../wall.js';
import { Mark } from './Mark.js';
import { badgePaint, type Palette, PALETTES } from './palette.js';
import { scaleOf } from './places.js';

/** How deep an opening is drawn. */
export const DOORWAY_DEPTH = 30;

const TURNS: Record<Edge, number> = { top: 0, right: 90, bottom: 180, left: -90 };

/** One straight opening. It is drawn as one at the top, and turned into place. */
interface Opening {
  side: Edge;
  transform: string;
  /** Half of its width. */
  half: number;
}

type OpeningProps = Opening & { palette: Palette };

/** Doors in the same place divide its depth into one lane each. */
function openingOf(plan: ShopPlan, side: Edge, cells: readonly Cell[], lane = 0, lanes = 1): Opening {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const middle = { row: (first.row + last.row) / 2, column: (first.column + last.column) / 2 };
  const { x, y } = centreOf(plus(middle, OUTWARDS[side], 0.5));
  const isInWallCell = at(plan.grid, plus(first, OUTWARDS[side])) !== undefined;
  const scale = Math.min(scaleOf(plan), isInWallCell ? CELL / DOORWAY_DEPTH : Infinity) / lanes;
  return {
    side,
    transform: `translate(${x} ${y}) rotate(${TURNS[side]}) scale(${scale}) translate(0 ${-lane * DOORWAY_DEPTH})`,
    half: (cells.length * CELL) / scale / 2,
  };
}

/** Each door's openings. A door has several if a column that is all wall divides it. */
function openingsOfDoors(plan: ShopPlan): Opening[][] {
  const doors = doorsOf(plan).map((door) => {
    const cells = doorCells(plan.grid, door);
    return { side: door.side, cells, keys: cells.map((cell) => door.side + cellKey(cell)), lane: 0 };
  });
  const lanesAt = new Map<string, number>();
  const mostLanes = (keys: string[]): number => Math.max(0, ...keys.map((key) => lanesAt.get(key) ?? 0));
  for (const door of doors) {
    door.lane = mostLanes(door.keys);
    for (const key of door.keys) lanesAt.set(key, door.lane + 1);
  }
  return doors.map(({ side, cells, keys, lane }) =>
    stretchesOf(side, cells).map((stretch) => openingOf(plan, side, stretch, lane, mostLanes(keys))),
  );
}

function Chevrons(props: { d: string; stroke: string; opacity?: number }) {
  return <path {...props} fill="none" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" />;
}

function Exit({ side, transform, half, palette }: OpeningProps) {
  const hasWord = half > 24;
  const chevrons = half > 55 ? 'M-46-12l6-6 6 6M34-12l6-6 6 6' : hasWord ? '' : 'M-6-12l6-6 6 6';
  return (
    <g transform={transform} data-exit={side}>
      <rect x={-half} y={-DOORWAY_DEPTH} width={2 * half} height={DOORWAY_DEPTH} fill={palette.exitFloor} />
      <g stroke={palette.exit} stroke-linecap="round">
        <path d={`M${4 - half} 0H${half - 4}`} stroke-width="1.5" stroke-dasharray="5 6" opacity="0.7" />
      </g>
      <Chevrons d={chevrons} stroke={palette.exit} />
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

function ColouredDoor({ side, transform, half, badge, palette }: OpeningProps & { badge: Badge }) {
  const { fill, edge } = badgePaint(badge, palette);
  const reach = half > 55 ? 36 : 20;
  const chevrons = `M${-reach - 4.5} -11l4.5-5 4.5 5M${reach - 4.5} -11l4.5-5 4.5 5`;
  const leaf = { x: 2 - half, y: 3 - DOORWAY_DEPTH, width: 2 * half - 4, height: DOORWAY_DEPTH - 3, rx: 4 };
  return (
    <g transform={transform} data-door={side}>
      <rect {...leaf} fill={fill} stroke={edge} />
      {half > 28 && <Chevrons d={chevrons} stroke={palette.ink} opacity={0.6} />}
      <g transform={`translate(0 ${1.5 - DOORWAY_DEPTH / 2}) rotate(${-TURNS[side]})`}>
        <Mark badge={badge} x={0} y={0} size={20} ink={palette.ink} />
      </g>
    </g>
  );
}

export function WaysOut({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  const { goal } = plan;
  if (!hasDoors(plan)) {
    if (typeof goal !== 'string') return null;
    return exitsOf(plan.grid, goal).map((cells) => (
      <Exit key={cellKey(cells[0])} {...openingOf(plan, goal, cells)} palette={palette} />
    ));
  }
  const badges = doorBadges(plan);
  return openingsOfDoors(plan).flatMap((openings, door) =>
    openings.map((opening, part) => {
      const [badge, key] = [badges[door], `${door} ${part}`];
      if (badge === undefined) return <Exit key={key} {...opening} palette={palette} />;
      return <ColouredDoor key={key} {...opening} badge={badge} palette={palette} />;
    }),
  );
}

/** Draws a ring around the chosen door. */
export function ChosenDoor({ plan, selection, theme }: SelectionProps<ShopPlan>) {
  const chosen = chosenDoor(plan, selection);
  if (chosen === undefined) return null;
  const { ink, paper } = PALETTES[theme];
  return openingsOfDoors(plan)[chosen].map(({ transform, half }) => {
    const box = { x: -half, y: 1 - DOORWAY_DEPTH, width: 2 * half, height: DOORWAY_DEPTH + 1, rx: 6 };
    return (
      <g key={transform} transform={transform} fill="none">
        <rect {...box} stroke={ink} stroke-width="6" />
        <rect {...box} stroke={paper} stroke-width="3" />
      </g>
    );
  });
}
