const PROBE = { side: 32, grey: 128 };
/** Some browsers add noise to the lowest bits, which no eye sees. */
const HARMLESS_NOISE = 8;

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('This browser gives no canvas to draw on.');
  return context;
}

function newContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return contextOf(canvas, { willReadFrequently: true });
}

/** A canvas whose pixels are to be read. Throws if the browser scrambles them. */
export function openReadableCanvas(width: number, height: number): CanvasRenderingContext2D {
  const { side, grey } = PROBE;
  const probe = newContext(side, side);
  probe.fillStyle = `rgb(${grey} ${grey} ${grey})`;
  probe.fillRect(0, 0, side, side);
  const channels = probe.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 < 3);
  if (channels.some((value) => Math.abs(value - grey) > HARMLESS_NOISE)) {
    throw new Error(
      'This browser scrambles a page’s images, to prevent fingerprinting. Allow this site to use canvas data, and try again.',
    );
  }
  return newContext(width, height);
}

/** Fills the canvas with an SVG file. */
export async function paintSvg(context: CanvasRenderingContext2D, svg: Blob): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
}

export async function pngOf({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The image is too large for this browser.');
  return png;
}
