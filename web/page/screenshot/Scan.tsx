// The picture with its reading on top, and the places to tap or drag.
import { useState } from 'preact/hooks';
import type { ShopPlan } from '../../lib/index.js';
import type { Box } from '../../lib/internal.js';
import { CELL } from '../session/puzzle.js';
import { Corners } from './Corners.js';
import { Overlay } from './Overlay.js';
import { mend, regrid, type Review } from './review.js';
import { GRID, type MendingTool, type Target } from './tools.js';

/** Room round the board for its exit, in cells, and round the picture for the corners, as a share of it. */
const BOARD_MARGIN = 0.6;
const PICTURE_MARGIN = 0.05;

/** One stop for Tab, within which the arrow keys go from each target to the next. */
function Targets({ targets }: { targets: readonly Target[] }) {
  const onKey = (event: KeyboardEvent, target: Target): void => {
    const element = event.currentTarget as SVGElement;
    if (event.key === 'Enter' || event.key === ' ') mend(target.tap);
    else if (/^Arrow(Left|Up)$/.test(event.key))
      (element.previousElementSibling as SVGElement | null)?.focus();
    else if (event.key.startsWith('Arrow')) (element.nextElementSibling as SVGElement | null)?.focus();
    else return;
    event.preventDefault();
  };
  return (
    <g class="targets">
      {targets.map((target, index) => (
        <path
          key={target.area}
          d={target.area}
          role="button"
          aria-label={target.name}
          tabindex={index === 0 ? 0 : -1}
          onClick={() => mend(target.tap)}
          onKeyDown={(event) => onKey(event, target)}
        />
      ))}
    </g>
  );
}

function gridLines(rows: number, columns: number): string {
  const lines = (count: number, line: (place: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index * CELL)).join('');
  return lines(rows, (y) => `M0 ${y}H${columns * CELL}`) + lines(columns, (x) => `M${x} 0V${rows * CELL}`);
}

export function Scan({
  review: { url, pixels, current },
  plan,
  tool,
}: {
  review: Review;
  plan: ShopPlan;
  tool: MendingTool | undefined;
}) {
  const [dragged, setDragged] = useState<Box>();
  const box = dragged ?? current.box;
  const [left, top, right, bottom] = box;
  const [rows, columns] = [plan.grid.length, plan.grid[0].length];
  const [cellWidth, cellHeight] = [(right - left) / columns, (bottom - top) / rows];
  const around = ([x, y, farX, farY]: Box, margin: number): string =>
    [x - margin, y - margin, farX - x + 2 * margin, farY - y + 2 * margin].join(' ');
  const viewBox =
    tool && tool !== GRID
      ? around(box, BOARD_MARGIN * cellWidth)
      : around([0, 0, pixels.width, pixels.height], PICTURE_MARGIN * Math.max(pixels.width, pixels.height));
  const release = (keep: boolean): void => {
    if (keep && dragged) regrid({ box: dragged });
    setDragged(undefined);
  };
  return (
    <svg class="scan" viewBox={viewBox} role="group" aria-label="The picture and its reading">
      <image href={url} width={pixels.width} height={pixels.height} preserveAspectRatio="none" />
      {tool && (
        <g transform={`translate(${left} ${top}) scale(${cellWidth / CELL} ${cellHeight / CELL})`}>
          {tool === GRID && (
            <g class="line grid">
              <path d={gridLines(rows, columns)} />
              <path d={gridLines(rows, columns)} />
            </g>
          )}
          {!dragged && current.state !== 'reading' && <Overlay plan={plan} />}
          <Targets targets={tool.targets(plan.grid)} />
        </g>
      )}
      {tool === GRID && <Corners box={box} pixels={pixels} onMove={setDragged} onRelease={release} />}
    </svg>
  );
}
