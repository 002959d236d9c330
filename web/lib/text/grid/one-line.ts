// Finds the rows of a grid that was written on a single line.
import { foldInto } from '../../model/grid.js';
import { isLabel } from '../../model/shop/labels.js';
import { attempt, succeeded } from '../source/attempt.js';
import { characters, errorAt, slice, type Span, split, strip, trim, unquote } from '../source/span.js';
import type { Table } from '../tidy/parsed-text.js';
import {
  CELLS_READ,
  checkRectangle,
  isCell,
  isCellLike,
  type Separator,
  splitAlike,
  splitCells,
} from './cells.js';
import { FIFTEEN_FORM, RUSH_HOUR_FORM } from './forms.js';

/** The largest map, with a separator between its cells. */
const LONGEST_GRID = 3 * CELLS_READ;
/** These never stand between cells. The first two are line ends, as a program prints them. */
const ROW_SEPARATORS = ['\\r\\n', '\\n', '/', '\\'];
/** These stand between cells or between rows. Where a line has several, the earlier parts the rows. */
const OUTERMOST_FIRST = ['|', ';', ',', '\t', ' '] as const;

/** A board between the counts of Michael Fogleman's database, or in a link to his site. */
const RUSH_HOUR_RECORD =
  /^(?:["\d]+[\s,;]+|\S{0,200}#(?=[A-Za-z.]+(?:\/\d*)?$))?["']?([\w.#-]{16,1024})["']?(?:[\s,;]+["\d]+|\/\d*)?[,;]*$/;
const RUSH_HOUR_WITH_FUEL = /^[A-Za-z.]{36}\s+(?=[A-Z]\d+(?:\s|$))/;
/** The width and height before the tiles, as in Simon Tatham's Fifteen, alone or at the end of a link. */
const LEADING_SIZE = /^(?:\S{0,200}#)?(\d\d?) ?[xX×] ?(\d\d?):\s*/;
const ASSIGNMENT = /^[\w<>: ]{1,40}= *(?=["'])/;

/** The cells of a square board of Rush Hour. Unless it has the usual 36, its floor or its link must show what it is. */
function findRushHourBoard(line: string): string | undefined {
  const board = RUSH_HOUR_RECORD.exec(line.trim())?.[1];
  if (!board || !Number.isInteger(Math.sqrt(board.length))) return undefined;
  const isMarked =
    (board.includes('AA') && board.includes('o') && !board.includes('.')) || line.includes(`/#${board}`);
  return board.length === 36 || isMarked ? board : undefined;
}

/** Whether a line is a whole puzzle of Rush Hour. A delivery map may be 36 wide too, but has no red car. */
export function isRushHourRecord(line: string): boolean {
  return /AA|XX|RR|PP/i.test(findRushHourBoard(line) ?? '');
}

/** The cells of a line that holds a whole grid, with no slip in its shape. */
export function cellsOnOneLine(line: Span): string[] | undefined {
  if (line.text.length > LONGEST_GRID) return undefined;
  if (RUSH_HOUR_WITH_FUEL.test(line.text.trim())) return [...line.text.trim().slice(0, 36)];
  const cells = attempt(() =>
    splitOneLine(line, 'A')
      .rows.flat()
      .map(({ text }) => text),
  );
  return succeeded(cells) && cells.every(isCellLike) ? cells : undefined;
}

/** `sofa` settles whether `AA BB` is two rows or two labels. */
export function splitOneLine(line: Span, sofa: string): Table {
  const assignment = ASSIGNMENT.exec(trim(line).text)?.[0];
  const value = assignment ? strip(slice(trim(line), assignment.length), ';') : line;
  const board = findRushHourBoard(unquote(trim(value)).text);
  if (board) {
    const cells = characters(slice(value, value.text.lastIndexOf(board)), board.length);
    return { rows: [cells], form: RUSH_HOUR_FORM, isFlat: true };
  }
  const size = LEADING_SIZE.exec(trim(line).text);
  if (size) return foldedToSize(rowsOf(slice(trim(line), size[0].length), sofa).flat(), size, trim(line));
  const rows = rowsOf(value, sofa);
  return rows.length === 1
    ? { rows, form: 'Grid', isFlat: true }
    : { rows: checkRectangle(rows), form: 'Rows on one line' };
}

function foldedToSize(cells: Span[], [, width, height]: string[], line: Span): Table {
  if (cells.length !== Number(width) * Number(height)) {
    const message = `A size of ${width}x${height} needs ${Number(width) * Number(height)} cells, but ${cells.length} follow.`;
    throw errorAt(line, 'wrong-size', message);
  }
  return { rows: checkRectangle(foldInto(cells, Number(width))), form: FIFTEEN_FORM };
}

function rowsOf(line: Span, sofa: string): Span[][] {
  const content = unquote(trim(line));
  if (content.text.trim() === '') throw notAPlan(line);
  const fuel = RUSH_HOUR_WITH_FUEL.exec(content.text);
  if (fuel) {
    const message =
      'This looks like Rush Hour with fuel, a rule that Sofa Heist lacks. Delete the amounts to solve it without.';
    throw errorAt(slice(content, fuel[0].length), 'unsupported-rule', message);
  }
  if (/^[1-8 ]{9}$/.test(content.text) && new Set(content.text).size === 9)
    return [characters(content, 9).map(trim)];

  const rowSeparator = ROW_SEPARATORS.find((mark) => content.text.includes(mark));
  if (rowSeparator) return splitRows(split(content, rowSeparator, CELLS_READ).map(trim));

  const hasSpacedRows = /[^\s,;|"'],[^\s,] [^\s,],/.test(content.text) && !/[;|]/.test(content.text);
  const separator = hasSpacedRows ? ' ' : OUTERMOST_FIRST.find((mark) => content.text.includes(mark));
  if (!separator) return [splitCells(content, '')];
  const parts = splitCells(
    separator === '\t' && content.text === line.text.trim() ? line : content,
    separator,
  );
  return areCells(parts, sofa) ? [parts] : splitRows(parts, separator);
}

function areCells(parts: Span[], sofa: string): boolean {
  const texts = parts.map(({ text }) => text).filter((text) => text !== '');
  if (!parts.every(isCell)) return texts.filter((text) => text.length === 1).length * 2 > texts.length;
  const couldBeRows = texts.every((text) => text.length > 1 && text.length === texts[0].length);
  // Numbers of two digits are dials or tiles, unless they are the rows of the smallest tile puzzles.
  const digits = texts.join('');
  const areNumbers = texts[0]?.length === 2 && /^\d+$/.test(digits) && new Set(digits).size < digits.length;
  return !couldBeRows || areNumbers || texts.some((text) => isLabel(text) && text.toUpperCase() === sofa);
}

function splitRows(parts: Span[], outer?: Separator): Span[][] {
  const rows = parts.filter(({ text }) => text !== '');
  const isSentence =
    outer !== undefined &&
    rows.some(({ text }) => text.length !== rows[0].text.length) &&
    rows.filter(({ text }) => /\p{Ll}{2}/u.test(text) && !/\.\w|\.\./.test(text)).length * 2 > rows.length;
  if (rows.length === 0 || isSentence) throw notAPlan(parts[0]);
  return splitAlike(rows);
}

function notAPlan(start: Span): Error {
  const message = 'This is no plan. Write rows of equal length, with "." for floor and "A" for the sofa.';
  return errorAt(start, 'not-a-plan', message);
}
