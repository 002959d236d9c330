import { checkPictureSize, type Pixels } from '../../lib/internal.js';
import { openReadableCanvas } from '../ui/canvas.js';

/** Finer detail than this tells the reader nothing, and a phone's canvas may not hold it. */
const MOST_PIXELS = 2_000_000;
const DAMAGED = 'It is damaged, or of a kind that this browser cannot show. PNG and JPEG work everywhere.';

/** A PNG ends with a chunk of this name. A browser shows one that lacks it, without its last rows and without a word. */
export async function checkIsWhole(file: Blob): Promise<void> {
  const text = new TextDecoder('latin1').decode(await file.arrayBuffer());
  if (text.startsWith('PNG', 1) && !text.includes('IEND'))
    throw new Error('It is cut off, so a part of the board may be missing.');
}

/** Gives the picture at an address as pixels, turned upright and shrunk if it is large. */
export async function decode(url: string): Promise<Pixels> {
  const image = new Image();
  // Its size is known before the work of decoding it.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(DAMAGED));
    image.src = url;
  });
  const { naturalWidth, naturalHeight } = image;
  checkPictureSize(naturalWidth, naturalHeight);
  await image.decode().catch((cause: unknown) => Promise.reject(new Error(DAMAGED, { cause })));

  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (naturalWidth * naturalHeight)));
  const [width, height] = [naturalWidth, naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
  const context = openReadableCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
