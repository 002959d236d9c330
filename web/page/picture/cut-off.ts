// A browser shows a picture file that is cut off without its last rows, and reports no error.

const JPEG = { start: '\xff\xd8', startOfScan: 0xda, end: '\xff\xd9' };

/** The segments before the pixels are skipped by their lengths, since one may hold a thumbnail with an end of its own. */
function jpegLacksEnd(bytes: Uint8Array, has: (text: string, from: number) => boolean): boolean {
  let at = JPEG.start.length;
  while (bytes[at] === 0xff && bytes[at + 1] !== JPEG.startOfScan)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  return !has(JPEG.end, at);
}

/** Checks PNG, JPEG, GIF, WebP and BMP. A browser itself refuses a truncated file of any other format. */
export function isCutOff(bytes: Uint8Array): boolean {
  const isAt = (text: string, at: number): boolean =>
    bytes[at] === text.charCodeAt(0) &&
    [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
  const has = (text: string, from: number): boolean => bytes.findLastIndex((_, at) => isAt(text, at)) >= from;
  const lengthAt = (at: number): number =>
    bytes.subarray(at, at + 4).reduceRight((sum, byte) => sum * 256 + byte, 0);

  if (isAt('\x89PNG', 0)) return !has('\0\0\0\0IEND', 0);
  if (isAt(JPEG.start, 0)) return jpegLacksEnd(bytes, has);
  // Some programs pad a GIF with zeros after its end.
  if (isAt('GIF8', 0)) return !isAt('\0;', bytes.findLastIndex((byte) => byte !== 0) - 1);
  if (isAt('RIFF', 0)) return bytes.length < 8 + lengthAt(4);
  return isAt('BM', 0) && bytes.length < lengthAt(2);
}
