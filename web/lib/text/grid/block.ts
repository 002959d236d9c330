// Finds the block of lines that is the grid. It goes by the shape of lines, and knows no language.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { Line } from '../clean.js';
import { slice, type Span, strip, trim } from '../span.js';
import { findSeparator, isCellLike, type Separator, splitCells } from './cells.js';
import { cellsOnOneLine } from './one-line.js';
import { bareRow } from './unwrap.js';

export interface Block {
  above: Line[];
  rows: Line[];
  below: Line[];
}

/** A first or last row of a block that may as well be a note. */
export interface Doubt {
  line: Line;
  /** Words, or a ruled line: no one would have meant it as a row unless it has to be one. */
  isPlainlyNote: boolean;
}

interface Shape {
  separator: Separator;
  cells: string[];
  /** Lines of one grid share it. Absent where the line cannot be a row. */
  key?: string;
}

/** What the sure rows are made of. */
interface Pattern {
  separator: Separator;
  width: number;
  marks: Set<string>;
  hasFloor: boolean;
  hasLowerCase: boolean;
  longestLine: number;
}

const FLOOR_IN_ROW = /^[._]|[._]{2}|[._][A-Za-z]|[A-Z]{2}[._]|##[^# ]|[^# ]##/;
const FLOOR = /^(?:[._-]*|0+)$/;
const RULE = /^([-=_*~])\1+$/;
export const SIZE = /^\d{1,4}(?:(?:[\s,;]+| ?(?:[xX×*]|by) ?)\d{1,4})?$/;

/** The rows include whatever might be a row with a slip, so that it is refused and never dropped. */
export function findBlock(lines: Line[]): Block & { doubts: Doubt[] } {
  if (lines.length === 1) return { above: [], rows: lines, below: [], doubts: [] };
  const shapes = new Map(lines.map((line) => [line, shapeOf(line)]));
  const key = commonestKey(shapes);
  if (!key) return { above: [], rows: lines, below: [], doubts: [] };
  const fitting = lines.filter((line) => shapes.get(line)?.key === key);
  const isDoubleSpaced = fitting.length > 2 && fitting.slice(1).every((line) => line.afterGap);
  const hasGapAbove = (index: number) => lines[index].afterGap && !isDoubleSpaced;

  const core = longestRun(lines, fitting, hasGapAbove);
  const patternOf = (rows: Line[]) =>
    findPattern(
      rows,
      rows.map((row) => shapes.get(row) as Shape),
    );
  for (const end of [0, -1]) {
    const rest = core.toSpliced(end, 1);
    const isOdd = [isAlien, isRule].some(
      (test) => rest.length > 0 && test(core.at(end) as Line, patternOf(rest)),
    );
    if (isOdd) core.splice(end, 1);
  }
  const pattern = patternOf(core);

  // A second grid is taken in whole, with the words between, for the caller to part or refuse.
  const sure = fitting.filter(
    (line) => core.includes(line) || (resembles(line, pattern) && !isAlien(line, pattern)),
  );
  const ends = [lines.indexOf(sure[0]), lines.indexOf(sure[sure.length - 1])];
  const doubts: Doubt[] = [];
  [-1, 1].forEach((step, side) => {
    for (let index = ends[side] + step; lines[index]; index += step) {
      const line = lines[index];
      const isApart = hasGapAbove(step < 0 ? index + 1 : index);
      const fits = shapes.get(line)?.key === key;
      const next = lines[index + step] as Line | undefined;
      const hasTwin =
        next?.text.trim().length === line.text.trim().length && !hasGapAbove(step < 0 ? index : index + 1);
      const continues =
        fits && hasTwin && ![line, next].some((own) => isAlien(own, pattern) || isRule(own, pattern));
      const verdict = continues ? 'row' : judge(line, pattern, fits, isApart);
      if (verdict === 'note') return;
      ends[side] = index;
      if (verdict === 'row') continue;
      const isPlainlyNote = isRule(line, pattern)
        ? lines.length > core.length + 1
        : isAlien(line, pattern) && (isApart || !/^\s*[a-z]+\s*$/.test(line.text));
      doubts.push({ line, isPlainlyNote });
      return;
    }
  });
  const [first, last] = ends;
  return {
    above: lines.slice(0, first),
    rows: lines.slice(first, last + 1),
    below: lines.slice(last + 1),
    doubts,
  };
}

