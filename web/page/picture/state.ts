// The picture in the dialog, and its reading. Nothing is stored until the user accepts it.
import { signal } from '@preact/signals';
import type { ShopPlan } from '../../lib/index.js';
import {
  type FoundBoard,
  GAMES,
  type Lattice,
  type PictureHints,
  type Pixels,
  planOfGame,
  planOfSeenBoard,
} from '../../lib/internal.js';
import { dialog } from '../app/dialogs.js';
import { showFailure } from '../app/failure.js';
import { emptyGrid, sizeOf } from '../board/geometry.js';
import { emptyBoardOf } from '../puzzles/shop/games.js';
import { WorkerClient } from '../workers/worker-client.js';
import { decode } from './decode.js';
import type { ReaderApi } from './reader-worker.js';

export interface OpenPicture {
  url: string;
  pixels: Pixels;
  /** What the user has set. The reader chooses the rest. */
  hints: PictureHints;
  isReading: boolean;
  /** The reading under these hints, if there is one. */
  found?: FoundBoard;
  /** Where a board was last found. The grid stays there while other hints find none. */
  lastFound?: Lattice;
}

/** The share of the picture that the grid covers while no board has been found. */
const FIRST_GRID_SHARE = 0.8;

export const picture = signal<OpenPicture | undefined>(undefined);

const reader = new WorkerClient<ReaderApi>(
  () => new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' }),
);

/** If two pictures are being opened at once, the later one wins. */
let newest: File | undefined;

/** The grid on show. */
export function latticeOf({ pixels: { width, height }, hints, lastFound }: OpenPicture): Lattice {
  const { rows, columns, box } = {
    ...sizeOf(emptyBoardOf(GAMES[hints.game ?? 'rush-hour'])),
    ...lastFound,
    ...hints,
  };
  const cell = FIRST_GRID_SHARE * Math.min(width / columns, height / rows);
  const [left, top] = [(width - columns * cell) / 2, (height - rows * cell) / 2];
  return { rows, columns, box: box ?? [left, top, width - left, height - top] };
}

/**
 * The reading, or else an empty board to trace on. An empty board needs a chosen game, since the rules decide the
 * answer.
 */
export function planOf(shown: OpenPicture): ShopPlan | undefined {
  const { found, hints, isReading } = shown;
  if (found) return planOfSeenBoard(found.board, hints.game);
  const { rows, columns } = latticeOf(shown);
  return hints.game && !isReading ? planOfGame(GAMES[hints.game], emptyGrid(rows, columns)) : undefined;
}

async function read(asked: OpenPicture): Promise<void> {
  picture.value = asked;
  reader.dismiss();
  const isWanted = (): boolean => picture.peek() === asked;
  const found = await reader
    .call((api) => api.findBoard(asked.pixels, asked.hints))
    .catch((error: unknown) => void (isWanted() && showFailure('The picture could not be read.', error)));
  if (!isWanted()) return;
  reader.dismiss();
  const lastFound = found ? { ...sizeOf(found.board), box: found.box } : asked.lastFound;
  picture.value = { ...asked, isReading: false, found, lastFound };
}

/** Reads the picture again, with these hints added to the earlier ones. */
export function readAgain(hints: PictureHints): void {
  const shown = picture.peek();
  if (shown) void read({ ...shown, hints: { ...shown.hints, ...hints }, isReading: true, found: undefined });
}

export function closePicture(): void {
  const shown = picture.peek();
  if (shown) URL.revokeObjectURL(shown.url);
  picture.value = undefined;
}

/** Throws if the file cannot be shown. */
export async function openPicture(file: File): Promise<void> {
  newest = file;
  const pixels = await decode(file);
  if (newest !== file) return;
  closePicture();
  dialog.value = 'picture';
  await read({ url: URL.createObjectURL(file), pixels, hints: {}, isReading: true });
}
