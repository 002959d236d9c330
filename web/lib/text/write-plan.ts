import { checkFields } from '../checks/plan-fields.js';
import { gameOf } from '../games/index.js';
import { shop } from '../games/shop.js';
import { DIALS_IN_ROW, FACES } from '../model/clocks/dials.js';
import { foldInto } from '../model/grid.js';
import { partitionMarks } from '../model/shop/partitions.js';
import { LABEL_LISTS } from '../model/shop/rules.js';
import type { ShopPlan } from '../model/shop/types.js';
import type { Plan } from '../model/types.js';
import type { Key } from './tidy/settings.js';
import { writeDoor } from './tidy/doors.js';

/** A plan laid out for writing: settings with a value, the grid, and settings with a grid. */
interface Layout {
  settings: [Key, string][];
  grid: string[][];
  grids: [Key, string[][]][];
}

/** Writes tidy text that reads back as the same puzzle and no other. An unfinished drawing is written as it stands. */
export function writePlan(plan: Plan): string {
  checkFields(plan);
  const { settings, grid, grids } = layOut(plan);
  const title = plan.title?.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  const puzzle = plan.kind === 'shop' ? gameOf(plan).name : plan.kind;
  const isContestInput =
    puzzle === 'shop' && settings.length + grids.length === 0 && shop.fit(grid) === 'exact';
  const writeGrid = gridWriter([grid, ...grids.map(([, cells]) => cells)]);
  return [
    ...(title ? [`title: ${title}`] : []),
    ...(isContestInput ? [] : [`puzzle: ${puzzle}`]),
    ...settings.map(([key, value]) => `${key}: ${value}`.trimEnd()),
    writeGrid(grid),
    ...grids.flatMap(([key, cells]) => [`${key}:`, writeGrid(cells)]),
  ].join('\n');
}

function layOut(plan: Plan): Layout {
  switch (plan.kind) {
    case 'shop':
      return layOutShop(plan);
    case 'delivery':
      return { settings: [], grid: plan.grid, grids: [] };
    case 'clocks': {
      const faces = plan.quarters.map((quarter) => FACES[plan.dials][quarter]);
      return { settings: [['dials', plan.dials]], grid: foldInto(faces, DIALS_IN_ROW), grids: [] };
    }
  }
}

/** Whatever the game implies is left out. */
function layOutShop(plan: ShopPlan): Layout {
  const { grid, goal, doors = [], alike = [] } = plan;
  const game = gameOf(plan);
  const implied = { ...game.rules(grid, plan.sofa), linked: [] };
  const { settings, grids }: Omit<Layout, 'grid'> = { settings: [], grids: [] };
  if (plan.floor !== implied.floor) settings.push(['floor', plan.floor ?? 'plain']);
  if (plan.count !== (plan.floor ? 'slides' : implied.count)) settings.push(['count', plan.count]);
  if (plan.sofa !== game.rules(grid).sofa) settings.push(['sofa', plan.sofa]);
  for (const door of doors) settings.push(['door', writeDoor(door)]);
  if (doors.length === 0 && String(goal) !== String(implied.goal)) {
    if (typeof goal === 'string') settings.push(['goal', goal]);
    else grids.push(['goal', goal]);
  }
  for (const key of LABEL_LISTS) {
    if (String(plan[key].toSorted()) !== String(implied[key])) settings.push([key, plan[key].join(' ')]);
  }
  for (const group of alike) settings.push(['alike', group.join(' ')]);
  if (plan.gates.length > 0) {
    const marks = grid.map((cells) => cells.map(() => '.'));
    for (const { row, column } of plan.gates) marks[row][column] = '=';
    grids.push(['gates', marks]);
  }
  if (plan.partitions?.length) grids.push(['partitions', partitionMarks(grid, plan.partitions)]);
  return { settings, grid, grids };
}

/** All of a plan's grids are written in one style, so that their columns line up. */
function gridWriter(grids: string[][][]): (grid: string[][]) => string {
  const [main] = grids;
  const cellWidth = Math.max(...grids.flat(2).map((cell) => cell.length));
  const areNumbers =
    main.flat().every((cell) => /^[\d.]+$/.test(cell)) && main.flat().some((cell) => cell !== '.');
  // A single column shows no separator, and a single row could be read as several rows on one line.
  const isLine = main.length === 1 || main[0].length === 1;
  if (isLine && (cellWidth > 1 || areNumbers)) return (grid) => JSON.stringify(grid);
  const separator = areNumbers || cellWidth > 1 ? ' ' : '';
  return (grid) => grid.map((row) => row.map((cell) => cell.padStart(cellWidth)).join(separator)).join('\n');
}
