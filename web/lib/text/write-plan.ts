import { checkDraft } from '../model/check-plan.js';
import type { Plan } from '../model/types.js';
import { DEFAULT_KIND, guessKind, textOf } from './puzzles.js';

/** Tidy text that reads back as the same puzzle. An unfinished drawing is written as it stands. */
export function writePlan(plan: Plan): string {
  checkDraft(plan);
  const { settings, grid, grids = [], isSpaced } = textOf(plan).layOut(plan);
  const title = plan.title?.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  const writeGrid = gridWriter([grid, ...grids.map(([, cells]) => cells)], isSpaced);
  const needsKind = plan.kind !== DEFAULT_KIND || guessKind(grid) !== DEFAULT_KIND;
  return [
    ...(title ? [`title: ${title}`] : []),
    ...(needsKind ? [`puzzle: ${plan.kind}`] : []),
    ...settings.map(([key, value]) => `${key}: ${value}`),
    writeGrid(grid),
    ...grids.flatMap(([key, cells]) => [`${key}:`, writeGrid(cells)]),
  ].join('\n');
}

/** One style for all of a plan's grids, so that their columns line up. */
function gridWriter(grids: string[][][], isSpaced = false): (grid: string[][]) => string {
  const [main] = grids;
  const cellWidth = Math.max(...grids.flat(2).map((cell) => cell.length));
  const areNumbers =
    main.flat().every((cell) => /^[\d.]+$/.test(cell)) && main.flat().some((cell) => cell !== '.');
  // A lone column shows no separator, and a lone row may be taken for all rows on one line.
  const isLine = main.length === 1 || main[0].length === 1;
  if (isLine && (cellWidth > 1 || areNumbers)) return (grid) => JSON.stringify(grid);
  const separator = isSpaced || areNumbers || cellWidth > 1 ? ' ' : '';
  return (grid) => grid.map((row) => row.map((cell) => cell.padStart(cellWidth)).join(separator)).join('\n');
}
