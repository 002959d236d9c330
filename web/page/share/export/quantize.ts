import type { Palette } from 'gifenc/src/index.js';

/** The squared distance from black to white. */
const WORST_ERROR = 3 * 255 ** 2;

export const channelsOf = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Chooses at most `most` of the images' own colours. Each is the colour whose pixels have the greatest error so far. A
 * board is mostly flat colours, and this keeps them exact.
 */
export function quantize(images: readonly Uint32Array[], most: number): Palette {
  const counts = new Map<number, number>();
  for (const image of images) for (const pixel of image) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts].map(([pixel, count]) => ({
    rgb: channelsOf(pixel),
    count,
    error: count * WORST_ERROR,
  }));

  const palette: Palette = [];
  while (palette.length < Math.min(most, colours.length)) {
    const [red, green, blue] = colours.reduce((worst, other) =>
      other.error > worst.error ? other : worst,
    ).rgb;
    palette.push([red, green, blue]);
    for (const colour of colours) {
      const { rgb, count, error } = colour;
      colour.error = Math.min(
        error,
        count * ((rgb[0] - red) ** 2 + (rgb[1] - green) ** 2 + (rgb[2] - blue) ** 2),
      );
    }
  }
  return palette;
}
