import type { Box, Pixels } from '../../lib/internal.js';
import { ARROW_KEYS } from '../board/geometry.js';

/** Each corner's name, and which of the box's sides it moves. */
const CORNERS = [
  ['Top left', 0, 1],
  ['Top right', 2, 1],
  ['Bottom left', 0, 3],
  ['Bottom right', 2, 3],
] as const;

/** As shares of the picture's shorter side. */
const SMALLEST_BOX = 0.08;
const KEY_STEP = 0.01;

interface CornersProps {
  box: Box;
  pixels: Pixels;
  onMove: (box: Box) => void;
  /** Called when the drag ends, with whether to keep it. */
  onRelease: (keep: boolean) => void;
}

export function Corners({ box, pixels: { width, height }, onMove, onRelease }: CornersProps) {
  const shorter = Math.min(width, height);
  const placed = (side: number, place: number): number => {
    const [least, most] =
      side < 2
        ? [0, box[side + 2] - SMALLEST_BOX * shorter]
        : [box[side - 2] + SMALLEST_BOX * shorter, side === 2 ? width : height];
    return Math.max(least, Math.min(most, place));
  };
  return CORNERS.map(([name, across, down]) => {
    const moveTo = (x: number, y: number): void =>
      onMove(box.with(across, placed(across, x)).with(down, placed(down, y)) as Box);
    const dot = `M${box[across]} ${box[down]}h.01`;
    return (
      <g
        key={name}
        class="corner"
        role="button"
        tabindex={0}
        aria-label={`${name} corner. The arrow keys move it`}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          if (!currentTarget.hasPointerCapture(pointerId)) return;
          const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
            currentTarget.getScreenCTM()?.inverse(),
          );
          moveTo(x, y);
        }}
        onPointerUp={() => onRelease(true)}
        onPointerCancel={() => onRelease(false)}
        onKeyDown={(event) => {
          const shift = ARROW_KEYS[event.key];
          if (!shift) return;
          event.preventDefault();
          moveTo(box[across] + shift.column * KEY_STEP * shorter, box[down] + shift.row * KEY_STEP * shorter);
        }}
        onKeyUp={() => onRelease(true)}
      >
        <path d={dot} />
        <path d={dot} />
        <path d={dot} />
      </g>
    );
  });
}
