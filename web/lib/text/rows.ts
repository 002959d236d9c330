// The third step of reading: the lines of one grid become rows of cells.
import { foldInto } from '../model/grid.js';
import { gridTooLarge, MAX_MAP_SIDE } from '../model/limits.js';
import { counted, quote } from '../model/wording.js';
import { dropRulesAndBorders } from './borders.js';
import { findSeparator, type Separator, splitAlike } from './cells.js';
import { type Line, without } from './clean.js';
import { separateHeadings } from './headings.js';
import { readLiteral } from './literal.js';
import { findRushHourBoard, splitOneLine } from './one-line.js';
import { severalPlans } from './settings.js';
import { errorAt, placeOf, type Span, trim } from './span.js';
import { checkRectangle, type Table } from './table.js';
import { unwrapRows } from './unwrap.js';

/** The tallest grid, and as many lines of talk around it. */
const MAX_LINES = 2 * MAX_MAP_SIDE;

const FORMS: Record<Separator, string> = {
  '': 'Grid',
  ' ': 'Grid',
  '\t': 'Spreadsheet cells',
  ',': 'CSV',
  ';': 'CSV',
  '|': 'Table',
};

/** The rectangle of cells that the lines hold, or nothing if they are blank. */
export function readTable(lines: Line[], sofa: string): Table | undefined {
  const table = readLiteral(lines, sofa) ?? readPlainRows(lines, sofa);
  if (table && !table.isFlat) checkRectangle(table.rows);
  return table;
}

function readPlainRows(allLines: Line[], sofa: string): Table | undefined {
  const lines = dropBlankLines(dropRulesAndBorders(allLines));
  if (lines.length === 0) return undefined;

  const records = lines.slice(0, MAX_MAP_SIDE).filter(isRushHourRecord);
  if (records.length > 1) throw severalPlans(records[1]);
  if (lines.length > MAX_LINES) throw gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE])));

  const { body, title, sizes, remarks } = separateHeadings(lines);
  if (body.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(trim(body[MAX_MAP_SIDE])));
  const table = { ...(body.length === 1 ? readOneLine(body[0], sofa) : readLines(body)), title };
  table.remarks.push(...remarks);
  // A judge's input counts its cases above the size.
  const pair = sizes.find(({ text }) => /\D/.test(text));
  for (const size of pair ? sizes.slice(sizes.indexOf(pair)) : sizes) applySize(table, size);
  return table;
}

function readOneLine(line: Line, sofa: string): Table {
  const rows = splitOneLine(line, sofa);
  const isFlat = rows.length === 1;
  return { rows, form: isFlat ? 'Grid' : 'Rows on one line', isFlat, remarks: [] };
}

function readLines(body: Line[]): Table {
  const lines = unwrapRows(body);
  const separator = findSeparator(lines);
  const isColumnOfNumbers = lines.every(({ text }) => /^\s*\d\d?\s*$/.test(text)) && lines.length === 9;
  const rows = splitAlike(lines, isColumnOfNumbers ? ' ' : separator);

  const isEmpty = (cell?: Span) => cell?.text === '';
  const hasEmptyEdge =
    [rows[0], rows[rows.length - 1]].some((row) => row.every(isEmpty)) ||
    [0, -1].some((column) => rows.every((row) => isEmpty(row.at(column))));
  const spellsOutFloor = rows.some((row) => row.some(({ text }) => text === '.' || text === '_'));
  const remarks =
    hasEmptyEdge && spellsOutFloor ? ['The empty cells along the edge were read as floor.'] : [];
  return { rows, form: FORMS[separator], isFlat: isColumnOfNumbers, remarks };
}

/** A line of tabs is a row only among other lines with tabs between their cells. */
function dropBlankLines(lines: Line[]): Line[] {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  if (filled.length === lines.length) return lines;
  if (filled.length > 0 && findSeparator(filled.slice(-MAX_MAP_SIDE)) === '\t') return lines;
  return without(lines, ({ text }) => text.trim() === '');
}

/** A delivery map may be 36 wide too, but has few letters. */
function isRushHourRecord(line: Line): boolean {
  return /AA|XX/.test(findRushHourBoard(line)?.text ?? '') && /o|\d\s/.test(line.text);
}

/** A size line must agree with the grid, in either order: one that does not means that rows were lost. */
function applySize(table: Table, size: Span): void {
  const numbers = (size.text.match(/\d+/g) ?? []).map(Number);
  const [first, second = first] = numbers;
  if (table.isFlat && first > 1 && second > 1 && table.rows.flat().length === first * second) {
    table.rows = foldInto(table.rows.flat(), second);
    // A square stays flat, since 36 cells on a line are Rush Hour with or without their size.
    table.isFlat = first === second;
  }
  const [height, width] = [table.rows.length, table.rows[0].length];
  const agrees =
    numbers.length === 1
      ? first === height || first === width
      : (first === height && second === width) || (first === width && second === height);
  if (agrees) return;
  if (!table.isFlat) checkRectangle(table.rows);
  const message = `${quote(size.text)} is neither a whole row nor the grid's size, which is ${counted(height, 'row')} of ${width}.`;
  throw errorAt(size, 'wrong-size', message);
}
