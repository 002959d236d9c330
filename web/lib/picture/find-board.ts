import { readBlocks } from './blocks/read-blocks.js';
import type { FoundBoard } from './seen-board.js';
import { readTiles } from './tiles/read-tiles.js';
import type { PictureHints, Pixels } from './types.js';

/**
 * Tiles are tried first. A full set of numbers does not arise by chance, whereas any tiles could be read as small
 * blocks.
 */
export function findBoard(image: Pixels, hints: PictureHints): FoundBoard | undefined {
  if (hints.game === 'tiles') return readTiles(image, hints);
  return (hints.game ? undefined : readTiles(image, hints)) ?? readBlocks(image, hints);
}
