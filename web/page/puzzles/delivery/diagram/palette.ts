import { themed } from '../../themed.js';

export const PALETTES = themed((byTheme) => ({
  ground: byTheme('#eeead0', '#2e2d21'),
  groundShade: byTheme('#e7e3c4', '#343225'),
  water: byTheme('#a3c3d1', '#27465a'),
  shore: byTheme('#6c94a8', '#57839c'),
  ripple: byTheme('#dcebf0', '#5f8aa2'),
  quiet: byTheme('#6b5d4e', '#b3a593'),
  box: {
    front: byTheme('#d2ad7b', '#8a6b44'),
    flap: byTheme('#e4c89c', '#a3835a'),
    inside: byTheme('#5c4227', '#21170d'),
    edge: byTheme('#7d5a32', '#c9a878'),
    ink: byTheme('#4a3218', '#fff3df'),
  },
  cargo: {
    fill: byTheme('#d23540', '#dc3f47'),
    edge: byTheme('#84141f', '#f58b82'),
    ribbon: '#ffe9d2',
    trail: byTheme('#c62b38', '#ea5a5c'),
  },
  courier: { coat: byTheme('#33506f', '#8fb4de'), legs: byTheme('#26313f', '#c5d2e2'), skin: '#e2ab80' },
}));

export type Palette = typeof PALETTES.light;
