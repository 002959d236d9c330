import { step } from '../app/store.js';
import { tracing } from '../app/tracing.js';
import { CELL } from '../session/puzzle.js';
import { DoubtfulCells } from './DoubtfulCells.js';
import { viewBox, viewBoxAttribute } from './viewport.js';

/** The user's picture, blended with the board while that shows the start. It covers the wall too, where doors are. */
export function Tracing() {
  if (!tracing.value?.shown || step.value > 0) return null;
  const { url, area, doubtfulCells } = tracing.value;
  return (
    <svg {...viewBox.value} viewBox={viewBoxAttribute(viewBox.value)} pointer-events="none" data-tracing>
      <image href={url} {...area} transform={`scale(${CELL})`} preserveAspectRatio="none" opacity="0.5" />
      <DoubtfulCells cells={doubtfulCells} />
    </svg>
  );
}
