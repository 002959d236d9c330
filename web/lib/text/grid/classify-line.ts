// Decides whether a line next to the grid is a row or a note, by comparing it with the other rows.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import { type Span, strip, textsOf } from '../source/span.js';
import { type Separator, splitCells } from './cells.js';
import { FLOOR_CELL, FLOOR_IN_ROW, hasWord, SIZE, wordsOf } from './words.js';

export interface RowFormat {
  separator: Separator;
  width: number;
  /** The different cells that the rows use. */
  symbols: string[];
}

/** A `likely-note` has the format of a row, but reads as words. For `either`, only the author can say. */
export type LineKind = 'row' | 'either' | 'likely-note' | 'note';

const UNDERLINE = /^([-=_*~])\1+$/;
const NUMBER_OR_COMMENT = /^\d+\)$|^(?:#+|\/\/) +\S\S/;
const OTHER_SCRIPT = /[^\P{L}A-Za-z]/u;
/** A capitalised word, or several lower-case names of two or more characters. */
const PLAIN_WORDS = /^\W*\p{Lu}\p{Ll}{2}\P{Lu}*$|[a-z]\w[\s,;|"]+\w/u;

const hasFloor = ({ symbols }: RowFormat) => symbols.some((symbol) => FLOOR_CELL.test(symbol));
/** The o and x of Rush Hour do not count. */
const hasLowerCase = ({ symbols }: RowFormat) => symbols.some((symbol) => /[a-np-wyz]/.test(symbol));

/** `fits` says that the line has the grid's separator and width. `isApart` says that a blank line lies between them. */
export function classifyLine(line: Span, format: RowFormat, fits: boolean, isApart: boolean): LineKind {
  const content = strip(line, ' \t,;').text;
  // A line of hyphens or underscores is an underline, unless the grid uses that character as its floor.
  const isUnderline = UNDERLINE.test(content) && hasFloor(format) && !format.symbols.includes(content[0]);
  if (isUnderline) return !fits ? 'note' : line.line > 1 && !line.afterGap ? 'likely-note' : 'either';
  if (fits && isForeign(line, format)) {
    const isWords = isApart || PLAIN_WORDS.test(content) || OTHER_SCRIPT.test(content);
    // A phone capitalises the first letter of a row that is typed in lower case.
    const letters = [...new Set(content.match(/[A-Za-z]/g))];
    const usesPieces =
      letters.filter((letter) => format.symbols.includes(letter)).length * 2 >= (letters.length || 1);
    return isWords && (isApart || !usesPieces) ? 'likely-note' : 'either';
  }
  if (fits) return isApart && !resembles(line, format) ? 'either' : 'row';
  if (content.includes('\ufffd')) return isUndecodedRow(content, format) ? 'row' : 'note';
  if (SIZE.test(content)) return !isApart && isShortRow(content, format) ? 'row' : 'note';
  if (NUMBER_OR_COMMENT.test(content)) return 'note';
  if (resembles(line, format)) return 'row';
  return isApart || isForeign(line, format) || isPhrase(line, format) ? 'note' : 'row';
}

/** Whether a garbled line is a row and not a title. In a row, each U+FFFD stands for one cell or three dots. */
function isUndecodedRow(content: string, { width, symbols }: RowFormat): boolean {
  const cells = content.replace(/[\s,;|]/g, '');
  const hasWidth = [cells, cells.replaceAll('\ufffd', '...')].some(({ length }) => length === width);
  const isOfGrid = hasWidth && !hasWord(content.replaceAll('\ufffd', ''));
  return isOfGrid || FLOOR_IN_ROW.test(content) || symbols.some((symbol) => symbol > '\x7f');
}

/** Whether the line is several words in the grid's own letters, and not a row with a stray space. */
function isPhrase(line: Span, format: RowFormat): boolean {
  const words = wordsOf(line);
  if (words.length < 2) return false;
  // A row can look like a word, but it has repeated letters or floor inside it.
  if (words.some((word) => hasWord(word) && !/(.)\1.*(.)\2|[._]\w/.test(word.slice(0, MAX_MAP_SIDE))))
    return true;
  if (format.separator !== '' && words.length === format.width) return false;
  // Where floor is a space, a row may fall into several words.
  if (!hasFloor(format) && line.text.trim().length <= format.width) return false;
  const mayBeCells = (word: string) =>
    FLOOR_IN_ROW.test(word) || couldBeCell(word, format) || /^(?:(.)\1+)+.?$/u.test(word.slice(0, 12));
  return words.some((word) => /\p{L}{2}/u.test(word) && !mayBeCells(word));
}

/** Whether a line that looks like a size is really a row of numbers with one missing. */
function isShortRow(content: string, format: RowFormat): boolean {
  const { separator, width, symbols } = format;
  if (!symbols.some((symbol) => /\d/.test(symbol))) return false;
  // In a packed row, either a digit is lost or a space stands for the blank.
  if (separator === '' && content.includes(' '))
    return content.length === width && !/x/i.test(content) && !hasFloor(format);
  if (separator === '') return content.length > 1 && content.length + 1 === width && !/x/i.test(content);
  const numbers = new Set(content.split(/\s+/));
  return !hasFloor(format) && numbers.size === width - 1 && symbols.every((symbol) => !numbers.has(symbol));
}

/** Whether the line has a word in another case or script than the grid's, or has lower-case column names. */
function isForeign(line: Span, format: RowFormat): boolean {
  const { separator, width, symbols } = format;
  const words = wordsOf(line);
  const names = new Set(words.filter((word) => /^[a-z]\w*$/.test(word) && !symbols.includes(word)));
  if (separator !== '' && !hasLowerCase(format) && width > 2 && names.size >= width - 1) return true;
  const isKnown = (letter: string) => symbols.includes(letter) || symbols.includes(letter.toUpperCase());
  return words.some((word) => {
    const letters = [...new Set(word.slice(0, MAX_MAP_SIDE).match(/\p{L}/gu))];
    if (FLOOR_IN_ROW.test(word) || letters.every(isKnown)) return false;
    if (!OTHER_SCRIPT.test(word) || /[A-Za-z]/.test(word))
      return hasWord(word) && (!hasLowerCase(format) || /^\p{Lu}\p{Ll}{3}/u.test(word));
    if (!symbols.some((symbol) => OTHER_SCRIPT.test(symbol))) return letters.length > 1;
    return letters.length > 2 && !/(.)\1/u.test(word) && letters.filter(isKnown).length * 2 < letters.length;
  });
}

function couldBeCell(word: string, { separator, symbols }: RowFormat): boolean {
  if (separator === '') return false;
  const hasLongLabels = symbols.some((symbol) => /^[A-Z]\w\w?$/.test(symbol));
  return (
    symbols.includes(word) ||
    /^(?:.|\d{1,3}|(.)\1\1?)$/u.test(word) ||
    (hasLongLabels && /^[A-Z\d]{1,3}$/.test(word))
  );
}

/** Whether the line is made of the same cells as the grid, perhaps with a typo or with a remark beside it. */
function resembles(line: Span, format: RowFormat): boolean {
  const { separator, width, symbols } = format;
  if (separator === '') {
    const words = wordsOf(line);
    const isOfGrid = (text: string) =>
      Math.abs([...text].length - width) <= 3 &&
      !isForeign({ ...line, text }, format) &&
      (FLOOR_IN_ROW.test(text) || (text.length > 1 && [...text].every((symbol) => symbols.includes(symbol))));
    return isOfGrid(words.join('')) || words.some((word) => word.length === width && isOfGrid(word));
  }
  const cells = textsOf(splitCells(line, separator, MAX_MAP_SIDE + 1));
  const filled = cells.filter((cell) => cell !== '');
  const plausible = filled.filter((cell) => couldBeCell(cell, format)).length;
  if (cells.length === width && separator !== ' ' && (plausible > 0 || filled.length === 0)) return true;
  const startsWithRow =
    filled.length > width && filled.slice(0, width).every((cell) => couldBeCell(cell, format));
  return (
    startsWithRow ||
    (plausible > 1 && plausible * 2 > filled.length && (plausible > 2 || !isForeign(line, format)))
  );
}
