// Reads the spaces of a drawing as cells.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { TextLine } from '../source/lines.js';
import { characters, matches, slice, type Span, trim } from '../source/span.js';

const indentOf = ({ text }: Span) => text.length - text.trimStart().length;
const cellAt = (line: Span, offset: number, text: string): Span => ({ ...slice(line, offset, offset), text });

function hasFloorMark(rows: Span[]): boolean {
  return rows.some(({ text }) => /[._@⬜□一-]|(?<!\d)0/.test(text));
}

/** Each line's characters in the columns where they stand, with `filler` for the spaces. */
function inColumns(lines: Span[], filler: string): Span[][] {
  const left = Math.min(...lines.map(indentOf));
  const rows = lines.map((line) =>
    characters(slice(line, left, line.text.trimEnd().length), MAX_MAP_SIDE + 1),
  );
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row, index) =>
    Array.from({ length: width }, (_, column) => {
      const cell = row.at(column) ?? cellAt(lines[index], lines[index].text.trimEnd().length, ' ');
      return cell.text === ' ' ? { ...cell, text: filler } : cell;
    }),
  );
}

/** Packed rows that have spaces and no other floor. */
export function withSpacesAsFloor(lines: (Span & Partial<TextLine>)[]): Span[][] | undefined {
  if (hasFloorMark(lines) || lines.some(({ text }) => /[\t,;|]/.test(text))) return undefined;
  const rows = inColumns(lines, '');
  const isBlank = ({ text }: Span) => text === '';
  const words = lines.flatMap(({ text }) => text.trim().split(/ +/, MAX_MAP_SIDE));
  const areCells =
    words.every((word) => word.length === words[0].length) || words.every((word) => /^\d+$|^.$/.test(word));
  const partsCells = areCells && rows[0].some((_, column) => rows.every((row) => isBlank(row[column])));
  if (partsCells || !rows.some((row) => row.some(isBlank))) return undefined;
  // Editors trim the ends of lines, but a row that is merely short is more often a slip.
  const left = Math.min(...lines.map(indentOf));
  const hasSpace = lines.some(({ text }) => text.slice(left, left + rows[0].length).includes(' '));
  const isKnownSize =
    (rows.length === 5 && rows[0].length === 4) || lines.every(({ text }) => /^[\d ]+$/.test(text));
  if (!hasSpace && !isKnownSize) return undefined;
  const isDoubleSpaced = lines.length > 2 && lines.slice(1).every(({ afterGap }) => afterGap);
  const emptyRows = (line: Span, count: number) =>
    Array.from({ length: Math.min(count, MAX_MAP_SIDE) }, () => rows[0].map(() => cellAt(line, 0, '')));
  const isRow = (length = -1) => Number(Math.abs(length - left - rows[0].length) <= 1 && length > left);
  return lines.flatMap((line, index) => {
    const above =
      index === 0
        ? isRow(line.blanks?.above)
        : line.afterGap && !isDoubleSpaced
          ? line.line - lines[index - 1].line - 1
          : 0;
    const below = index === lines.length - 1 ? isRow(line.blanks?.below) : 0;
    return [...emptyRows(line, above), rows[index], ...emptyRows(line, below)];
  });
}

/** Packed rows in a wall that runs all round them, but for a space or two at the exit. */
export function withGapInWall(lines: Span[]): Span[][] | undefined {
  const rows = inColumns(lines, '');
  const left = Math.min(...lines.map(indentOf));
  let gaps = 0;
  for (const [row, cells] of rows.entries()) {
    for (const [column, { text }] of cells.entries()) {
      const isOnRim = row % (rows.length - 1) === 0 || column % (cells.length - 1) === 0;
      if (isOnRim ? text === '#' : text !== '') continue;
      // A row that is merely short is a slip, and so is one whose wall has slid inwards.
      const hasSlid =
        column === 0 ? cells[1]?.text === '#' : column === cells.length - 1 && cells[column - 1].text === '#';
      if (!isOnRim || lines[row].text[left + column] !== ' ' || hasSlid) return undefined;
      gaps++;
    }
  }
  return gaps === 1 || gaps === 2 ? rows : undefined;
}

/** Packed rows of one length that are indented unevenly, as the outline of a stepped shop is drawn. */
export function withIndentsAsWalls(lines: TextLine[]): Span[][] | undefined {
  const isPacked = ({ text }: TextLine) =>
    /^ *[\w.#-]+ *$/.test(text) && text.trim().length === lines[0].text.trim().length;
  if (!hasFloorMark(lines) || !lines.every(isPacked)) return undefined;
  const [first, ...others] = lines.map(indentOf);
  // Copying often misses the first line's indent.
  const isStraight =
    others.every((indent) => indent === others[0]) &&
    (first === others[0] || (first === 0 && others.length > 1));
  return isStraight ? undefined : inColumns(lines, '#');
}

/** Cells parted by spaces, of which some are left blank. Each of the others must stand under one of a full row. */
export function withGapsAsFloor(lines: Span[]): Span[][] | undefined {
  if (hasFloorMark(lines)) return undefined;
  const rows = lines.map((line) => matches(line, /\S+/g, MAX_MAP_SIDE + 1));
  const width = Math.max(...rows.map((row) => row.length));
  if (width < 2 || rows.every((row) => row.length === width)) return undefined;
  const overlaps = (row: number, cell: Span, fullRow: number, other: Span) => {
    const [start, otherStart] = [cell.start - lines[row].start, other.start - lines[fullRow].start];
    return start < otherStart + other.text.length && otherStart < start + cell.text.length;
  };
  const placed = rows.map((cells, row) => {
    if (cells.length === width) return cells;
    const columns = cells.map((cell) => {
      const found = rows.flatMap((full, fullRow) =>
        full.length === width
          ? full.flatMap((other, column) => (overlaps(row, cell, fullRow, other) ? column : []))
          : [],
      );
      return new Set(found).size === 1 ? found[0] : -1;
    });
    if (columns.includes(-1) || new Set(columns).size < columns.length) return [];
    return Array.from(
      { length: width },
      (_, column) => cells[columns.indexOf(column)] ?? cellAt(trim(lines[row]), 0, ''),
    );
  });
  return placed.every((row) => row.length === width) ? placed : undefined;
}
