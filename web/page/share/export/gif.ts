import { GIFEncoder, nearestColorIndex, type Palette } from 'gifenc/src/index.js';
import { counted, formatNumber } from '../../session/words.js';
import { openReadableCanvas, paintSvg } from '../../ui/canvas.js';
import { openFigure, type Moment, type ExportedView } from './figure.js';
import { channelsOf, quantize } from './quantize.js';
import { storyboard } from './storyboard.js';

/** The last palette index means "as in the frame before", which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** The frames that the palette is chosen from, as shares of the way through. */
const SAMPLED_AT = [0, 1 / 3, 2 / 3, 1];

function momentAt({ puzzle, plan, steps }: ExportedView, cost: number, at: number): Moment {
  const begun = Math.ceil(at);
  const total = formatNumber(steps.length);
  const caption =
    begun === 0
      ? counted(cost, puzzle.unit(plan))
      : `${formatNumber(begun)} of ${total} · ${puzzle.describeStep(steps[begun - 1], plan, steps.slice(0, begun - 1))}`;
  return { at, caption, upcoming: Number.isInteger(at) ? steps[at] : undefined };
}

/** Turns each frame in turn into palette indexes. */
function indexer(palette: Palette): (pixels: Uint32Array) => Uint8Array {
  const nearest = new Map<number, number>();
  let before: Uint32Array | undefined;
  return (pixels) => {
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let place = 0; place < pixels.length; place++) {
      const pixel = pixels[place];
      if (before?.[place] === pixel) continue;
      let index = nearest.get(pixel);
      if (index === undefined) {
        index = nearestColorIndex(palette, channelsOf(pixel));
        nearest.set(pixel, index);
      }
      indexes[place] = index;
    }
    before = pixels;
    return indexes;
  };
}

/** A looping GIF of all the steps. Each frame awaits its image, which keeps the page responsive. */
export async function makeGif(
  scene: ExportedView,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const frames = storyboard(scene.steps.map((step) => scene.puzzle.pace?.(step) ?? 1));
  const figure = await openFigure(scene, true);
  const { width, height } = figure;
  const context = openReadableCanvas(width, height);
  const pixelsAt = async (at: number) => {
    await paintSvg(context, figure.draw(momentAt(scene, figure.cost, at)));
    signal.throwIfAborted();
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  };

  const samples = [];
  for (const share of SAMPLED_AT)
    samples.push(await pixelsAt(frames[Math.round(share * (frames.length - 1))].at));
  // One palette serves all frames, so that nothing flickers.
  const palette = quantize(samples, UNCHANGED);
  const fullPalette = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette.at(index) ?? [0, 0, 0]);
  const indexesOf = indexer(palette);

  const gif = GIFEncoder();
  for (const [frame, { at, milliseconds }] of frames.entries()) {
    gif.writeFrame(indexesOf(await pixelsAt(at)), width, height, {
      palette: frame === 0 ? fullPalette : undefined,
      delay: milliseconds,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    onProgress((frame + 1) / frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
