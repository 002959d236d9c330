// Numbered tiles, however their blank is written, and single letters that may be tiles.
import { shop } from '../../games/shop.js';
import {
  chooseOrders,
  isInOrder,
  numberOn,
  ORDER_WORDS,
  TILE_ORDERS,
  tileGoal,
  type TileOrder,
  tiles as game,
} from '../../games/tiles.js';
import { foldInto } from '../../model/grid.js';
import type { Grid } from '../../model/shop/types.js';
import { cropToFilled } from '../grid/cells.js';
import { errorAt, type Span, textsOf } from '../source/span.js';
import { hasSofa, tidyCell } from '../tidy/cell.js';
import { FIFTEEN_FORM, type ParsedText, type Table } from '../tidy/parsed-text.js';
import { expectedAnswer } from '../tidy/settings.js';
import { draw, foldedSquare } from './drawing.js';
import { gamePlan } from './game-plan.js';
import type { GridImporter, ImportedPlan } from './importer.js';
import { findMarks } from './symbols.js';

const READING_NAMES: Record<TileOrder, string> = {
  'blank-last': 'tiles',
  'blank-first': 'tiles-blank-first',
  spiral: 'tiles-spiral',
};
const ALPHABET = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const OTHER_BLANKS = [...'xXbB*@□⬜⬛', '-1', '0', '00', '000'];
/** Runs of these lengths may be Klotski or Rush Hour, with digits for labels. */
const OTHER_GAMES_RUNS = [20, 36];

export const tiles: GridImporter = (parsed, isNamed) => {
  const { table, settings } = parsed;
  const hasDigit = (row: Span[]) => /\d/.test(textsOf(row).join());
  if (!isNamed && (settings.sofa || settings.door || !table.rows.some(hasDigit))) return [];
  const cells = table.rows.flat();
  const hasGoal = Boolean(parsed.goal ?? settings.goal);
  const whole = foldedSquare(table);
  const layouts = [whole, ...(hasGoal ? [] : [cropToFilled(whole)]), ...withoutLeadingNumbers(table)];
  const rows = layouts.find(
    (layout) => game.fit(gridOf(layout)) === 'exact' && !(table.isFlat && layout.length === 1),
  );
  if (rows) return read(parsed, rows, isNamed);

  // Numbers with a typo are also read as tiles, so that the typo is reported.
  const numbers = gridOf(whole).flat().map(numberOn);
  const isRun =
    table.isFlat &&
    cells.length > 3 &&
    !numbers.some(Number.isNaN) &&
    !OTHER_GAMES_RUNS.includes(cells.length);
  if (isRun && whole.length === 1) {
    const message = `Tiles on one line must fill a square, and these are ${cells.length}. Is one missing? If not, put each row on a line of its own.`;
    throw errorAt(cells[0], 'bad-tiles', message);
  }
  const typos = cells.length - new Set(numbers.filter((number) => number < cells.length)).size;
  const hasTypo = !hasGoal && typos <= Math.min(2, cells.length / 4) && !hasSofa(table.rows);
  return isNamed || isRun || hasTypo ? read(parsed, whole, true) : [];
};

/** Single cells with one blank, lettered from A or numbered from 1 with letters after 9. */
export const letteredTiles: GridImporter = (parsed) => {
  const rows = foldedSquare(parsed.table);
  const size = rows.length * rows[0].length;
  if (Math.min(rows.length, rows[0].length) < 2 || size > ALPHABET.length) return [];
  const [marks] = findMarks(rows);
  const labels = rows.flat().map(({ text }) => marks.get(text) ?? tidyCell(text) ?? '?');
  const inOrder = labels.filter((label) => label !== '.').sort();
  const isRun = ['1', 'A'].includes(inOrder[0]) && ALPHABET.includes(inOrder.join(''));
  if (!isRun || inOrder.length !== size - 1 || !inOrder.includes('A')) return [];
  const goal = foldInto([...inOrder, '.'], rows[0].length);
  const describeGoal = () => 'letters in order with the blank last';
  const found = gamePlan(shop, parsed, draw(parsed, rows, marks), describeGoal, { goal });
  const fit = (parsed.settings.count ?? parsed.settings.sofa) ? 'possible' : 'ambiguous';
  return [{ ...found, name: 'lettered-tiles', summary: found.summary.replace(shop.title, game.title), fit }];
};

/** Returns the symbols other than floor that may be the blank. Some programs write it as the highest number. */
function blanksOf(rows: Span[][]): string[] {
  const texts = textsOf(rows.flat());
  const hasBlank = texts.some((text) => tidyCell(text) === '.' || OTHER_BLANKS.includes(text));
  return hasBlank || texts.length < 4 ? OTHER_BLANKS : [String(texts.length)];
}

function gridOf(rows: Span[][]): Grid {
  const blanks = blanksOf(rows);
  return rows.map((row) => row.map(({ text }) => (blanks.includes(text) ? '.' : (tidyCell(text) ?? text))));
}

/** Returns the grids that a flat table gives if it starts with a side, a case's number, or a height and a width. */
function withoutLeadingNumbers({ rows: [cells], isFlat }: Table): Span[][][] {
  if (!isFlat) return [];
  const [first, second] = cells.map(({ text }) => Number(text));
  const side = Math.sqrt(cells.length - 1);
  const grids: Span[][][] = [];
  if (side > 2 && Number.isInteger(side) && Number.isInteger(first))
    grids.push(foldInto(cells.slice(1), side));
  if (first > 1 && second > 1 && first * second === cells.length - 2)
    grids.push(foldInto(cells.slice(2), second));
  return grids;
}

/** With `isSettled`, the blank ends last unless a goal is written. Otherwise rule 4 chooses the goal. */
function read(parsed: ParsedText, rows: Span[][], isSettled: boolean): ImportedPlan[] {
  const { settings, table, mayBeTwoPlans } = parsed;
  const drawing = draw(parsed, rows, new Map(blanksOf(rows).map((blank) => [blank, '.'])));
  const { grid, goal } = drawing;
  const inOrder = (order: TileOrder, from = drawing) => ({
    ...gamePlan(game, parsed, from, () => ORDER_WORDS[order], { goal: tileGoal(grid, order) }),
    name: READING_NAMES[order],
    form: 'Tile puzzle',
  });
  if (goal ?? settings.goal ?? settings.door) {
    const written = { ...inOrder('blank-last'), fit: 'exact' as const };
    if (!mayBeTwoPlans || (goal && isInOrder(goal))) return [written];
    // In a database, each of these two lines would be a puzzle of its own.
    const alone = inOrder('blank-last', { ...drawing, goal: undefined });
    const summary = `${alone.summary}, the first line alone`;
    return [written, { ...alone, name: 'tiles-first-line', summary, fit: 'exact' }];
  }
  const isCustomary = isSettled || table.form === FIFTEEN_FORM || Math.min(rows.length, rows[0].length) === 1;
  const customary = TILE_ORDERS.map(
    (order) => ({ order, fit: order === 'blank-last' ? 'exact' : 'none' }) as const,
  );
  const orders = isCustomary ? customary : chooseOrders(grid, expectedAnswer(settings));
  return orders.map(({ order, fit }) => ({ ...inOrder(order), fit }));
}
