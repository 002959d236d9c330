// The picture that is being checked, its reading, and what the user can do with them. None of it is stored.
import { signal } from '@preact/signals';
import {
  type Box,
  type PictureHints,
  type Pixels,
  planOfSeenBoard,
  type SeenBoard,
} from '../../lib/internal.js';
import { dialog } from '../app/dialogs.js';
import { showFailure } from '../app/failure.js';
import { openWork } from '../app/open.js';
import { brought } from '../session/actions/opening.js';
import { drawingOfPlan } from '../session/drawing.js';
import { dismissNotice, type Notice, showNotice } from '../ui/notices.js';
import { WorkerClient } from '../workers/worker-client.js';
import { pieceColours } from './colours.js';
import { checkIsWhole, decode } from './decode.js';
import { emptyBoard } from './mends.js';
import type { ReaderApi } from './reader-worker.js';

/** One undo step. */
export interface ReviewStep {
  box: Box;
  board: SeenBoard;
  state: 'reading' | 'sure' | 'unsure' | 'no-board' | 'mended';
  /** Why it is unsure. */
  doubts?: string[];
  /** The user has set the rows and columns, so the reader may no longer choose them. */
  counted: boolean;
}

export interface Review {
  url: string;
  pixels: Pixels;
  current: ReviewStep;
  past: readonly ReviewStep[];
}

const USUAL_SIDE = 6;

export const review = signal<Review | undefined>(undefined);

const reader = new WorkerClient<ReaderApi>(
  () => new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' }),
);

const WAY_BACK: Notice = {
  text: 'Your changes to the picture’s board were not used.',
  problem: true,
  action: { name: 'Back to it', run: () => (dialog.value = 'picture') },
};

/** Of two pictures that are on their way in, the later one opens. */
let newest: File | undefined;

function record(current: ReviewStep): void {
  const now = review.peek();
  // A step that was still being read is nothing to go back to.
  if (now)
    review.value = {
      ...now,
      current,
      past: now.current.state === 'reading' ? now.past : [...now.past, now.current],
    };
}

/** Fills in the step on show, unless another has taken its place by then. */
async function read(hints: PictureHints): Promise<void> {
  const asked = review.peek();
  if (!asked) return;
  const isWanted = (): boolean => review.peek()?.current === asked.current;
  reader.dismiss();
  try {
    const found = await reader.call((api) => api.findBoard(asked.pixels, hints));
    if (!isWanted()) return;
    reader.dismiss();
    if (!found) return record({ ...asked.current, state: 'no-board' });
    record({
      ...asked.current,
      box: found.box,
      board: found.board,
      state: found.doubts.length === 0 ? 'sure' : 'unsure',
      doubts: found.doubts,
    });
  } catch (error) {
    if (!isWanted()) return;
    record({ ...asked.current, state: 'no-board' });
    showFailure('The picture could not be read.', error);
  }
}

/** Throws if the file cannot be shown. */
export async function openPicture(file: File): Promise<void> {
  newest = file;
  await checkIsWhole(file);
  const url = URL.createObjectURL(file);
  const pixels = await decode(url).catch((error: unknown) => {
    URL.revokeObjectURL(url);
    throw error;
  });
  if (newest !== file) return URL.revokeObjectURL(url);
  const abandoned = review.peek();
  if (abandoned) URL.revokeObjectURL(abandoned.url);
  dismissNotice(WAY_BACK);

  const [x, y, reach] = [pixels.width / 2, pixels.height / 2, 0.4 * Math.min(pixels.width, pixels.height)];
  const box: Box = [x - reach, y - reach, x + reach, y + reach];
  const current: ReviewStep = {
    box,
    board: emptyBoard(USUAL_SIDE, USUAL_SIDE),
    state: 'reading',
    counted: false,
  };
  review.value = { url, pixels, current, past: [] };
  dialog.value = 'picture';
  await read({});
}

/** Reads the board again, in another box or with other rows and columns. */
export function regrid(change: PictureHints): void {
  const before = review.peek()?.current;
  if (!before) return;
  const { grid } = before.board;
  const { box = before.box, rows = grid.length, columns = grid[0].length } = change;
  const counted = before.counted || !change.box;
  record({ box, board: emptyBoard(rows, columns), state: 'reading', counted });
  void read(counted ? { box, rows, columns } : { box });
}

export function mend(change: (board: SeenBoard) => SeenBoard): void {
  const current = review.peek()?.current;
  if (!current || current.state === 'reading') return;
  const board = change(current.board);
  if (board !== current.board) record({ ...current, board, state: 'mended' });
}

export function undoMend(): void {
  const now = review.peek();
  const current = now?.past.at(-1);
  if (now && current) review.value = { ...now, current, past: now.past.slice(0, -1) };
}

/** Opens the reading: ready for a hint, or in the editor with the picture to trace. */
export function accept(mode: 'play' | 'edit'): void {
  const now = review.peek();
  if (!now) return;
  const { url, pixels, current } = now;
  review.value = undefined;
  openWork({
    ...brought(drawingOfPlan(planOfSeenBoard(current.board))),
    mode,
    hidden: 'route',
    colours: pieceColours(pixels, current.box, current.board.grid),
    tracing: { url, width: pixels.width, height: pixels.height, box: current.box, shown: mode === 'edit' },
  });
}

/** For when the dialog closes: a stray tap beside it must not cost the user their mending. */
export function offerReturn(): void {
  if (review.peek()?.past.length) showNotice(WAY_BACK);
}
