// Judges a line next to the grid by what the grid's other rows are made of.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { TextLine } from '../source/lines.js';
import { strip } from '../source/span.js';
import { type Separator, splitCells } from './cells.js';
import { FLOOR_CELL, FLOOR_IN_ROW, hasWord, SIZE, wordsOf } from './words.js';

export interface Pattern {
  separator: Separator;
  width: number;
  /** The different cells. */
  marks: string[];
}

/** A `likely-note` has the grid's shape, but nobody would have meant it as a row. Of `either`, only its author knows. */
export type Verdict = 'row' | 'either' | 'likely-note' | 'note';

const RULED_LINE = /^([-=_*~])\1+$/;
const NUMBER_OR_COMMENT = /^\d+\)$|^(?:#+|\/\/) +\S\S/;
const OTHER_SCRIPT = /[^\P{L}A-Za-z]/u;
/** A word with a capital, or names of two or more characters. */
const PLAIN_WORDS = /^\W*\p{Lu}\p{Ll}{2}\P{Lu}*$|[a-z]\w[\s,;|"]+\w/u;

const hasFloor = ({ marks }: Pattern) => marks.some((mark) => FLOOR_CELL.test(mark));
/** Beyond the o and x of Rush Hour. */
const hasLowerCase = ({ marks }: Pattern) => marks.some((mark) => /[a-np-wyz]/.test(mark));

/** `fits` says that the line has the grid's shape, and `isApart` that a blank line lies between them. */
export function judge(line: TextLine, pattern: Pattern, fits: boolean, isApart: boolean): Verdict {
  const content = strip(line, ' \t,;').text;
  // Hyphens and underscores are a row where they are the grid's own floor.
  const isRuled = RULED_LINE.test(content) && hasFloor(pattern) && !pattern.marks.includes(content[0]);
  if (isRuled) return !fits ? 'note' : line.line > 1 && !line.afterGap ? 'likely-note' : 'either';
  if (fits && isForeign(line, pattern)) {
    const isWords = isApart || PLAIN_WORDS.test(content) || OTHER_SCRIPT.test(content);
    // A phone capitalises the first letter of a row that is typed in lower case.
    const letters = [...new Set(content.match(/[A-Za-z]/g))];
    const usesPieces =
      letters.filter((letter) => pattern.marks.includes(letter)).length * 2 >= (letters.length || 1);
    return isWords && (isApart || !usesPieces) ? 'likely-note' : 'either';
  }
  if (fits) return isApart && !resembles(line, pattern) ? 'either' : 'row';
  if (content.includes('\ufffd')) return isUndecodedRow(content, pattern) ? 'row' : 'note';
  if (SIZE.test(content)) return !isApart && isShortRow(content, pattern) ? 'row' : 'note';
  if (NUMBER_OR_COMMENT.test(content)) return 'note';
  if (resembles(line, pattern)) return 'row';
  return isApart || isForeign(line, pattern) || isPhrase(line, pattern) ? 'note' : 'row';
}

/** Bytes that could not be decoded are harmless in a title. In a row they stand for a cell each, or for three dots. */
function isUndecodedRow(content: string, { width, marks }: Pattern): boolean {
  const cells = content.replace(/[\s,;|]/g, '');
  const hasWidth = [cells, cells.replaceAll('\ufffd', '...')].some(({ length }) => length === width);
  const isOfGrid = hasWidth && !hasWord(content.replaceAll('\ufffd', ''));
  return isOfGrid || FLOOR_IN_ROW.test(content) || marks.some((mark) => mark > '\x7f');
}

/** Several words in the grid's own letters, as opposed to a row with a stray space. */
function isPhrase(line: TextLine, pattern: Pattern): boolean {
  const words = wordsOf(line);
  if (words.length < 2) return false;
  if (words.some((word) => hasWord(word) && !/(.)\1.*(.)\2|[._]\w/.test(word.slice(0, MAX_MAP_SIDE))))
    return true;
  if (pattern.separator !== '' && words.length === pattern.width) return false;
  // Where floor is a space, a row may fall into several words.
  if (!hasFloor(pattern) && line.text.trim().length <= pattern.width) return false;
  const mayBeCells = (word: string) =>
    FLOOR_IN_ROW.test(word) || couldBeCell(word, pattern) || /^(?:(.)\1+)+.?$/u.test(word.slice(0, 12));
  return words.some((word) => /\p{L}{2}/u.test(word) && !mayBeCells(word));
}

/** Numbers by themselves give a size, which is checked, unless they are a row of numbers that lacks one. */
function isShortRow(content: string, pattern: Pattern): boolean {
  const { separator, width, marks } = pattern;
  if (!marks.some((mark) => /\d/.test(mark))) return false;
  if (separator === '')
    return (
      content.length > 1 &&
      content.length + Number(!content.includes(' ')) === width &&
      !/x/i.test(content) &&
      (!content.includes(' ') || !hasFloor(pattern))
    );
  const numbers = new Set(content.split(/\s+/));
  return !hasFloor(pattern) && numbers.size === width - 1 && marks.every((mark) => !numbers.has(mark));
}

/** Whether the line has a word in another case or script than the grid's, or names the columns of a grid in capitals. */
function isForeign(line: TextLine, pattern: Pattern): boolean {
  const { separator, width, marks } = pattern;
  const words = wordsOf(line);
  const names = new Set(words.filter((word) => /^[a-z]\w*$/.test(word) && !marks.includes(word)));
  if (separator !== '' && !hasLowerCase(pattern) && width > 2 && names.size >= width - 1) return true;
  const isKnown = (letter: string) => marks.includes(letter) || marks.includes(letter.toUpperCase());
  return words.some((word) => {
    const letters = [...new Set(word.slice(0, MAX_MAP_SIDE).match(/\p{L}/gu))];
    if (FLOOR_IN_ROW.test(word) || letters.every(isKnown)) return false;
    if (!OTHER_SCRIPT.test(word) || /[A-Za-z]/.test(word))
      return hasWord(word) && (!hasLowerCase(pattern) || /^\p{Lu}\p{Ll}{3}/u.test(word));
    if (!marks.some((mark) => OTHER_SCRIPT.test(mark))) return letters.length > 1;
    return letters.length > 2 && !/(.)\1/u.test(word) && letters.filter(isKnown).length * 2 < letters.length;
  });
}

function couldBeCell(word: string, { separator, marks }: Pattern): boolean {
  if (separator === '') return false;
  const hasLongLabels = marks.some((mark) => /^[A-Z]\w\w?$/.test(mark));
  return (
    marks.includes(word) ||
    /^(?:.|\d{1,3}|(.)\1\1?)$/u.test(word) ||
    (hasLongLabels && /^[A-Z\d]{1,3}$/.test(word))
  );
}

/** Whether the line is made of what the grid is made of, perhaps with a slip or with a remark beside it. */
function resembles(line: TextLine, pattern: Pattern): boolean {
  const { separator, width, marks } = pattern;
  if (separator === '') {
    const words = wordsOf(line);
    const isOfGrid = (text: string) =>
      Math.abs([...text].length - width) <= 3 &&
      !isForeign({ ...line, text }, pattern) &&
      (FLOOR_IN_ROW.test(text) || (text.length > 1 && [...text].every((mark) => marks.includes(mark))));
    return isOfGrid(words.join('')) || words.some((word) => word.length === width && isOfGrid(word));
  }
  const cells = splitCells(line, separator, MAX_MAP_SIDE + 1).map(({ text }) => text);
  const filled = cells.filter((cell) => cell !== '');
  const sound = filled.filter((cell) => couldBeCell(cell, pattern)).length;
  if (cells.length === width && separator !== ' ' && (sound > 0 || filled.length === 0)) return true;
  const startsWithRow =
    filled.length > width && filled.slice(0, width).every((cell) => couldBeCell(cell, pattern));
  return (
    startsWithRow || (sound > 1 && sound * 2 > filled.length && (sound > 2 || !isForeign(line, pattern)))
  );
}
