// The pieces and goals of the game Robots, which is played on a large board and by colour.
import type { Cell } from '../../../../lib/index.js';
import { centreOf } from '../../../board/geometry.js';
import { outline } from '../../../board/outline.js';
import type { Badge } from '../badges.js';
import { Mark } from './Mark.js';
import { badgePaint, type Palette } from './palette.js';
import { type PieceStyle, robotPaint } from './piece-styles.js';

interface RobotProps {
  label: string;
  cell: Cell;
  palette: Palette;
}

function Label({ label, cell, ink }: { label: string; cell: Cell; ink: string }) {
  const [{ x, y }, size] = [centreOf(cell), 42 - 8 * label.length];
  return (
    <text x={x} y={y + size / 3} font-size={size} fill={ink} stroke="none">
      {label}
    </text>
  );
}

export function Robot({ label, cell, palette, paint = palette.plain, badges }: RobotProps & PieceStyle) {
  const { x, y } = centreOf(cell);
  const ink = paint.ink ?? palette.ink;
  return (
    <>
      <path data-outline d={outline([cell], 6, 26)} fill={paint.fill} stroke={paint.edge} stroke-width="3" />
      <Label label={label} cell={cell} ink={ink} />
      {badges.length > 0 && <Mark badge={badges[0]} x={x - 19} y={y - 19} size={18} ink={ink} />}
    </>
  );
}

/** A group's goal wears its badge in place of a label. */
export function RobotGoal({ label, cell, palette, badge }: RobotProps & { badge?: Badge }) {
  const paint = badge === undefined ? robotPaint(label, palette) : badgePaint(badge, palette);
  return (
    <g data-goal={label} stroke="none">
      <path d={outline([cell], 1.5, 6)} />
      <path
        d={outline([cell], 9, 8)}
        fill={paint.fill}
        fill-opacity="0.45"
        stroke={paint.edge}
        stroke-width="4"
        stroke-dasharray="8 6"
      />
      {badge === undefined ? (
        <Label label={label} cell={cell} ink={paint.edge} />
      ) : (
        <Mark badge={badge} {...centreOf(cell)} size={26} ink={paint.edge} />
      )}
    </g>
  );
}
