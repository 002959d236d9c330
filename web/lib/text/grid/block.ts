// Finds the block of lines that is the grid. It goes by the shape of lines, and knows no language.
import type { Line } from '../clean.js';
import { slice, type Span, strip, trim } from '../span.js';
import { findPattern, isAlien, isRule, judge, type Pattern, resembles } from './pattern.js';
import { commonestKey, type Shape, shapesOf } from './shape.js';
import { hasWord, SIZE } from './words.js';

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

interface Survey {
  lines: Line[];
  /** Those with the grid's shape. */
  fitting: Line[];
  /** Where every row has a blank line above it, that sets none apart. */
  hasGapAbove: (index: number) => boolean;
}

/** A word with a capital, one of another script, or names of two or more characters. */
const PLAIN_WORDS = /^\W*\p{Lu}\p{Ll}{2}\P{Lu}*$|[^\P{L}A-Za-z]|[a-z]\w[\s,;|"]+\w/u;

/** The rows include whatever might be a row with a slip, so that it is refused and never dropped. */
export function findBlock(lines: Line[]): Block & { doubts: Doubt[] } {
  const shapes = lines.length > 1 ? shapesOf(lines) : new Map<Line, Shape>();
  const key = commonestKey(shapes);
  if (!key) return { above: [], rows: lines, below: [], doubts: [] };
  const fitting = lines.filter((line) => shapes.get(line)?.key === key);
  const isDoubleSpaced = fitting.length > 2 && fitting.slice(1).every((line) => line.afterGap);
  const survey: Survey = { lines, fitting, hasGapAbove: (index) => lines[index].afterGap && !isDoubleSpaced };

  const patternOf = (rows: Line[]) =>
    findPattern(
      rows,
      rows.flatMap((row) => shapes.get(row) ?? []),
    );
  const core = longestRun(survey);
  for (const end of [0, -1]) {
    const [line] = core.slice(end);
    if (core.length > 1 && standsOut(line, patternOf(core.toSpliced(end, 1)))) core.splice(end, 1);
  }
  const pattern = patternOf(core);

  // A second grid is taken in whole, with the words between, for the caller to part or refuse.
  const sure = fitting.filter(
    (line) => core.includes(line) || (resembles(line, pattern) && !isAlien(line, pattern)),
  );
  const top = findEnd(survey, pattern, lines.indexOf(sure[0]), -1);
  const bottom = findEnd(survey, pattern, lines.indexOf(sure[sure.length - 1]), 1);
  const doubts = [top, bottom]
    .filter(({ isDoubtful }) => isDoubtful)
    .map(({ index, isApart }): Doubt => {
      const line = lines[index];
      // One ruled line and nothing else is as likely a row of floor.
      const isPlainlyNote = isRule(line, pattern)
        ? lines.length > core.length + 1
        : isAlien(line, pattern) && (isApart || (PLAIN_WORDS.test(line.text) && !usesPieces(line, pattern)));
      return { line, isPlainlyNote };
    });
  const rows = lines.slice(top.index, bottom.index + 1);
  return { above: lines.slice(0, top.index), rows, below: lines.slice(bottom.index + 1), doubts };
}

/** Walks away from a sure row, up to the first line that is not surely one. */
function findEnd(
  { lines, fitting, hasGapAbove }: Survey,
  pattern: Pattern,
  from: number,
  step: 1 | -1,
): { index: number; isDoubtful?: boolean; isApart?: boolean } {
  const hasGapBefore = (index: number) => hasGapAbove(step < 0 ? index + 1 : index);
  let index = from + step;
  for (; lines[index]; index += step) {
    const [line, next] = [lines[index], lines[index + step] as Line | undefined];
    const fits = fitting.includes(line);
    const hasTwin = next?.text.trim().length === line.text.trim().length && !hasGapBefore(index + step);
    if (fits && hasTwin && !standsOut(line, pattern) && !standsOut(next, pattern)) continue;
    const isApart = hasGapBefore(index);
    const verdict = judge(line, pattern, fits, isApart);
    if (verdict === 'either') return { index, isDoubtful: true, isApart };
    if (verdict === 'note') break;
  }
  return { index: index - step };
}

/** Half of its letters label pieces of the grid, in the same case. */
function usesPieces({ text }: Line, { marks }: Pattern): boolean {
  const letters = [...new Set(text.match(/[A-Za-z]/g))];
  return letters.length > 0 && letters.filter((letter) => marks.has(letter)).length * 2 >= letters.length;
}

function standsOut(line: Line, pattern: Pattern): boolean {
  return isAlien(line, pattern) || isRule(line, pattern);
}

function longestRun({ lines, fitting, hasGapAbove }: Survey): Line[] {
  const runs: Line[][] = [];
  lines.forEach((line, index) => {
    if (!fitting.includes(line)) return;
    if (hasGapAbove(index) || !fitting.includes(lines[index - 1])) runs.push([]);
    runs[runs.length - 1].push(line);
  });
  const score = (run: Line[]) => run.reduce((sum, { text }) => sum + (hasWord(text) ? 1 : 3), 0);
  return runs.reduce((best, run) => (score(run) >= score(best) ? run : best));
}

/** A note as a title, without the marks of a heading or a comment. */
export function asTitle(line: Span): Span | undefined {
  const content = strip(line, ' \t,;');
  if (/^\d+\)$|^sep=$|:$/.test(content.text) || SIZE.test(content.text)) return undefined;
  const unquoted = /^"[^"]*"$/.test(content.text) ? slice(content, 1, -1) : content;
  const title = trim(slice(unquoted, /^(?:#+ |\/\/)/.exec(unquoted.text)?.[0].length ?? 0));
  return /[\p{L}\d]/u.test(title.text) ? title : undefined;
}
