import { themed } from '../../themed.js';

export const PALETTES = themed((byTheme) => ({
  ground: byTheme('#fffdf8', '#120f0d'),
  /** For positions from which no goal can be reached, and those that A* passes over. */
  muted: byTheme('#b9aa93', '#6c5e4f'),
  /** For positions that a sweep has not reached. */
  faint: byTheme('#ebe3d4', '#2c2620'),
  goal: byTheme('#12876a', '#6ff0bf'),
  here: byTheme('#1f63b5', '#8cbcff'),
  /** The colours from nearest the goal to furthest. Lightness changes steadily, so the order is clear without hue. */
  ramp: byTheme(
    ['#e8a014', '#e86830', '#c83460', '#802c96', '#26328c'],
    ['#ffe06e', '#ff9c54', '#f06082', '#b060e6', '#5474fa'],
  ),
}));

export type Palette = typeof PALETTES.light;
