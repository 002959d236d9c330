import { themed } from '../../themed.js';
import type { Badge } from '../badges.js';
import { isNumber } from '../../../board/geometry.js';

export interface Paint {
  fill: string;
  edge: string;
  /** The colour of its label, for a fill on which the palette's own ink might not show. */
  ink?: string;
}

export const PALETTES = themed((byTheme) => ({
  floor: byTheme('#f3e8d3', '#2d2620'),
  floorShade: byTheme('#eee0c6', '#322a23'),
  ice: {
    floor: byTheme('#dff0f8', '#182a38'),
    floorShade: byTheme('#d2e8f4', '#1c3141'),
    wall: byTheme('#33495c', '#5d7a91'),
    mortar: byTheme('#526b80', '#465f73'),
    glint: byTheme('#ffffff', '#3b5c75'),
  },
  partition: byTheme('#2f261f', '#d9cfc0'),
  mortar: byTheme('#665243', '#5b4a3b'),
  exit: byTheme('#35634c', '#a4d0b3'),
  exitFloor: byTheme('#dbe3cb', '#2c3a2f'),
  gate: byTheme('#8b6f4a', '#c3a577'),
  sofa: {
    frame: byTheme('#b3202f', '#ad2330'),
    edge: byTheme('#84141f', '#f0746f'),
    back: byTheme('#d23540', '#cc3540'),
    seat: byTheme('#e0494c', '#dc474b'),
    seam: '#f58b82',
    pillow: '#fdeedb',
    pillowInk: byTheme('#b3202f', '#ad2330'),
    ink: '#ffffff',
  },
  paints: [
    { fill: byTheme('#cfae84', '#735b3e'), edge: byTheme('#8f6c42', '#ab8c64') },
    { fill: byTheme('#a9b7a0', '#52614b'), edge: byTheme('#66785d', '#87997e') },
    { fill: byTheme('#a8b6c2', '#4d5d6c'), edge: byTheme('#61768a', '#8295a8') },
    { fill: byTheme('#c09b84', '#705142'), edge: byTheme('#835a42', '#a8826d') },
    { fill: byTheme('#dcc88f', '#6f653c'), edge: byTheme('#94803f', '#a89b64') },
    { fill: byTheme('#bba9b6', '#635160'), edge: byTheme('#7d6577', '#9a8496') },
    { fill: byTheme('#9fb8b4', '#466260'), edge: byTheme('#587a75', '#7a9c98') },
    { fill: byTheme('#c4bcae', '#5f5a52'), edge: byTheme('#7d7464', '#989184') },
  ],
  plain: { fill: byTheme('#cfc6b6', '#524c45'), edge: byTheme('#857b69', '#8a8276') },
  // In the order of `MARKS`. Each has a contrast of 4.5 or more with `ink`.
  badges: [
    { fill: byTheme('#74aef0', '#2660ad'), edge: byTheme('#2b62a8', '#82b4f2') },
    { fill: byTheme('#f5cd47', '#82680a'), edge: byTheme('#9c7a0c', '#f2cd50') },
    { fill: byTheme('#78c272', '#2a7232'), edge: byTheme('#357a33', '#84cc80') },
    { fill: byTheme('#b896e8', '#6e45b0'), edge: byTheme('#6f47ad', '#bfa0ee') },
    { fill: byTheme('#f0776e', '#ad2f2c'), edge: byTheme('#a62f2a', '#f2867e') },
    { fill: byTheme('#5cc9c6', '#0f7073'), edge: byTheme('#1c7d7b', '#62d0cd') },
    { fill: byTheme('#f7a04f', '#a34e0c'), edge: byTheme('#a85a10', '#f7a85e') },
    { fill: byTheme('#f6a9cf', '#a83a74'), edge: byTheme('#ad4f80', '#f5a3cc') },
  ],
}));

export type Palette = typeof PALETTES.light;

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
  return { ...palette, sofa: { ...palette.sofa, ...cover, pillowInk: PALETTES.light.ink, ink: palette.ink } };
}

/** For a piece of any colour, with the ink that shows best on it. */
export function paintOfColour(fill: string): Paint {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(fill.slice(at, at + 2), 16) / 255) ** 2.2);
  const isLight = 0.21 * red + 0.72 * green + 0.07 * blue > 0.18;
  const ink = isLight ? '#000000' : '#ffffff';
  return { fill, ink, edge: `color-mix(in srgb, ${fill} 60%, ${ink})` };
}
