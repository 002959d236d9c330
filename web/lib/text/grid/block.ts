// Finds the block of lines that is the grid. It goes by the format of the lines, so it works in any language.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import { type Span, textsOf } from '../source/span.js';
import type { Variant } from '../tidy/parsed-text.js';
import { findSeparator, isCellLike, type Separator, splitCells } from './cells.js';
import { classifyLine, type LineKind } from './classify-line.js';
import { cellsOnOneLine } from './one-line.js';
import { FLOOR_CELL, isColumnOfNumbers, isNumber, isProse } from './words.js';

export interface Block {
  above: Span[];
  /** A line that may be a row with a typo is included, so that it is refused and never dropped. */
  rows: Span[];
  below: Span[];
  variant: Variant;
}

/** A line that could be a row, split into its cells. */
interface Row {
  line: Span;
  separator: Separator;
  cells: string[];
}

/** Returns the likeliest block, and then one more for each end at which a line could be either a row or a note. */
export function findBlocks(lines: Span[]): Block[] {
  const block = (first: number, last: number, variant: Variant = {}): Block => ({
    above: lines.slice(0, first),
    rows: lines.slice(first, last + 1),
    below: lines.slice(last + 1),
    variant,
  });
  const column = block(lines.findIndex(isNumber), lines.findLastIndex(isNumber));
  if (isColumnOfNumbers(column.rows)) return [column];
  const rows = lines.length > 1 ? commonestRows(lines) : [];
  if (rows.length === 0) return [block(0, lines.length)];

  const classify = classifierFor(rows);
  const fitting = rows.map(({ line }) => line);
  // The block runs from the first certain row to the last, so it includes a second grid and the words before it.
  const certain = fitting.filter((line) => classify(line, true) === 'row');
  const seeds = certain.length > 0 ? certain : [fitting[fitting.length >> 1]];
  const isDoubleSpaced = fitting.length > 2 && fitting.slice(1).every(({ afterGap }) => afterGap);
  const walk = (from: Span, step: 1 | -1): { end: number; kind: LineKind } => {
    for (let end = lines.indexOf(from); ; end += step) {
      const next = lines[end + step] as Span | undefined;
      const kind = next ? classify(next, (step > 0 ? next : lines[end]).afterGap && !isDoubleSpaced) : 'note';
      if (kind !== 'row') return { end: kind === 'either' ? end + step : end, kind };
    }
  };
  const { end: first, kind: top } = walk(seeds[0], -1);
  const { end: last, kind: bottom } = walk(seeds[seeds.length - 1], 1);

  const blocks = [block(first, last)];
  if (top === 'either') blocks.push(block(first + 1, last, withoutLine(lines[first])));
  if (bottom === 'either') blocks.push(block(first, last - 1, withoutLine(lines[last])));
  if (top === 'likely-note') blocks.push(block(first - 1, last, withLine(lines[first - 1])));
  if (bottom === 'likely-note') blocks.push(block(first, last + 1, withLine(lines[last + 1])));
  return blocks;
}

function withoutLine({ line }: Span): Variant {
  return { name: `without-line-${line}`, assumption: `line ${line} left out` };
}

function withLine({ line }: Span): Variant {
  return { name: `with-line-${line}`, assumption: `line ${line} as a row`, isFallback: true };
}

/** A nearly empty row of a table may not show its separator, so the separator of most lines is tried first. */
function asRow(line: Span, common: Separator): Row | undefined {
  const own = findSeparator([line]);
  const hasCommon = common !== '' && common !== ' ' && line.text.includes(common);
  for (const separator of hasCommon ? [common, own] : [own]) {
    const cells = textsOf(splitCells(line, separator, MAX_MAP_SIDE + 1));
    if (cells.length > 0 && cells.every(isCellLike)) return { line, separator, cells };
  }
  const cells = cellsOnOneLine(line);
  return cells && { line, separator: '', cells };
}

/** Returns the largest group of rows with one separator and width. Ties go to floor, then width, then the later group. */
function commonestRows(lines: Span[]): Row[] {
  const common = findSeparator(lines);
  const groups = new Map<string, Row[]>();
  for (const row of lines.flatMap((line) => asRow(line, common) ?? [])) {
    const format = `${row.separator}${row.cells.length}`;
    groups.set(format, [...(groups.get(format) ?? []), row]);
  }
  const floor = (rows: Row[]) =>
    Number(rows.some(({ cells }) => cells.some((cell) => FLOOR_CELL.test(cell))));
  const size = (rows: Row[]) => rows.filter(({ line }) => !isProse(line)).length + floor(rows);
  const ranked = [...groups.values()].sort(
    (a, b) => size(a) - size(b) || floor(a) - floor(b) || a[0].cells.length - b[0].cells.length,
  );
  return ranked.at(-1) ?? [];
}

/** Returns a function that compares a line with the other rows. A row's own cells are no evidence that it is one. */
function classifierFor(rows: Row[]): (line: Span, isApart: boolean) => LineKind {
  const [first] = rows;
  const users = new Map<string, Set<Span>>();
  for (const { line, cells } of rows)
    for (const cell of cells) users.set(cell, (users.get(cell) ?? new Set()).add(line));
  // Above a grid that is two cells wide, the size line also looks like a row.
  const sizes = first.separator && rows.length > 2 ? [`2,${rows.length - 1}`, `${rows.length - 1},2`] : [];
  return (line, isApart) => {
    if (line === first.line && sizes.includes(first.cells.join())) return 'either';
    const isUsedElsewhere = (own: Set<Span>) => own.size > 1 || !own.has(line) || rows.length === 1;
    const symbols = [...users].flatMap(([symbol, own]) => (isUsedElsewhere(own) ? symbol : []));
    const format = { separator: first.separator, width: first.cells.length, symbols };
    const fits = rows.some((row) => row.line === line);
    return classifyLine(line, format, fits, isApart);
  };
}
