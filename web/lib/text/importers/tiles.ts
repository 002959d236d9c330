// Numbered tiles, however their blank is written, and single letters that may be tiles.
import { shop } from '../../games/shop.js';
import {
  chooseOrders,
  numberOn,
  ORDER_WORDS,
  TILE_ORDERS,
  tileGoal,
  type TileOrder,
  tiles as game,
} from '../../games/tiles.js';
import { findCells, foldInto } from '../../model/grid.js';
import type { Grid } from '../../model/shop/types.js';
import { FIFTEEN_FORM } from '../grid/forms.js';
import { errorAt, type Span } from '../source/span.js';
import { tidyCell } from '../tidy/cell.js';
import type { ParsedText, Table } from '../tidy/parsed-text.js';
import { expectedAnswer } from '../tidy/settings.js';
import { draw, foldedSquare } from './drawing.js';
import { gamePlan } from './game-plan.js';
import type { GridImporter, Interpretation } from './importer.js';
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
  const cells = table.rows.flat();
  if (!isNamed && (settings.sofa || settings.door || !cells.some(({ text }) => /\d/.test(text)))) return [];
  const hasGoal = Boolean(parsed.goal ?? settings.goal);
  const whole = foldedSquare(table);
  const layouts = [whole, ...(hasGoal ? [] : [withoutMargin(whole)]), ...afterLead(table)];
  const rows = layouts.find(
    (layout) => game.fit(gridOf(layout)) === 'exact' && !(table.isFlat && layout.length === 1),
  );
  if (rows) return interpret(parsed, rows, isNamed);

  // Numbers with a slip are claimed too, to have the slip named.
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
  const slips = cells.length - new Set(numbers.filter((number) => number < cells.length)).size;
  const hasSlip =
    !hasGoal &&
    slips <= Math.min(2, cells.length / 4) &&
    !cells.some(({ text }) => text.toUpperCase() === 'A');
  return isNamed || isRun || hasSlip ? interpret(parsed, whole, true) : [];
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
  const found = gamePlan(
    shop,
    parsed,
    draw(parsed, rows, marks),
    () => 'letters in order with the blank last',
    { goal },
  );
  const fit = (parsed.settings.count ?? parsed.settings.sofa) ? 'possible' : 'ambiguous';
  return [{ ...found, name: 'lettered-tiles', summary: found.summary.replace(shop.title, game.title), fit }];
};

/** How the blank is written, unless it is as floor. Some programs write it as the highest number. */
function blanksOf(rows: Span[][]): string[] {
  const texts = rows.flat().map(({ text }) => text);
  const hasBlank = texts.some((text) => tidyCell(text) === '.' || OTHER_BLANKS.includes(text));
  return hasBlank || texts.length < 4 ? OTHER_BLANKS : [String(texts.length)];
}

function gridOf(rows: Span[][]): Grid {
  const blanks = blanksOf(rows);
  return rows.map((row) => row.map(({ text }) => (blanks.includes(text) ? '.' : (tidyCell(text) ?? text))));
}

/** Drops the rows and columns of empty cells around a spreadsheet's range. */
function withoutMargin(rows: Span[][]): Span[][] {
  const filled = findCells(rows, ({ text }) => text !== '');
  if (filled.length === 0) return rows;
  const columns = filled.map(({ column }) => column);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return rows
    .slice(filled[0].row, filled[filled.length - 1].row + 1)
    .map((row) => row.slice(left, right + 1));
}

/** A run without the size or the number of the case that leads it. */
function afterLead({ rows: [cells], isFlat }: Table): Span[][][] {
  if (!isFlat) return [];
  const [first, second] = cells.map(({ text }) => Number(text));
  const side = Math.sqrt(cells.length - 1);
  return [
    ...(side > 2 && Number.isInteger(side) && Number.isInteger(first)
      ? [foldInto(cells.slice(1), side)]
      : []),
    ...(first > 1 && second > 1 && first * second === cells.length - 2
      ? [foldInto(cells.slice(2), second)]
      : []),
  ];
}

/** `isSettled` says that the blank is last unless a goal is written. */
function interpret(parsed: ParsedText, rows: Span[][], isSettled: boolean): Interpretation[] {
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
    if (!mayBeTwoPlans || TILE_ORDERS.some((order) => String(tileGoal(grid, order)) === String(goal)))
      return [written];
    // In a file, such lines are a puzzle each.
    const alone = inOrder('blank-last', { ...drawing, goal: undefined });
    return [
      written,
      { ...alone, name: 'tiles-first-line', summary: `${alone.summary}, the first line alone`, fit: 'exact' },
    ];
  }
  const isCustomary = isSettled || table.form === FIFTEEN_FORM || Math.min(rows.length, rows[0].length) === 1;
  if (isCustomary)
    return TILE_ORDERS.map((order) => ({
      ...inOrder(order),
      fit: order === 'blank-last' ? 'exact' : 'none',
    }));
  return chooseOrders(grid, expectedAnswer(settings)).map(({ order, fit }) => ({ ...inOrder(order), fit }));
}
