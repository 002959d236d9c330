// Finds the block of lines that is the grid. It goes by the shape of lines, and knows no language.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { TextLine } from '../source/lines.js';
import type { Variant } from '../tidy/parsed-text.js';
import { findSeparator, isCellLike, type Separator, splitCells } from './cells.js';
import { judge, type Pattern, type Verdict } from './neighbours.js';
import { cellsOnOneLine } from './one-line.js';
import { FLOOR_CELL, isProse } from './words.js';

export interface Block {
  above: TextLine[];
  /** They include whatever might be a row with a slip, so that it is refused and never dropped. */
  rows: TextLine[];
  below: TextLine[];
  variant: Variant;
}

/** A line that could be a row. The rows of one grid have the same separator and as many cells. */
interface Shape {
  line: TextLine;
  separator: Separator;
  cells: string[];
}

/** The usual block, and then one for each first or last line that could be taken the other way. */
export function findBlocks(lines: TextLine[]): Block[] {
  const shapes = lines.length > 1 ? commonestShapes(lines) : [];
  if (shapes.length === 0) return [{ above: [], rows: lines, below: [], variant: {} }];
  const fitting = shapes.map(({ line }) => line);
  const patternBeside = patternsOf(shapes);
  const judged = (line: TextLine, isApart: boolean) =>
    judge(line, patternBeside(line), fitting.includes(line), isApart);
  // A second grid is taken in whole, with the words between, for the caller to part or refuse.
  const sure = fitting.filter((line) => judged(line, true) === 'row');
  const seeds = sure.length > 0 ? sure : [fitting[fitting.length >> 1]];

  const isDoubleSpaced = fitting.length > 2 && fitting.slice(1).every(({ afterGap }) => afterGap);
  const walk = (from: TextLine, step: 1 | -1): { end: number; verdict: Verdict } => {
    for (let end = lines.indexOf(from); ; end += step) {
      const next = lines[end + step] as TextLine | undefined;
      const verdict = next
        ? judged(next, (step > 0 ? next : lines[end]).afterGap && !isDoubleSpaced)
        : 'note';
      if (verdict !== 'row') return { end, verdict };
    }
  };
  const [top, bottom] = [walk(seeds[0], -1), walk(seeds[seeds.length - 1], 1)];
  const first = top.end - Number(top.verdict === 'either');
  const last = bottom.end + Number(bottom.verdict === 'either');
  const block = (from: number, to: number, variant: Variant): Block => ({
    above: lines.slice(0, from),
    rows: lines.slice(from, to + 1),
    below: lines.slice(to + 1),
    variant,
  });

  const blocks = [block(first, last, {})];
  if (top.verdict === 'either') blocks.push(block(first + 1, last, withoutLine(lines[first])));
  if (bottom.verdict === 'either') blocks.push(block(first, last - 1, withoutLine(lines[last])));
  if (top.verdict === 'likely-note') blocks.push(block(first - 1, last, withLine(lines[first - 1])));
  if (bottom.verdict === 'likely-note') blocks.push(block(first, last + 1, withLine(lines[last + 1])));
  return blocks;
}

export function withoutLine({ line }: TextLine): Variant {
  return { name: `without-line-${line}`, words: `line ${line} left out` };
}

function withLine({ line }: TextLine): Variant {
  return { name: `with-line-${line}`, words: `line ${line} as a row`, isFallback: true };
}

/** A row of a table may be too empty to show its separator, so that of most lines is tried first. */
function shapeOf(line: TextLine, common: Separator): Shape | undefined {
  const own = findSeparator([line]);
  for (const separator of common.trim() === common || common === '\t' ? [common, own] : [own]) {
    if (separator !== own && (separator === '' || !line.text.includes(separator))) continue;
    const cells = splitCells(line, separator, MAX_MAP_SIDE + 1).map(({ text }) => text);
    if (cells.length > 0 && cells.every(isCellLike)) return { line, separator, cells };
  }
  const cells = cellsOnOneLine(line);
  return cells && { line, separator: '', cells };
}

/** The most lines of one shape, not counting words. Of equals, those with floor win, then the widest, then the last. */
function commonestShapes(lines: TextLine[]): Shape[] {
  const common = findSeparator(lines);
  const groups = new Map<string, Shape[]>();
  for (const shape of lines.flatMap((line) => shapeOf(line, common) ?? [])) {
    const key = `${shape.separator}${shape.cells.length}`;
    groups.set(key, [...(groups.get(key) ?? []), shape]);
  }
  const hasFloor = (group: Shape[]) =>
    Number(group.some(({ cells }) => cells.some((cell) => FLOOR_CELL.test(cell))));
  const countRows = (group: Shape[]) => group.filter(({ line }) => !isProse(line)).length + hasFloor(group);
  const ranked = [...groups.values()].sort(
    (a, b) =>
      countRows(a) - countRows(b) || hasFloor(a) - hasFloor(b) || a[0].cells.length - b[0].cells.length,
  );
  return ranked.at(-1) ?? [];
}

/** Returns a function that gives the pattern of the rows other than a line, so that no line vouches for itself. */
function patternsOf(shapes: Shape[]): (line: TextLine) => Pattern {
  const users = new Map<string, Set<TextLine>>();
  for (const { line, cells } of shapes)
    for (const cell of cells) users.set(cell, (users.get(cell) ?? new Set()).add(line));
  const [{ separator, cells }] = shapes;
  return (line) => ({
    separator,
    width: cells.length,
    marks: [...users].flatMap(([mark, own]) =>
      own.size > 1 || !own.has(line) || shapes.length === 1 ? mark : [],
    ),
  });
}
