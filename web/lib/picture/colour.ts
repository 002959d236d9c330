import { median } from './numbers.js';

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export const WHITE: Colour = [255, 255, 255];

/** The size of a change of colour, in which black to white is 255. Changes of hue count for more than in RGB. */
export function contrast(red: number, green: number, blue: number): number {
  const light = 0.3 * red + 0.55 * green + 0.15 * blue;
  const warm = 0.6 * (red - green);
  const yellow = 0.25 * (red + green) - 0.5 * blue;
  return Math.sqrt(light * light + warm * warm + yellow * yellow);
}

export const distance = (a: Colour, b: Colour): number => contrast(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export function medianColour(colours: readonly Colour[]): Colour {
  const channel = (index: number) => median(colours.map((colour) => colour[index]));
  return [channel(0), channel(1), channel(2)];
}

/** From 0 to 1. Pink counts, and orange and brown hardly do. */
export function redness([red, green, blue]: Colour): number {
  const lead = red - Math.max(green, blue);
  if (lead <= 0) return 0;
  const purity = lead / (red - Math.min(green, blue));
  return Math.min(1, lead / 50) * purity * purity;
}

export const chroma = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);
