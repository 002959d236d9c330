import type { Partition, ShopPlan } from '../../../../lib/index.js';
import { type Edge, findCells } from '../../../../lib/internal.js';
import { outline } from '../../../board/outline.js';
import { CELL, type ViewBox } from '../../../session/puzzle.js';
import { type Badge, groupBadges } from '../badges.js';
import { hasDoors } from '../doors.js';
import { goalsOf } from '../edits.js';
import { cellsOf, pointOf, stamped, WALL } from '../../../board/geometry.js';
import { groupsOf } from '../groups.js';
import { partitionsOf } from '../partitions.js';
import { DOORWAY_DEPTH, WaysOut } from './Doors.js';
import { Mark } from './Mark.js';
import { badgePaint, type Palette } from './palette.js';
import { scaleOf } from './places.js';
import { RobotGoal } from './Robot.js';

const WALL_WIDTH = 12;

/**
 * With doors the wall is thick on all sides, so that it is easy to touch and adding a door does not shift the board.
 */
export function viewBoxOf(plan: ShopPlan): ViewBox {
  const margin = (side: Edge) =>
    (plan.goal === side || hasDoors(plan) ? DOORWAY_DEPTH : WALL_WIDTH) * scaleOf(plan);
  return {
    x: -margin('left'),
    y: -margin('top'),
    width: plan.grid[0].length * CELL + margin('left') + margin('right'),
    height: plan.grid.length * CELL + margin('top') + margin('bottom'),
  };
}

const SQUARE = `m${-CELL / 2} ${-CELL / 2}h${CELL}v${CELL}h${-CELL}z`;
const BRICKS = 'm-24-10h48m-48 20h48m-24-34v14m-12 0v20m24 0v-20m-12 20v14';
const GATE_BARS = 'm-12-5h24m-24 10h24';
const GLINTS = 'm-20 2l22-22m-10 24l12-12';
const PARTITIONS: Record<Partition['side'], string> = {
  right: `m${CELL / 2} ${-CELL / 2}v${CELL}`,
  bottom: `m${-CELL / 2} ${CELL / 2}h${CELL}`,
};

/** The badge of a piece's group, which its goal wears in place of its label. */
function groupBadgeOf(plan: ShopPlan, label: string): Badge | undefined {
  return groupBadges(plan).find((_, index) => groupsOf(plan)[index].includes(label));
}

function Goals({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  // With tiles every cell would have a dashed outline, so only the flags show the goals.
  const goals = plan.game === 'tiles' ? [] : [...goalsOf(plan)];
  return (
    <g fill={palette.exitFloor} stroke={palette.exit} stroke-width="2" stroke-dasharray="6 5">
      {goals.map(([label, cells]) => {
        const badge = groupBadgeOf(plan, label);
        if (plan.game === 'robots')
          return <RobotGoal key={label} cell={cells[0]} {...{ label, badge, palette }} />;
        const stroke = badge === undefined ? undefined : badgePaint(badge, palette).edge;
        return <path key={label} data-goal={label} d={outline(cells, 1.5, 11)} stroke={stroke} />;
      })}
    </g>
  );
}

/** All that never moves: floor, walls, partitions, ways out, goals and gates. */
export function Room({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  const [rows, columns] = [plan.grid.length, plan.grid[0].length];
  const shaded = findCells(plan.grid, () => true).filter(({ row, column }) => (row + column) % 2 === 0);
  const walls = cellsOf(plan.grid, WALL);
  const partitions = partitionsOf(plan).map((line) => `M${pointOf(line)}${PARTITIONS[line.side]}`);
  return (
    <g>
      <rect {...viewBoxOf(plan)} rx={10 * scaleOf(plan)} fill={palette.wall} />
      <rect width={columns * CELL} height={rows * CELL} fill={palette.floor} />
      <path data-chequers d={stamped(shaded, SQUARE)} fill={palette.floorShade} />
      {plan.floor === 'ice' && (
        <path
          data-ice
          d={stamped(shaded, GLINTS)}
          stroke={palette.ice.glint}
          stroke-width="3"
          stroke-linecap="round"
        />
      )}
      <Goals plan={plan} palette={palette} />
      {plan.gates.length > 0 && (
        <g data-gates stroke={palette.gate} stroke-linecap="round">
          <path d={outline(plan.gates, 5, 6)} fill={palette.gate} fill-opacity="0.14" stroke-width="1.5" />
          <path d={stamped(plan.gates, GATE_BARS)} stroke-width="3.5" />
        </g>
      )}
      {walls.length > 0 && (
        <g data-walls stroke-width="2" stroke-linecap="round">
          <path d={outline(walls, -0.5, 0.5)} fill={palette.wall} />
          <path d={stamped(walls, BRICKS)} fill="none" stroke={palette.mortar} />
        </g>
      )}
      <WaysOut plan={plan} palette={palette} />
      {partitions.length > 0 && (
        <path
          data-partitions
          d={partitions.join('')}
          stroke={palette.partition}
          stroke-width={Math.min(9, 6 * scaleOf(plan))}
          stroke-linecap="round"
        />
      )}
    </g>
  );
}

/** A flag on each goal, above the pieces, since a piece may hide the floor's marking. */
export function GoalFlags({ plan, palette }: { plan: ShopPlan; palette: Palette }) {
  return [...goalsOf(plan)].map(([label, cells]) => {
    const { row, column } = cells[cells.length - 1];
    const badge = groupBadgeOf(plan, label);
    const [width, fill, ink] =
      badge === undefined
        ? [9 + 6 * label.length, palette.exitFloor, palette.exit]
        : [21, badgePaint(badge, palette).fill, palette.ink];
    return (
      <g
        key={label}
        data-flag={label}
        transform={`translate(${(column + 1) * CELL - 2 - width} ${(row + 1) * CELL - 17})`}
      >
        <rect width={width} height="15" rx="7.5" fill={fill} stroke={ink} />
        {badge === undefined ? (
          <text x={width / 2} y="11" font-size="10" fill={ink}>
            {label}
          </text>
        ) : (
          <Mark badge={badge} x={width / 2} y={7.5} size={12} ink={ink} />
        )}
      </g>
    );
  });
}
