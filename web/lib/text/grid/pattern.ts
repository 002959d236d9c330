// Judges a line next to the grid by what the grid's sure rows are made of.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { Line } from '../clean.js';
import { strip } from '../span.js';
import { type Separator, splitCells } from './cells.js';
import type { Shape } from './shape.js';
import { bareRow } from './unwrap.js';
import { FLOOR_CELL, FLOOR_IN_ROW, hasWord, SIZE, wordsOf } from './words.js';

export interface Pattern {
  separator: Separator;
  width: number;
  marks: Set<string>;
  hasFloor: boolean;
  /** Beyond the o and x of Rush Hour. */
  hasLowerCase: boolean;
  longestLine: number;
}

const RULE = /^([-=_*~])\1+$/;
const NUMBER_OR_COMMENT = /^\d+\)$|^(?:#+|\/\/) +\S\S/;
const RUNS_OF_CELLS = /(.)\1.*(.)\2|[._]\w/;
const PIECES_ONLY = /^(?:.|(?:(.)\1)+.?|(.)\2+)$/u;

export function findPattern(rows: Line[], shapes: Shape[]): Pattern {
  const marks = new Set(shapes.flatMap(({ cells }) => cells));
  return {
    separator: shapes[0].separator,
    width: shapes[0].cells.length,
    marks,
    hasFloor: [...marks].some((mark) => FLOOR_CELL.test(mark)),
    hasLowerCase: [...marks].some((mark) => /[a-np-wyz]/.test(mark)),
    longestLine: Math.max(...rows.map(({ text }) => text.trim().length)),
  };
}

/** `fits` says that the line has the grid's shape, and `isApart` that a blank line lies between them. */
export function judge(
  line: Line,
  pattern: Pattern,
  fits: boolean,
  isApart: boolean,
): 'row' | 'note' | 'either' {
  const content = strip(line, ' \t,;').text;
  if (isRule(line, pattern)) return fits ? 'either' : 'note';
  if (fits) return isAlien(line, pattern) || (isApart && !resembles(line, pattern)) ? 'either' : 'row';
  if (SIZE.test(content)) return !isApart && isShortRow(content, pattern) ? 'row' : 'note';
  if (NUMBER_OR_COMMENT.test(content)) return 'note';
  if (resembles(line, pattern)) return 'row';
  return isApart || isAlien(line, pattern) || isPhrase(line, pattern) ? 'note' : 'row';
}

/** Several words in the grid's own letters, as opposed to a row with a stray space. */
function isPhrase(line: Line, pattern: Pattern): boolean {
  const words = wordsOf(line).map((word) => word.slice(0, MAX_MAP_SIDE));
  if (words.length < 2) return false;
  if (words.some((word) => hasWord(word) && !RUNS_OF_CELLS.test(word))) return true;
  if (pattern.separator !== '' && words.length === pattern.width) return false;
  // Where floor is a space, a row may fall into several words.
  const isRowSized = line.text.trim().length <= pattern.longestLine;
  if (!pattern.hasFloor && (isRowSized || words.every((word) => PIECES_ONLY.test(word)))) return false;
  return words.some(
    (word) => /\p{L}.*\p{L}/u.test(word) && !FLOOR_IN_ROW.test(word) && !couldBeCells(word, pattern),
  );
}

/** Numbers by themselves give a size, which is checked, unless they are a row of numbers that lacks one. */
function isShortRow(content: string, { separator, width, marks, hasFloor }: Pattern): boolean {
  if (![...marks].some((mark) => /\d/.test(mark))) return false;
  if (separator === '') {
    const hasSpaceAsFloor = !hasFloor && content.length === width && content.includes(' ');
    return hasSpaceAsFloor || (/^\d{2,}$/.test(content) && Math.abs(content.length - width) === 1);
  }
  const numbers = new Set(content.split(/\s+/));
  return (
    !hasFloor &&
    numbers.size === width - 1 &&
    [...marks].every((mark) => mark.length < 3 && !numbers.has(mark))
  );
}

/** Hyphens and underscores are a row where they are the grid's own floor. */
export function isRule({ text }: Line, { marks }: Pattern): boolean {
  const [first] = text.trim();
  return (
    RULE.test(text.trim()) &&
    [...marks].some((mark) => FLOOR_CELL.test(mark) && mark !== first) &&
    (first === '-' || !marks.has(first))
  );
}

/** A name in lower case for each column of a grid in capitals, of which one may have a slip. */
function isHeader(words: string[], { separator, width, hasLowerCase, marks }: Pattern): boolean {
  const names = new Set(words.filter((word) => /^[a-z]\w*$/.test(word) && !marks.has(word)));
  const areAllNames = names.size >= width - 1 && words.every((word) => /^[^A-Z.#_-]/.test(word));
  return separator !== '' && !hasLowerCase && width > 2 && words.length === width && areAllNames;
}

/** Whether the line has a word in another case or script than the grid's. */
export function isAlien(line: Line, pattern: Pattern): boolean {
  const known = (letter: string) => pattern.marks.has(letter) || pattern.marks.has(letter.toUpperCase());
  const words = wordsOf(line);
  if (isHeader(words, pattern)) return true;
  return words.some((word) => {
    const letters = [...new Set(word.slice(0, MAX_MAP_SIDE).match(/\p{L}/gu))];
    if (FLOOR_IN_ROW.test(word) || letters.every(known)) return false;
    if (/[A-Za-z]/.test(word)) {
      const isOfGrid = pattern.hasLowerCase && !/^\p{Lu}\p{Ll}{3}/u.test(word);
      return !isOfGrid && hasWord(word);
    }
    const isInGridScript = [...pattern.marks].some((mark) => /[^\P{L}A-Za-z]/u.test(mark));
    if (!isInGridScript) return letters.length > 1;
    return letters.length > 2 && !/(.)\1/u.test(word) && letters.filter(known).length * 2 < letters.length;
  });
}

function couldBeCells(word: string, { separator, marks }: Pattern): boolean {
  if (separator === '') return false;
  const hasLongLabels = [...marks].some((mark) => /^[A-Z]\w\w?$/.test(mark));
  return (
    marks.has(word) ||
    /^(?:.|\d{1,3}|(.)\1\1?)$/u.test(word) ||
    (hasLongLabels && /^[A-Z\d]{1,3}$/.test(word))
  );
}

/** Whether the line is made of what the grid is made of, perhaps with a slip or with a remark beside it. */
export function resembles(line: Line, pattern: Pattern): boolean {
  const { separator, width, marks } = pattern;
  if (separator === '') {
    const words = wordsOf(bareRow(line));
    const isOfGrid = (text: string) =>
      Math.abs([...text].length - width) <= 2 &&
      !isAlien({ ...line, text }, pattern) &&
      (FLOOR_IN_ROW.test(text) || (text.length > 1 && [...text].every((mark) => marks.has(mark))));
    return isOfGrid(words.join('')) || (words.length > 1 && words[0].length === width && isOfGrid(words[0]));
  }
  const cells = splitCells(line, separator, MAX_MAP_SIDE + 1).map(({ text }) => text);
  const filled = cells.filter((cell) => cell !== '');
  const sound = filled.filter((cell) => couldBeCells(cell, pattern)).length;
  if (cells.length === width && separator !== ' ' && (sound > 0 || filled.length === 0)) return true;
  const startsWithRow =
    filled.length > width && filled.slice(0, width).every((cell) => couldBeCells(cell, pattern));
  return startsWithRow || (sound > 1 && sound * 2 > filled.length && (sound > 2 || !isAlien(line, pattern)));
}
