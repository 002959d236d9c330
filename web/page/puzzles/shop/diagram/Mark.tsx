import { type Badge, MARKS } from '../badges.js';

interface MarkProps {
  badge: Badge;
  /** Its middle. */
  x: number;
  y: number;
  size: number;
  ink: string;
}

/** A badge's mark, which identifies it without colour. */
export function Mark({ badge, x, y, size, ink }: MarkProps) {
  const mark = MARKS.at(badge);
  return (
    <g data-mark={badge} transform={`translate(${x} ${y}) scale(${size / 24}) translate(-12 -12)`} fill={ink}>
      {mark ? (
        <path d={mark.path} />
      ) : (
        <text x="12" y="19" font-size="20" text-anchor="middle">
          {badge + 1}
        </text>
      )}
    </g>
  );
}
