import { mode, plan, view } from '../app/store.js';
import { CELL, type Puzzle } from '../session/puzzle.js';

const tracing = view(({ work }) => work.tracing);

/** The user's picture, stretched so that its board lies on this one, and blended with it while they draw. */
export function Tracing({ puzzle }: { puzzle: Puzzle }) {
  if (!tracing.value?.shown || mode.value !== 'edit') return null;
  const { url, width, height, box } = tracing.value;
  const { rows, columns } = puzzle.size(plan.value);
  const viewBox = [box[0], box[1], box[2] - box[0], box[3] - box[1]].join(' ');
  return (
    <svg
      width={columns * CELL}
      height={rows * CELL}
      viewBox={viewBox}
      preserveAspectRatio="none"
      data-tracing
    >
      <image
        href={url}
        width={width}
        height={height}
        preserveAspectRatio="none"
        opacity="0.5"
        pointer-events="none"
      />
    </svg>
  );
}