/** A note as a title, without the marks of a heading or a comment. */
export function asTitle(line: Span): Span | undefined {
  const content = strip(line, ' \t,;');
  if (/^\d+\)$|^sep=$|:$/.test(content.text) || SIZE.test(content.text)) return undefined;
  const unquoted = /^"[^"]*"$/.test(content.text) ? slice(content, 1, -1) : content;
  const title = trim(slice(unquoted, /^(?:#+ |\/\/)/.exec(unquoted.text)?.[0].length ?? 0));
  return /[\p{L}\d]/u.test(title.text) ? title : undefined;
}

function shapeOf(line: Line): Shape {
  const row = bareRow(line);
  const separator = findSeparator([row]);
  const cells = splitCells(row, separator, MAX_MAP_SIDE + 1).map(({ text }) => text);
  if (cells.length > 0 && cells.every(isCellLike))
    return { separator, cells, key: `${separator}${cells.length}` };
  const whole = cellsOnOneLine(line);
  return whole ? { separator: '', cells: whole, key: `line${whole.length}` } : { separator, cells };
}

/** Lines that agree count for most, then those with many cells. Of equals, the last wins, as headings come first. */
function commonestKey(shapes: Map<Line, Shape>): string | undefined {
  const tally = new Map<string, { lines: number; weight: number }>();
  for (const [line, { key, cells }] of shapes) {
    if (!key) continue;
    const isRowLike = cells.some((cell, index) => FLOOR.test(cell) || cell === cells[index + 1]);
    const weight =
      (cells.join('').length || 1) *
      (hasWord(line.text) && !FLOOR_IN_ROW.test(line.text) ? 0.01 : isRowLike ? 1 : 0.3);
    const sum = tally.get(key) ?? { lines: 0, weight: 0 };
    tally.set(key, { lines: sum.lines + 1, weight: sum.weight + weight });
  }
  const score = ({ lines, weight }: { lines: number; weight: number }) => lines * weight;
  return [...tally].sort(([, first], [, second]) => score(first) - score(second)).at(-1)?.[0];
}

function longestRun(lines: Line[], fitting: Line[], hasGapAbove: (index: number) => boolean): Line[] {
  const runs: Line[][] = [];
  lines.forEach((line, index) => {
    if (!fitting.includes(line)) return;
    if (hasGapAbove(index) || !fitting.includes(lines[index - 1])) runs.push([]);
    runs[runs.length - 1].push(line);
  });
  const score = (run: Line[]) => run.reduce((sum, { text }) => sum + (hasWord(text) ? 1 : 3), 0);
  return runs.reduce((best, run) => (score(run) >= score(best) ? run : best));
}

function findPattern(rows: Line[], shapes: Shape[]): Pattern {
  const marks = new Set(shapes.flatMap(({ cells }) => cells));
  return {
    separator: shapes[0].separator,
    width: shapes[0].cells.length,
    marks,
    hasFloor: [...marks].some((mark) => FLOOR.test(mark)),
    hasLowerCase: [...marks].some((mark) => /[a-np-wyz]/.test(mark)),
    longestLine: Math.max(...rows.map(({ text }) => text.trim().length)),
  };
}

function judge(line: Line, pattern: Pattern, fits: boolean, isApart: boolean): 'row' | 'note' | 'either' {
  const content = strip(line, ' \t,;').text;
  if (isRule(line, pattern)) return fits ? 'either' : 'note';
  if (fits) return isAlien(line, pattern) || (isApart && !resembles(line, pattern)) ? 'either' : 'row';
  if (SIZE.test(content)) return !isApart && isShortRow(content, pattern) ? 'row' : 'note';
  if (/^\d+\)$/.test(content) || /^(?:#+|\/\/) +\S\S/.test(content)) return 'note';
  if (resembles(line, pattern)) return 'row';
  if (isApart || isAlien(line, pattern)) return 'note';
  if (pattern.separator !== '' && wordsOf(line).length === pattern.width) return 'row';
  // Where floor is a space, a row may fall into several words.
  const arePieces = wordsOf(line).every((word) => /^(?:.|(?:(.)\1+)+.?)$/u.test(word.slice(0, 12)));
  if (!pattern.hasFloor && (arePieces || content.length <= pattern.longestLine)) return 'row';
  const words = wordsOf(line).filter(
    (word) => /\p{L}.*\p{L}/u.test(word) && !FLOOR_IN_ROW.test(word) && !couldBeCells(word, pattern),
  );
  return words.length > 0 && wordsOf(line).length > 1 ? 'note' : 'row';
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
function isRule({ text }: Line, { marks }: Pattern): boolean {
  const [first] = text.trim();
  return (
    RULE.test(text.trim()) &&
    [...marks].some((mark) => FLOOR.test(mark) && mark !== first) &&
    (first === '-' || !marks.has(first))
  );
}

function wordsOf({ text }: Span): string[] {
  return text.split(/[\s,;|"]+/, MAX_MAP_SIDE).filter((word) => word !== '');
}

function hasWord(text: string): boolean {
  return /\p{L}\p{Ll}{2}/u.test(text) && new Set(text.toLowerCase().match(/\p{L}/gu)).size > 2;
}

/** Whether the line has a word in another case or script than the grid's. */
function isAlien(line: Line, pattern: Pattern): boolean {
  const known = (letter: string) => pattern.marks.has(letter) || pattern.marks.has(letter.toUpperCase());
  const words = wordsOf(line);
  const areNames =
    words.length > 2 &&
    new Set(words).size === words.length &&
    words.filter((word) => /^[a-z]\w*$/.test(word)).length >= words.length - 1;
  if (areNames && pattern.separator !== '' && !pattern.hasLowerCase) return true;
  return words.some((word) => {
    const letters = [...new Set(word.slice(0, MAX_MAP_SIDE).match(/\p{L}/gu))];
    if (FLOOR_IN_ROW.test(word) || letters.every(known)) return false;
    if (/[A-Za-z]/.test(word)) {
      const isOfGrid = pattern.hasLowerCase ? !/^\p{Lu}\p{Ll}{3}/u.test(word) || /oo/.test(word) : false;
      return !isOfGrid && hasWord(word) && /[a-np-wyz]/.test(word);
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
function resembles(line: Line, pattern: Pattern): boolean {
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
