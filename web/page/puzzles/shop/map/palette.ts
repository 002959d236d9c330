import type { Theme } from '../../../session/puzzle.js';

type Rgb = [number, number, number];

export interface Palette {
  ground: string;
  ink: string;
  /** For positions from which no goal can be reached, and those that A* passes over. */
  muted: string;
  /** For those that a sweep has not come to. */
  faint: string;
  goal: string;
  here: string;
  /** From next to the goal to furthest from it. Lightness changes one way throughout, so it reads without hue. */
  ramp: Rgb[];
}

export const PALETTES: Record<Theme, Palette> = {
  light: {
    ground: '#fffdf8',
    ink: '#2e241c',
    muted: '#b9aa93',
    faint: '#ebe3d4',
    goal: '#12876a',
    here: '#1f63b5',
    ramp: [
      [232, 160, 20],
      [232, 104, 48],
      [200, 52, 96],
      [128, 44, 150],
      [38, 50, 140],
    ],
  },
  dark: {
    ground: '#120f0d',
    ink: '#fffaf0',
    muted: '#6c5e4f',
    faint: '#2c2620',
    goal: '#6ff0bf',
    here: '#8cbcff',
    ramp: [
      [255, 224, 110],
      [255, 156, 84],
      [240, 96, 130],
      [176, 96, 230],
      [84, 116, 250],
    ],
  },
};

/** `share` runs from 0 to 1. */
export function colourAt({ ramp }: Palette, share: number): string {
  const place = share * (ramp.length - 1);
  const index = Math.min(Math.floor(place), ramp.length - 2);
  const mixed = ramp[index].map((from, channel) =>
    Math.round(from + (ramp[index + 1][channel] - from) * (place - index)),
  );
  return `rgb(${mixed.join(' ')})`;
}
