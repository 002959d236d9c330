import type { Plan } from '../../lib/index.js';
import type { Frame, PictureProps, Puzzle, Step } from '../session/puzzle.js';

export function viewBoxOf({ x, y, width, height }: Frame): string {
  return `${x} ${y} ${width} ${height}`;
}

/** A board as a complete SVG element that needs nothing around it: a thumbnail, or a file to export. */
export function Still({ puzzle, ...picture }: { puzzle: Puzzle } & PictureProps<Plan, Step>) {
  const frame = puzzle.frame(picture.plan);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={viewBoxOf(frame)}
      width={frame.width}
      height={frame.height}
    >
      <puzzle.Picture {...picture} />
    </svg>
  );
}
