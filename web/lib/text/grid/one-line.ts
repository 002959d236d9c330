// Finds the rows of a grid that was written on a single line.
import { foldInto } from '../../model/grid.js';
import { emptyIfRefused } from '../source/attempt.js';
import {
  characters,
  errorAt,
  slice,
  type Span,
  split,
  strip,
  textsOf,
  trim,
  unquote,
} from '../source/span.js';
import { FIFTEEN_FORM, RUSH_HOUR_FORM, type Table } from '../tidy/parsed-text.js';
import { CELLS_READ, checkRectangle, isCell, isCellLike, splitAll, splitCells } from './cells.js';

/** The length of the largest map, with separators between its cells. */
const LONGEST_GRID = 3 * CELLS_READ;
/** These never stand between cells. The first two are line ends, as a program prints them. */
const ROW_SEPARATORS = ['\\r\\n', '\\n', '/', '\\'];
/** These may stand between cells or between rows. If a line has several, the one listed first separates the rows. */
const OUTERMOST_FIRST = ['|', ';', ',', '\t', ' '] as const;

/** A board as in Michael Fogleman's database, where it stands between two counts, or in a link to his site. */
const RUSH_HOUR_RECORD =
  /^(?:["\d]+[\s,;]+|\S{0,200}#(?=[A-Za-z.]+(?:\/\d*)?$))?["']?([\w.#-]{16,1024})["']?(?:[\s,;]+["\d]+|\/\d*)?[,;]*$/;
const RUSH_HOUR_WITH_FUEL = /^[A-Za-z.]{36}\s+(?=[A-Z]\d+(?:\s|$))/;
/** The width and height before the tiles, as in Simon Tatham's Fifteen, alone or at the end of a link. */
const LEADING_SIZE = /^(?:\S{0,200}#)?(\d\d?) ?[xX×] ?(\d\d?):\s*/;
const ASSIGNMENT = /^[\w<>: ]{1,40}= *(?=["'])/;

/** Returns the cells of a square Rush Hour board. Unless there are 36, a link or the floor `o` must show the game. */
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

/** Returns the cells of a line that holds a whole rectangular grid. */
export function cellsOnOneLine(line: Span): string[] | undefined {
  if (line.text.length > LONGEST_GRID) return undefined;
  if (RUSH_HOUR_WITH_FUEL.test(line.text.trim())) return [...line.text.trim().slice(0, 36)];
  const cells = textsOf(emptyIfRefused(() => splitOneLine(line).rows.flat()));
  return cells.length > 0 && cells.every(isCellLike) ? cells : undefined;
}

export function splitOneLine(line: Span): Table {
  const assignment = ASSIGNMENT.exec(trim(line).text)?.[0];
  const value = assignment ? strip(slice(trim(line), assignment.length), ';') : line;
  const board = findRushHourBoard(unquote(trim(value)).text);
  if (board) {
    const cells = characters(slice(value, value.text.lastIndexOf(board)), board.length);
    return { rows: [cells], form: RUSH_HOUR_FORM, isFlat: true };
  }
  const size = LEADING_SIZE.exec(trim(line).text);
  if (size) return foldedToSize(rowsOf(slice(trim(line), size[0].length)).flat(), size, trim(line));
  const rows = rowsOf(value);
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

function rowsOf(line: Span): Span[][] {
  const content = unquote(trim(line));
  if (content.text.trim() === '') throw notAPlan(line);
  const fuel = RUSH_HOUR_WITH_FUEL.exec(content.text);
  if (fuel) {
    const message =
      'This looks like Rush Hour with fuel, a rule that Sofa Heist lacks. Delete the amounts to solve it without.';
    throw errorAt(slice(content, fuel[0].length), 'unsupported-rule', message);
  }
  // An 8-puzzle may have a space as its blank.
  if (/^[1-8 ]{9}$/.test(content.text) && new Set(content.text).size === 9)
    return [characters(content, 9).map(trim)];

  const rowSeparator = ROW_SEPARATORS.find((mark) => content.text.includes(mark));
  if (rowSeparator) return asRows(split(content, rowSeparator, CELLS_READ).map(trim));

  const hasSpacedRows = /[^\s,;|"'],[^\s,] [^\s,],/.test(content.text) && !/[;|]/.test(content.text);
  const separator = hasSpacedRows ? ' ' : OUTERMOST_FIRST.find((mark) => content.text.includes(mark));
  if (!separator) return [splitCells(content, '')];
  // Leading and trailing tabs are empty cells, so they must not be trimmed.
  const hasTabs = separator === '\t' && content.text === line.text.trim();
  const parts = splitCells(hasTabs ? line : content, separator);
  if (areCells(parts)) return [parts];
  if (isSentence(parts)) throw notAPlan(parts[0]);
  return asRows(parts);
}

/** Whether the parts of the line are cells and not rows. */
function areCells(parts: Span[]): boolean {
  const texts = textsOf(parts).filter((text) => text !== '');
  if (!parts.every(isCell)) return texts.filter((text) => text.length === 1).length * 2 > texts.length;
  const couldBeRows = texts.every((text) => text.length > 1 && text.length === texts[0].length);
  // Numbers of two digits are dials or tiles, unless they are the rows of the smallest tile puzzles.
  const digits = texts.join('');
  const areNumbers = texts[0]?.length === 2 && /^\d+$/.test(digits) && new Set(digits).size < digits.length;
  return !couldBeRows || areNumbers;
}

function isSentence(parts: Span[]): boolean {
  const texts = textsOf(parts).filter((text) => text !== '');
  const words = texts.filter((text) => /\p{Ll}{2}/u.test(text) && !/\.\w|\.\./.test(text));
  return words.length * 2 > texts.length && texts.some(({ length }) => length !== texts[0].length);
}

function asRows(parts: Span[]): Span[][] {
  const rows = parts.filter(({ text }) => text !== '');
  if (rows.length === 0) throw notAPlan(parts[0]);
  return splitAll(rows);
}

function notAPlan(start: Span): Error {
  const message = 'This is no plan. Write rows of equal length, with "." for floor and "A" for the sofa.';
  return errorAt(start, 'not-a-plan', message);
}
