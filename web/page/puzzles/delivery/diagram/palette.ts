import type { Theme } from '../../../session/puzzle.js';

const LIGHT = {
  border: '#4b3a2e',
  ground: '#eeead0',
  groundShade: '#e7e3c4',
  water: '#a3c3d1',
  shore: '#6c94a8',
  ripple: '#dcebf0',
  shadow: '#3a2410',
  ink: '#2e241c',
  quiet: '#6b5d4e',
  paper: '#fffaf0',
  good: '#35634c',
  box: { front: '#d2ad7b', flap: '#e4c89c', inside: '#5c4227', edge: '#7d5a32', ink: '#4a3218' },
  cargo: { fill: '#d23540', edge: '#84141f', ribbon: '#ffe9d2', trail: '#c62b38' },
  courier: { coat: '#33506f', legs: '#26313f', skin: '#e2ab80', outline: '#fffaf0' },
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  border: '#75604d',
  ground: '#2e2d21',
  groundShade: '#343225',
  water: '#27465a',
  shore: '#57839c',
  ripple: '#5f8aa2',
  shadow: '#000000',
  ink: '#f7efe2',
  quiet: '#b3a593',
  paper: '#1d1814',
  good: '#a4d0b3',
  box: { front: '#8a6b44', flap: '#a3835a', inside: '#21170d', edge: '#c9a878', ink: '#fff3df' },
  cargo: { fill: '#dc3f47', edge: '#f58b82', ribbon: '#ffe9d2', trail: '#ea5a5c' },
  courier: { coat: '#8fb4de', legs: '#c5d2e2', skin: '#e2ab80', outline: '#1d1814' },
};

export const PALETTES: Record<Theme, Palette> = { light: LIGHT, dark: DARK };
