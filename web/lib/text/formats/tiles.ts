// The 8-puzzle and its kin: the numbers 1 to n, and one blank.
import { foldInto } from '../../model/grid.js';
import { findTileBlank, findTileFault } from '../../model/shop/tiles.js';
import type { Grid } from '../../model/shop/types.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { CELLS_READ, isCellLike } from '../grid/cells.js';
import { tidyCell } from '../grid/tidy-cell.js';
import { FIFTEEN_FORM } from '../grid/one-line.js';
import { withoutMargin } from '../grid/table.js';
import type { Sheet } from '../sheet.js';
import { shopDraft } from '../shop/draft.js';
import { draw, foldedSquare } from '../shop/drawing.js';
import { haveSameParity, manhattanDistance, tileGoals } from '../shop/tile-goals.js';
import { errorAt, type Span } from '../span.js';

const OTHER_BLANK = /^(?:[xXbB*@□⬜⬛]|-1)$/;
const SMALLEST_RUN = 9;
/** How many times nearer than the others a goal must be to outweigh both custom and parity. */
const MUCH_NEARER = 4;

export const tiles: GridFormat = (sheet) => {
  const { table, settings } = sheet;
  if (
    table.rows[0].length >= CELLS_READ ||
    !table.rows.some((row) => row.some(({ text }) => /\d/.test(text)))
  )
    return [];
  const hasOwnGoal = Boolean(sheet.goal ?? settings.goal ?? settings.sofa ?? settings.door);
  if (settings.puzzle && (settings.sofa ?? settings.door) && !sheet.goal) return [];
  const whole = foldedSquare(table);
  const layouts = [
    whole,
    ...(hasOwnGoal ? [] : [withoutMargin(whole)]),
    ...(table.isFlat ? afterLead(table.rows[0]) : []),
  ];
  if (!hasOwnGoal && table.isFlat) checkRunIsWhole(table.rows[0]);
  // A run that leads with its size also holds every number once where that size is the number that it lacks.
  for (const rows of layouts.toSorted((a, b) => Number(a.length === 1) - Number(b.length === 1))) {
    const blank = blankOf(rows);
    if (blank === undefined) continue;
    const isLiteral = isUsualBlank(blank) && rows.flat().length >= withoutMargin(whole).flat().length;
    if (isLiteral || !(settings.sofa ?? settings.door)) return draftsOf(sheet, rows, blank, isLiteral);
  }
  // An ordinary grid with a slip is left to be an unfinished shop, whose fault is the same.
  const isOrdinary =
    settings.puzzle ?? (!table.isFlat && !whole.flat().some(({ text }) => /^[x*]$/i.test(text)));
  const fault =
    hasOwnGoal || isOrdinary
      ? undefined
      : findTileFault(gridOf(whole, (text) => OTHER_BLANK.test(text) && !/b/i.test(text)));
  const [cell] = fault?.cells ?? [];
  if (fault && cell && whole.flat().every(({ text }) => isCellLike(text) && !/^a$/i.test(text)))
    throw errorAt(whole[cell.row][cell.column], fault.code, fault.message, fault.cells);
  return [];
};

function isUsualBlank(text: string): boolean {
  return tidyCell(text) === '.' || /^0+$/.test(text);
}

function gridOf(rows: Span[][], isBlank: (text: string) => boolean): Grid {
  return rows.map((row) => row.map(({ text }) => (isBlank(text) ? '.' : (tidyCell(text) ?? text))));
}

/** How the blank is written, if the cells are tiles. Some programs write it as the highest number. */
function blankOf(rows: Span[][]): string | undefined {
  const texts = rows.flat().map(({ text }) => text);
  const other =
    texts.length > 3 ? (texts.find((text) => OTHER_BLANK.test(text)) ?? String(texts.length)) : undefined;
  const blank = texts.find(isUsualBlank) ?? other;
  return findTileBlank(gridOf(rows, (text) => text === blank)) ? blank : undefined;
}

/** A run without the size or the number of the case that leads it. */
function afterLead(cells: Span[]): Span[][][] {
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

/** A square that lost one number must not pass for a row of tiles. */
function checkRunIsWhole(cells: Span[]): void {
  const size = cells.length + 1;
  const side = Math.sqrt(size);
  if (size < SMALLEST_RUN || !Number.isInteger(side)) return;
  const numbers = new Set(
    cells.map(({ text }) => (isUsualBlank(text) || OTHER_BLANK.test(text) ? 0 : Number(text))),
  );
  const missing = Array.from({ length: size }, (_, number) => number).filter(
    (number) => !numbers.has(number),
  );
  if (missing.length > 1) return;
  const message = `This looks like tiles of ${side} by ${side}, but ${missing[0] || 'the blank'} is missing.`;
  throw errorAt(cells[cells.length - 1], 'bad-tiles', message);
}

function draftsOf(sheet: Sheet, rows: Span[][], blank: string, isLiteral: boolean): Draft[] {
  const drawing = draw(sheet, rows, new Map([blank, '0', '00', '000'].map((mark) => [mark, '.'])));
  const [height, width] = [rows.length, rows[0].length];
  const labels = drawing.grid.flat();
  const start = labels.map((label) => Number(label) || 0);
  const hasWrittenGoal = Boolean(sheet.goal ?? sheet.settings.goal ?? sheet.settings.door);
  const goals = tileGoals(height, width).slice(
    0,
    hasWrittenGoal || Math.min(height, width) === 1 ? 1 : undefined,
  );
  const distances = goals.map(({ numbers }) => manhattanDistance(start, numbers, width));
  const [nearest, next] = distances.toSorted((first, second) => first - second);

  const likelihoodOf = (index: number) => {
    const isCustomary = index === 0;
    if (goals.length === 1 || sheet.table.form === FIFTEEN_FORM)
      return isCustomary ? LIKELIHOOD.certain : LIKELIHOOD.onRequest;
    const isMuchNearer = distances[index] === nearest && nearest > 0 && nearest * MUCH_NEARER <= next;
    if (isCustomary && sheet.settings.returns) return LIKELIHOOD.certain;
    if (distances[index] > 0 && haveSameParity(start, goals[index].numbers, width)) {
      if (isMuchNearer) return LIKELIHOOD.certain * 0.9;
      // Of the others, the nearer comes first.
      return isCustomary ? LIKELIHOOD.likely : LIKELIHOOD.possible + 0.1 / (distances[index] + index / 4);
    }
    return isCustomary ? (isMuchNearer ? LIKELIHOOD.likely : LIKELIHOOD.doubtful) : LIKELIHOOD.onRequest;
  };
  return goals.map(({ name, words, numbers }, index) =>
    shopDraft(sheet, drawing, {
      name,
      form: 'Tile puzzle',
      summary: `Tiles: ${hasWrittenGoal ? 'to the goal as given' : words}`,
      likelihood: likelihoodOf(index),
      isLiteral: isLiteral && index === 0,
      rules: {
        goal: foldInto(
          numbers.map((number) => labels[start.indexOf(number)]),
          width,
        ),
      },
      words: [['goal', `tiles ${words}`]],
    }),
  );
}
