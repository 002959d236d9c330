import { checkOptions, isWhole, type Rule } from '../checks/options.js';
import { GAME_NAMES } from '../games/index.js';
import { MAX_SHOP_SIDE } from '../model/limits.js';
import { PlanError } from '../model/plan-error.js';
import { oneOf } from '../model/wording.js';
import type { PictureHints, Pixels } from './types.js';

/** The reader does not see partitions, without which a board of robots is another puzzle. */
const READABLE_GAMES = GAME_NAMES.filter((name) => name !== 'robots');

/** Above the 48 or 50 million of a phone camera's full size. */
const MAX_PICTURE_PIXELS = 64_000_000;

export function checkPictureSize(width: number, height: number): void {
  if (width * height <= MAX_PICTURE_PIXELS) return;
  const message = `The picture is ${width} by ${height} pixels, past the limit of ${MAX_PICTURE_PIXELS / 1e6} million.`;
  throw new PlanError('too-large', message);
}

export function checkPixels(image: unknown): asserts image is Pixels {
  const { width, height, data } = Object(image) as Record<string, unknown>;
  if (!isWhole(width, 1) || !isWhole(height, 1) || !ArrayBuffer.isView(data)) {
    throw new PlanError(
      'bad-picture',
      'A picture must be decoded pixels: { width, height, data }, as in ImageData.',
    );
  }
  checkPictureSize(width, height);
  if (data.byteLength !== 4 * width * height) {
    const message = `${width} by ${height} pixels take ${4 * width * height} bytes as RGBA, but the data has ${data.byteLength}.`;
    throw new PlanError('bad-picture', message);
  }
}

function isBoxIn(box: unknown, { width, height }: Pixels): boolean {
  if (!Array.isArray(box) || box.length !== 4 || !box.every(Number.isFinite)) return false;
  const [left, top, right, bottom] = box as number[];
  // A board may be cropped closely, but most of it must be in the picture.
  const isSpan = (from: number, to: number, length: number) =>
    2 * (Math.min(to, length) - Math.max(from, 0)) > Math.abs(to - from);
  return isSpan(left, right, width) && isSpan(top, bottom, height);
}

export function checkHints(hints: PictureHints, image: Pixels): void {
  const side: Rule = [
    `a whole number from 1 to ${MAX_SHOP_SIDE}`,
    (count) => isWhole(count, 1, MAX_SHOP_SIDE),
  ];
  const game: Rule = [oneOf(READABLE_GAMES), (value) => READABLE_GAMES.some((name) => name === value)];
  const box: Rule = [
    '[left, top, right, bottom], in pixels of the picture',
    (value) => isBoxIn(value, image),
  ];
  checkOptions(hints, { game, box, rows: side, columns: side }, 'hint');
}
