import type { Theme } from '../../../session/puzzle.js';
import type { Badge } from '../badges.js';
import { isNumber } from '../../../board/geometry.js';

export interface Paint {
  fill: string;
  edge: string;
  /** The colour of its label, for a fill on which the palette's own ink might not show. */
  ink?: string;
}

const LIGHT = {
  floor: '#f3e8d3',
  floorShade: '#eee0c6',
  ice: { floor: '#dff0f8', floorShade: '#d2e8f4', wall: '#33495c', mortar: '#526b80', glint: '#ffffff' },
  partition: '#2f261f',
  wall: '#4b3a2e',
  mortar: '#665243',
  shadow: '#3a2410',
  ink: '#2e241c',
  paper: '#fffaf0',
  exit: '#35634c',
  exitFloor: '#dbe3cb',
  gate: '#8b6f4a',
  sofa: {
    frame: '#b3202f',
    edge: '#84141f',
    back: '#d23540',
    seat: '#e0494c',
    seam: '#f58b82',
    pillow: '#fdeedb',
    pillowInk: '#b3202f',
    ink: '#ffffff',
  },
  paints: [
    { fill: '#cfae84', edge: '#8f6c42' },
    { fill: '#a9b7a0', edge: '#66785d' },
    { fill: '#a8b6c2', edge: '#61768a' },
    { fill: '#c09b84', edge: '#835a42' },
    { fill: '#dcc88f', edge: '#94803f' },
    { fill: '#bba9b6', edge: '#7d6577' },
    { fill: '#9fb8b4', edge: '#587a75' },
    { fill: '#c4bcae', edge: '#7d7464' },
  ] as Paint[],
  plain: { fill: '#cfc6b6', edge: '#857b69' },
  // In the order of `MARKS`. Each has a contrast of 4.5 or more with `ink`.
  badges: [
    { fill: '#74aef0', edge: '#2b62a8' },
    { fill: '#f5cd47', edge: '#9c7a0c' },
    { fill: '#78c272', edge: '#357a33' },
    { fill: '#b896e8', edge: '#6f47ad' },
    { fill: '#f0776e', edge: '#a62f2a' },
    { fill: '#5cc9c6', edge: '#1c7d7b' },
    { fill: '#f7a04f', edge: '#a85a10' },
    { fill: '#f6a9cf', edge: '#ad4f80' },
  ] as Paint[],
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  floor: '#2d2620',
  floorShade: '#322a23',
  ice: { floor: '#182a38', floorShade: '#1c3141', wall: '#5d7a91', mortar: '#465f73', glint: '#3b5c75' },
  partition: '#d9cfc0',
  wall: '#75604d',
  mortar: '#5b4a3b',
  shadow: '#000000',
  ink: '#f7efe2',
  paper: '#1d1814',
  exit: '#a4d0b3',
  exitFloor: '#2c3a2f',
  gate: '#c3a577',
  sofa: {
    frame: '#ad2330',
    edge: '#f0746f',
    back: '#cc3540',
    seat: '#dc474b',
    seam: '#f58b82',
    pillow: '#fdeedb',
    pillowInk: '#ad2330',
    ink: '#ffffff',
  },
  paints: [
    { fill: '#735b3e', edge: '#ab8c64' },
    { fill: '#52614b', edge: '#87997e' },
    { fill: '#4d5d6c', edge: '#8295a8' },
    { fill: '#705142', edge: '#a8826d' },
    { fill: '#6f653c', edge: '#a89b64' },
    { fill: '#635160', edge: '#9a8496' },
    { fill: '#466260', edge: '#7a9c98' },
    { fill: '#5f5a52', edge: '#989184' },
  ],
  plain: { fill: '#524c45', edge: '#8a8276' },
  badges: [
    { fill: '#2660ad', edge: '#82b4f2' },
    { fill: '#82680a', edge: '#f2cd50' },
    { fill: '#2a7232', edge: '#84cc80' },
    { fill: '#6e45b0', edge: '#bfa0ee' },
    { fill: '#ad2f2c', edge: '#f2867e' },
    { fill: '#0f7073', edge: '#62d0cd' },
    { fill: '#a34e0c', edge: '#f7a85e' },
    { fill: '#a83a74', edge: '#f5a3cc' },
  ],
};

export const PALETTES: Record<Theme, Palette> = { light: LIGHT, dark: DARK };

export function withIce(palette: Palette): Palette {
  return { ...palette, ...palette.ice };
}

/** The exit and the goals swap light for dark once they are reached. */
export function litUp(palette: Palette): Palette {
  return { ...palette, exit: palette.exitFloor, exitFloor: palette.exit };
}

/** A piece's paint does not depend on the other pieces. Numbered tiles alternate, as in the old wooden sets. */
export function paintOf(label: string, { paints }: Palette): Paint {
  if (isNumber(label)) return paints[Number(label) % 2 === 0 ? 0 : 4];
  let sum = 0;
  for (let index = 0; index < label.length; index++) sum += label.charCodeAt(index);
  return paints[(sum + 6) % paints.length];
}

export function badgePaint(badge: Badge, { badges }: Palette): Paint {
  return badges[badge % badges.length];
}

/** `share` of the way from a colour such as `#74aef0` to white. */
function lightened(colour: string, share: number): string {
  return colour.replace(/\w\w/g, (digits) => {
    const level = Number.parseInt(digits, 16);
    return Math.round(level + (255 - level) * share)
      .toString(16)
      .padStart(2, '0');
  });
}

/** The palette with its sofa covered in another colour. */
export function withSofaColour(palette: Palette, { fill, edge }: Paint): Palette {
  const cover = { frame: fill, edge, back: lightened(fill, 0.14), seat: lightened(fill, 0.26), seam: edge };
  return { ...palette, sofa: { ...palette.sofa, ...cover, pillowInk: LIGHT.ink, ink: palette.ink } };
}

/** For a piece of any colour, with the ink that shows best on it. */
export function paintOfColour(fill: string): Paint {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(fill.slice(at, at + 2), 16) / 255) ** 2.2);
  const isLight = 0.21 * red + 0.72 * green + 0.07 * blue > 0.18;
  const ink = isLight ? '#000000' : '#ffffff';
  return { fill, ink, edge: `color-mix(in srgb, ${fill} 60%, ${ink})` };
}
