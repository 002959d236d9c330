import { checkPictureSize, type Pixels } from '../../lib/internal.js';
import { openReadableCanvas } from '../ui/canvas.js';
import { isCutOff } from './cut-off.js';

/** Finer detail than this tells the reader nothing, and a phone's canvas may not hold it. */
const MOST_PIXELS = 2_000_000;
const DAMAGED = 'It is damaged, or of a kind that this browser cannot show. PNG and JPEG work everywhere.';

async function load(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  // The image's size is known before it is decoded, so an oversized one is refused cheaply.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(DAMAGED));
    image.src = url;
  });
  checkPictureSize(image.naturalWidth, image.naturalHeight);
  await image.decode().catch((cause: unknown) => Promise.reject(new Error(DAMAGED, { cause })));
  return image;
}

/** Gives a picture file's pixels, on white, turned upright and shrunk if there are many. Throws if it is not whole. */
export async function decode(file: Blob): Promise<Pixels> {
  if (isCutOff(new Uint8Array(await file.arrayBuffer())))
    throw new Error('It is cut off, so a part of the board may be missing.');
  const url = URL.createObjectURL(file);
  const image = await load(url).finally(() => URL.revokeObjectURL(url));

  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (naturalWidth * naturalHeight)));
  const [width, height] = [naturalWidth, naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
  const context = openReadableCanvas(width, height);
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
