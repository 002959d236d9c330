import type { DeliveryPlan } from '../../../lib/index.js';
import { MAX_MAP_SIDE, type Terrain } from '../../../lib/internal.js';
import { EMPTY_BOARDS, type GalleryEntry, type GallerySection } from '../../session/puzzle.js';

const EMPTY: DeliveryPlan = {
  kind: 'delivery',
  grid: ['S......', '.......', '.......', '.......', '......E'].map((row) => row.split('') as Terrain[]),
};

/** In `rows`, a space ends a row. */
function entry(name: string, cost: number, credit: string, rows: string): GalleryEntry {
  return { name, cost, credit, text: [`title: ${name}`, 'puzzle: delivery', ...rows.split(' ')].join('\n') };
}

/** The largest map there can be: lakes where three waves meet, and a few boxes between them. */
function lakeDistrict(): string {
  const terrainAt = (row: number, column: number): Terrain => {
    if (row === 13 && column === 3) return 'S';
    if (row === 4 && column === 50) return 'E';
    const depth =
      Math.sin(row / 3.1 + column / 9) + Math.sin(column / 2.7 - row / 7) + Math.sin((row + column) / 5.3);
    if (depth > 0.7) return 'W';
    return (row * row * 7 + column * column * 13 + row * column) % 257 === 17 ? 'B' : '.';
  };
  const line = Array.from({ length: MAX_MAP_SIDE }, (_, index) => index);
  return line.map((row) => line.map((column) => terrainAt(row, column)).join('')).join(' ');
}

export const SECTIONS: GallerySection[] = [
  { name: EMPTY_BOARDS, starts: [{ name: 'Delivery map', plan: EMPTY }] },
  {
    name: 'Express Delivery, after CheckiO’s mission',
    entries: [
      entry(
        'Round the pond',
        22,
        'Two boxes spare the long carry',
        'S.B.... ..WWW.. .WWWWW. WWWW... E.B...W',
      ),
      entry(
        'One step back',
        30,
        'The best box lies the wrong way',
        'B.S..WW... WWW..WW.W. .W......W. .WWWWWWWW. .WWWE.B...',
      ),
      entry(
        'The canals',
        36,
        'Which two boxes?',
        'S..W....W..B .W.W.WW.W.W. .WB..W..B.W. .WWWWW.WWWW. ...B.W...... WWWW.WWWW.WW E..W..B.W... .W.WWWW.WWW. .B..........',
      ),
      entry(
        'The island',
        -1,
        'Boxes pass on cargo, not couriers',
        'S..B.WW. ...WWW.E .B.WW.B. ....WWW. .....WWW',
      ),
      entry('The lake district', 113, '64 by 64, the largest size', lakeDistrict()),
    ],
  },
];
