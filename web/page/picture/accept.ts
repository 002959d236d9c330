// Hands a reading over to the editor, with the part of the picture that lies round the board.
import { batch } from '@preact/signals';
import type { ShopPlan } from '../../lib/index.js';
import type { Lattice, Pixels } from '../../lib/internal.js';
import { browser } from '../app/browser.js';
import { openDocument } from '../app/open.js';
import { act } from '../app/store.js';
import { doorTool } from '../puzzles/shop/door-tools.js';
import { swapTool } from '../puzzles/shop/swap-tool.js';
import { chooseTool } from '../session/actions/editing.js';
import { usersDocument } from '../session/actions/opening.js';
import { setMode } from '../session/actions/playing.js';
import { drawingOfPlan } from '../session/drawing.js';
import type { ViewBox } from '../session/puzzle.js';
import { savePicture } from '../storage/pictures.js';
import { openReadableCanvas } from '../ui/canvas.js';
import { pieceColours } from './colours.js';
import { closePicture, latticeOf, type OpenPicture } from './state.js';

/** In cells on each side, for the doors and for rows and columns that the user adds later. */
const MARGIN = 3;
/** A stored picture then takes 30 to 90 KB, as measured on two games, and a tile's number is still legible. */
const STORED = { longestSide: 900, quality: 0.8 };

/** The board and its margin as a JPEG's data URL, and where that lies, counted in cells. */
function cutOut(pixels: Pixels, { box, rows, columns }: Lattice): { url: string; area: ViewBox } {
  const [cellWidth, cellHeight] = [(box[2] - box[0]) / columns, (box[3] - box[1]) / rows];
  const left = Math.max(0, box[0] - MARGIN * cellWidth);
  const top = Math.max(0, box[1] - MARGIN * cellHeight);
  const width = Math.min(pixels.width, box[2] + MARGIN * cellWidth) - left;
  const height = Math.min(pixels.height, box[3] + MARGIN * cellHeight) - top;

  const whole = openReadableCanvas(pixels.width, pixels.height);
  whole.putImageData(new ImageData(new Uint8ClampedArray(pixels.data), pixels.width), 0, 0);
  const scale = Math.min(1, STORED.longestSide / Math.max(width, height));
  const part = openReadableCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  part.imageSmoothingQuality = 'high';
  part.drawImage(whole.canvas, left, top, width, height, 0, 0, part.canvas.width, part.canvas.height);
  return {
    url: part.canvas.toDataURL('image/jpeg', STORED.quality),
    area: {
      x: (left - box[0]) / cellWidth,
      y: (top - box[1]) / cellHeight,
      width: width / cellWidth,
      height: height / cellHeight,
    },
  };
}

/** The tool that the reading most likely needs. Without one, the game's first is chosen. */
function toolFor({ found }: OpenPicture, { game }: ShopPlan): string | undefined {
  if (found?.unsupported === 'doors') return doorTool.name;
  return found && game === 'tiles' ? swapTool.name : undefined;
}

/** A sure reading opens ready for a hint, and any other in the editor. */
export function accept(shown: OpenPicture, plan: ShopPlan): void {
  const { pixels, found } = shown;
  const lattice = latticeOf(shown);
  const { url, area } = cutOut(pixels, lattice);
  const { doubts = [], doubtfulCells = [] } = found ?? {};
  const key = savePicture(browser.records, url, browser.now());
  batch(() => {
    openDocument({
      ...usersDocument(drawingOfPlan(plan)),
      hidden: 'route',
      colours: pieceColours(pixels, lattice.box, plan.grid),
      tracing: { key, area, doubts, doubtfulCells, shown: true },
    });
    act(chooseTool, toolFor(shown, plan));
    if (found?.doubts.length === 0) act(setMode, 'play');
    closePicture();
  });
}
