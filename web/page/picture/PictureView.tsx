// The picture with its grid and its reading on top, and the corners to drag.
import { useState } from 'preact/hooks';
import type { ShopPlan } from '../../lib/index.js';
import type { Box } from '../../lib/internal.js';
import { DoubtfulCells } from '../board/DoubtfulCells.js';
import { CELL } from '../session/puzzle.js';
import { Corners } from './Corners.js';
import { Overlay, Stroked } from './Overlay.js';
import { latticeOf, type OpenPicture, readAgain } from './state.js';

/** Room for the corners and the exit, as a share of the view's longer side. */
const MARGIN = { picture: 0.03, board: 0.15 };

/** A board that the reader is sure of fills the view. Otherwise the corners may have to go anywhere in the picture. */
function viewBoxOf({ pixels, found, hints }: OpenPicture): string {
  const isSure = found?.doubts.length === 0 && Object.keys(hints).length === 0;
  const [left, top, right, bottom] = isSure ? found.box : [0, 0, pixels.width, pixels.height];
  const margin = (isSure ? MARGIN.board : MARGIN.picture) * Math.max(right - left, bottom - top);
  return [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin].join(' ');
}

function gridLines(rows: number, columns: number): string {
  const lines = (count: number, line: (place: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index * CELL)).join('');
  return lines(rows, (y) => `M0 ${y}H${columns * CELL}`) + lines(columns, (x) => `M${x} 0V${rows * CELL}`);
}

export function PictureView({ shown, plan }: { shown: OpenPicture; plan: ShopPlan | undefined }) {
  const { url, pixels, found, isReading, hints } = shown;
  const [dragged, setDragged] = useState<Box>();
  const { rows, columns, box: placed } = latticeOf(shown);
  const box = dragged ?? placed;
  const [left, top, right, bottom] = box;
  const scale = [(right - left) / columns / CELL, (bottom - top) / rows / CELL];
  const isFirstReading = isReading && Object.keys(hints).length === 0;
  const release = (keep: boolean): void => {
    if (keep && dragged) readAgain({ box: dragged });
    setDragged(undefined);
  };
  return (
    <svg
      class="picture-view"
      viewBox={viewBoxOf(shown)}
      role="group"
      aria-label="The picture and its reading"
    >
      <image href={url} width={pixels.width} height={pixels.height} preserveAspectRatio="none" />
      {!isFirstReading && (
        <>
          <g transform={`translate(${left} ${top}) scale(${scale.join(' ')})`} aria-hidden="true">
            {found && plan && !dragged ? (
              <>
                <Overlay plan={plan} />
                <DoubtfulCells cells={found.doubtfulCells} />
              </>
            ) : (
              <Stroked kind="grid" d={gridLines(rows, columns)} />
            )}
          </g>
          <Corners box={box} pixels={pixels} onMove={setDragged} onRelease={release} />
        </>
      )}
    </svg>
  );
}
