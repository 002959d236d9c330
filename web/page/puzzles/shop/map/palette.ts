import type { Theme } from '../../../session/puzzle.js';

export interface Palette {
  ground: string;
  ink: string;
  /** For positions from which no goal can be reached, and those that A* passes over. */
  muted: string;
  /** For positions that a sweep has not reached. */
  faint: string;
  goal: string;
  here: string;
  /** The colours from nearest the goal to furthest. Lightness changes steadily, so the order is clear without hue. */
  ramp: string[];
}

export const PALETTES: Record<Theme, Palette> = {
  light: {
    ground: '#fffdf8',
    ink: '#2e241c',
    muted: '#b9aa93',
    faint: '#ebe3d4',
    goal: '#12876a',
    here: '#1f63b5',
    ramp: ['#e8a014', '#e86830', '#c83460', '#802c96', '#26328c'],
  },
  dark: {
    ground: '#120f0d',
    ink: '#fffaf0',
    muted: '#6c5e4f',
    faint: '#2c2620',
    goal: '#6ff0bf',
    here: '#8cbcff',
    ramp: ['#ffe06e', '#ff9c54', '#f06082', '#b060e6', '#5474fa'],
  },
};
