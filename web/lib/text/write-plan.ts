import { checkDraft, findFault } from '../model/check-plan.js';
import { foldInto } from '../model/grid.js';
import { LABEL_LISTS } from '../model/shop/check.js';
import { findTileBlank } from '../model/shop/tiles.js';
import type { ShopPlan } from '../model/shop/types.js';
import type { Plan } from '../model/types.js';
import { FACES, SIDE } from './dials.js';
import { isRuler } from './grid/ruler.js';
import { guessKind } from './guess-kind.js';
import type { Key } from './settings.js';
import { writeDoor } from './shop/doors.js';
import { resemblesKlotski } from './shop/klotski-set.js';
import { resemblesLot } from './shop/lot.js';

/** A plan laid out for writing: settings with a value, the grid, and settings with a grid. */
interface Layout {
  settings: [Key, string][];
  grid: string[][];
  grids: [Key, string[][]][];
}

/** Tidy text that reads back as the same puzzle, and as no other. An unfinished drawing is written as it stands. */
export function writePlan(plan: Plan): string {
  checkDraft(plan);
  const { settings, grid, grids } = layOut(plan);
  const title = plan.title?.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  const writeGrid = gridWriter([grid, ...grids.map(([, cells]) => cells)]);
  return [
    ...(title ? [`title: ${title}`] : []),
    ...(plan.kind !== 'shop' || looksLikeAnother(plan) ? [`puzzle: ${plan.kind}`] : []),
    ...settings.map(([key, value]) => `${key}: ${value}`),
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
      return { settings: [['dials', plan.dials]], grid: foldInto(faces, SIDE), grids: [] };
    }
  }
}

function layOutShop(plan: ShopPlan): Layout {
  const { grid, goal, doors = [], alike = [] } = plan;
  const { settings, grids }: Omit<Layout, 'grid'> = { settings: [], grids: [] };
  if (plan.count !== 'pushes') settings.push(['count', plan.count]);
  if (plan.sofa !== 'A') settings.push(['sofa', plan.sofa]);
  if (doors.length > 0) doors.forEach((door) => settings.push(['door', writeDoor(door)]));
  else if (typeof goal !== 'string') grids.push(['goal', goal]);
  // Tiles assume another goal than the top, so there it has to be said.
  else if (goal !== 'top' || findTileBlank(grid)) settings.push(['goal', goal]);
  for (const key of LABEL_LISTS) {
    if (plan[key].length > 0) settings.push([key, plan[key].join(' ')]);
  }
  for (const group of alike) settings.push(['alike', group.join(' ')]);
  if (plan.gates.length > 0) {
    const gates = new Set(plan.gates.map(({ row, column }) => `${row},${column}`));
    grids.push([
      'gates',
      grid.map((cells, row) => cells.map((_, column) => (gates.has(`${row},${column}`) ? '=' : '.'))),
    ]);
  }
  return { settings, grid, grids };
}

/** Whether the text would have another reading unless it named its puzzle. */
function looksLikeAnother(plan: ShopPlan): boolean {
  const { grid } = plan;
  const cells = grid.flat();
  const edges = [grid[0], grid[grid.length - 1], grid.map(([first]) => first)];
  const hasRuler =
    cells.some((cell) => /\d/.test(cell)) &&
    edges.some((edge) => edge.length > 2 && (isRuler(edge) || isRuler(edge.slice(1))));
  const startsWithSize =
    grid.length > 2 &&
    grid[0].length === 2 &&
    grid[0].includes('2') &&
    grid[0].includes(String(grid.length - 1));
  // Without floor, the spaces between long labels could be it.
  const needsSpaces = !cells.includes('.') && cells.some((cell) => cell.length > 1);
  if (guessKind(grid) !== 'shop' || needsSpaces || startsWithSize || (hasRuler && !findTileBlank(grid)))
    return true;
  // A goal settles the matter, and is far cheaper to see.
  const hasGoal = plan.goal !== 'top' || plan.doors?.length || findTileBlank(grid);
  if (hasGoal && !findFault(plan)) return false;
  const hasOtherFloor =
    !cells.includes('.') &&
    (cells.some((cell) => /^(?:0+|O)$/.test(cell)) ||
      (cells.length > 3 && cells.filter((cell) => /\D/.test(cell)).length < 2));
  const isWalled = grid.length > 5 && grid[0].filter((cell) => cell !== '#').length <= 2;
  const isRun = grid.length === 1 && cells.length >= 8;
  return (
    hasOtherFloor || isWalled || isRun || resemblesLot(grid) || resemblesKlotski(grid) || isDrawnTwice(grid)
  );
}

function isDrawnTwice(grid: string[][]): boolean {
  const half = grid.length / 2;
  const piecesIn = (rows: string[][]) =>
    rows
      .flat()
      .filter((cell) => !'.#'.includes(cell))
      .sort()
      .join();
  return (
    Number.isInteger(half) &&
    piecesIn(grid.slice(0, half)) === piecesIn(grid.slice(half)) &&
    new Set(grid.flat()).size > 3
  );
}

/** One style for all of a plan's grids, so that their columns line up. */
function gridWriter(grids: string[][][]): (grid: string[][]) => string {
  const [main] = grids;
  const cellWidth = Math.max(...grids.flat(2).map((cell) => cell.length));
  const areNumbers =
    main.flat().every((cell) => /^[\d.]+$/.test(cell)) && main.flat().some((cell) => cell !== '.');
  // A lone column shows no separator, and a lone row may be taken for all rows on one line.
  const isLine = main.length === 1 || main[0].length === 1;
  if (isLine && (cellWidth > 1 || areNumbers)) return (grid) => JSON.stringify(grid);
  const separator = areNumbers || cellWidth > 1 ? ' ' : '';
  return (grid) => grid.map((row) => row.map((cell) => cell.padStart(cellWidth)).join(separator)).join('\n');
}
