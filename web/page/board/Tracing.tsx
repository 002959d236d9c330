import { type Grid, piecesOf } from '../../lib/internal.js';
import { plan, step } from '../app/store.js';
import { tracing } from '../app/tracing.js';
import { CELL } from '../session/puzzle.js';
import { DoubtfulCells } from './DoubtfulCells.js';
import { LETTERING } from './lettering.js';
import { planInStroke } from './strokes.js';
import { viewBox, viewBoxAttribute } from './viewport.js';

/**
 * Overlapping numbers are unreadable. So over tiles the picture is nearly opaque, and the plan's numbers move to a
 * corner.
 */
const OPACITY = { usual: 0.5, overTiles: 0.92 };

function TileNumbers({ grid }: { grid: Grid }) {
  return [...piecesOf(grid)].map(([label, [{ row, column }]]) => (
    <g key={label} transform={`translate(${column * CELL + 15} ${row * CELL + 14})`}>
      <rect x="-11" y="-9" width="22" height="18" rx="5" fill="white" stroke="black" />
      <text {...LETTERING} y="5" font-size="14" fill="black">
        {label}
      </text>
    </g>
  ));
}

/** The user's picture, blended with the board while that shows the start. It covers the wall too, where doors are. */
export function Tracing() {
  if (!tracing.value?.shown || step.value > 0) return null;
  const { url, area, doubtfulCells } = tracing.value;
  const drawn = planInStroke.value ?? plan.value;
  const isTiles = drawn.kind === 'shop' && drawn.game === 'tiles';
  const opacity = isTiles ? OPACITY.overTiles : OPACITY.usual;
  return (
    <svg {...viewBox.value} viewBox={viewBoxAttribute(viewBox.value)} pointer-events="none" data-tracing>
      <image href={url} {...area} transform={`scale(${CELL})`} preserveAspectRatio="none" opacity={opacity} />
      {isTiles && <TileNumbers grid={drawn.grid} />}
      <DoubtfulCells cells={doubtfulCells} />
    </svg>
  );
}
