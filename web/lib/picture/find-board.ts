import { readBlocks } from './blocks/read-blocks.js';
import type { FoundBoard } from './seen-board.js';
import { readTiles } from './tiles/read-tiles.js';
import type { PictureHints, Pixels } from './types.js';

/** Tiles come first: a full set of numbers does not arise by chance, while any tiles pass for small blocks. */
export function findBoard(image: Pixels, hints: PictureHints): FoundBoard | undefined {
  if (hints.game === 'tiles') return readTiles(image, hints);
  return (hints.game ? undefined : readTiles(image, hints)) ?? readBlocks(image, hints);
}
