// Finds the rows of a grid that was written on a single line.
import { isLabel } from '../model/shop/labels.js';
import { CELLS_READ, isCell, type Separator, splitAlike, splitCells } from './cells.js';
import { errorAt, slice, type Span, split, strip, trim, unquote } from './span.js';

/** These never stand between cells. The first two are line ends, as a program prints them. */
const ROW_SEPARATORS = ['\\r\\n', '\\n', '/', '\\'];
/** These stand between cells or between rows. Where a line has several, the earlier parts the rows. */
const OUTERMOST_FIRST = ['|', ';', ',', '\t', ' '] as const;

const RUSH_HOUR_RECORD = /^(?:\d+[\s,;]+)?["']?([\w.#-]{36})["']?(?:[\s,;]+\d+)?$/;
const ASSIGNMENT = /^[\w<>: ]{1,40}= *(?=["'])/;

/** The 36 cells of a Rush Hour line, alone or between the two counts of Michael Fogleman's database. */
export function findRushHourBoard(line: Span): Span | undefined {
  const content = trim(line);
  const board = RUSH_HOUR_RECORD.exec(content.text)?.[1];
  if (!board) return undefined;
  const start = content.text.indexOf(board);
  return slice(content, start, start + board.length);
}

/** The line's rows, each with its cells. `sofa` settles whether `AA BB` is two rows or two labels. */
export function splitOneLine(line: Span, sofa: string): Span[][] {
  const assignment = ASSIGNMENT.exec(trim(line).text)?.[0];
  const value = assignment ? strip(slice(trim(line), assignment.length), ';') : trim(line);
  const content = unquote(value);
  if (content.text.trim() === '') throw notAPlan(line);
  const board = findRushHourBoard(content);
  if (board) return [splitCells(board, '')];

  const rowSeparator = ROW_SEPARATORS.find((mark) => content.text.includes(mark));
  if (rowSeparator) return splitRows(split(content, rowSeparator, CELLS_READ).map(trim));

  const hasSpacedRows = /[^\s,;|"'],[^\s,] [^\s,],/.test(content.text) && !/[;|]/.test(content.text);
  const separator = hasSpacedRows ? ' ' : OUTERMOST_FIRST.find((mark) => content.text.includes(mark));
  if (!separator) return [splitCells(content, '')];
  const parts = splitCells(separator === '\t' && content === value ? line : content, separator);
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
