// Reads the spaces of a drawing as cells.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import { characters, matches, slice, type Span, textsOf, trim } from '../source/span.js';

const indentOf = ({ text }: Span) => text.length - text.trimStart().length;
const cellAt = (line: Span, offset: number, text: string): Span => ({ ...slice(line, offset, offset), text });

function hasFloorMark(rows: Span[]): boolean {
  return rows.some(({ text }) => /[._@⬜□一-]|(?<!\d)0/.test(text));
}

/** Returns each line's characters in their columns, with `filler` in place of spaces. */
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

/** Reads packed rows that have spaces and no other floor. */
export function withSpacesAsFloor(lines: Span[]): Span[][] | undefined {
  if (hasFloorMark(lines) || lines.some(({ text }) => /[\t,;|]/.test(text))) return undefined;
  const rows = inColumns(lines, '');
  const isBlank = ({ text }: Span) => text === '';
  const words = lines.flatMap(({ text }) => text.trim().split(/ +/, MAX_MAP_SIDE));
  const areCells =
    words.every((word) => word.length === words[0].length) || words.every((word) => /^\d+$|^.$/.test(word));
  const separatesCells = areCells && rows[0].some((_, column) => rows.every((row) => isBlank(row[column])));
  if (separatesCells || !rows.some((row) => row.some(isBlank))) return undefined;
  // Editors trim trailing spaces, but a short row is more often a typo, unless the grid is Klotski or tiles.
  const left = Math.min(...lines.map(indentOf));
  const hasSpace = lines.some(({ text }) => text.slice(left, left + rows[0].length).includes(' '));
  const isKnownSize =
    (rows.length === 5 && rows[0].length === 4) || lines.every(({ text }) => /^[\d ]+$/.test(text));
  if (!hasSpace && !isKnownSize) return undefined;
  const isDoubleSpaced = lines.length > 2 && lines.slice(1).every(({ afterGap }) => afterGap);
  // A blank line inside the grid is a row of floor. So is a line of spaces of the grid's width above or below it.
  const isRow = (length = 0) => Number(length > left && Math.abs(length - left - rows[0].length) <= 1);
  return lines.flatMap((line, index) => {
    const skipped = index > 0 && line.afterGap && !isDoubleSpaced ? line.line - lines[index - 1].line - 1 : 0;
    const above = index === 0 ? isRow(line.blanks?.above) : Math.min(skipped, MAX_MAP_SIDE);
    const below = index === lines.length - 1 ? isRow(line.blanks?.below) : 0;
    const floor = (count: number) => Array<Span[]>(count).fill(rows[0].map(() => cellAt(line, 0, '')));
    return [...floor(above), rows[index], ...floor(below)];
  });
}

/** Reads packed rows inside a wall that is closed except for one or two spaces at the exit. */
export function withGapInWall(lines: Span[]): Span[][] | undefined {
  if (!lines.some(({ text }) => text.includes('#'))) return undefined;
  const rows = inColumns(lines, '');
  const left = Math.min(...lines.map(indentOf));
  let gaps = 0;
  for (const [row, cells] of rows.entries()) {
    for (const [column, { text }] of cells.entries()) {
      const isOnRim = row % (rows.length - 1) === 0 || column % (cells.length - 1) === 0;
      if (isOnRim ? text === '#' : text !== '') continue;
      // A row that is short, or whose wall has moved one cell inwards, has a typo and not an exit.
      const hasSlid =
        column === 0 ? cells[1]?.text === '#' : column === cells.length - 1 && cells[column - 1].text === '#';
      if (!isOnRim || lines[row].text[left + column] !== ' ' || hasSlid) return undefined;
      gaps++;
    }
  }
  return gaps === 1 || gaps === 2 ? rows : undefined;
}

/** Reads packed rows of one length that are indented unevenly, as a shop with a stepped outline. */
export function withIndentsAsWalls(lines: Span[]): Span[][] | undefined {
  const isPacked = ({ text }: Span) =>
    /^ *[\w.#-]+ *$/.test(text) && text.trim().length === lines[0].text.trim().length;
  if (!hasFloorMark(lines) || !lines.every(isPacked)) return undefined;
  const [first, ...others] = lines.map(indentOf);
  // Copying often misses the first line's indent.
  const isStraight =
    others.every((indent) => indent === others[0]) &&
    (first === others[0] || (first === 0 && others.length > 1));
  return isStraight ? undefined : inColumns(lines, '#');
}

/** Reads cells that are separated by spaces, of which some are left blank. The full rows show where the columns are. */
export function withGapsAsFloor(lines: Span[]): Span[][] | undefined {
  if (hasFloorMark(lines)) return undefined;
  const rows = lines.map((line) => matches({ ...line, start: 0 }, /\S+/g, MAX_MAP_SIDE + 1));
  const width = Math.max(...rows.map((row) => row.length));
  const full = rows.filter((row) => row.length === width);
  if (width < 2 || full.length === rows.length) return undefined;
  const overlap = (a: Span, b: Span) =>
    a.start < b.start + b.text.length && b.start < a.start + a.text.length;
  const placed = rows.map((cells, row) => {
    const inColumn = (column: number) =>
      cells.filter((cell) => full.some((other) => overlap(cell, other[column])));
    const columns = full[0].map((_, column) => (cells.length === width ? [cells[column]] : inColumn(column)));
    // Each cell must lie in exactly one column, and no two cells in the same one.
    const isClear =
      columns.every(({ length }) => length < 2) && String(textsOf(columns.flat())) === String(textsOf(cells));
    const traced = (cell: Span) => ({ ...cell, start: cell.start + lines[row].start });
    return isClear ? columns.map(([cell]) => (cell ? traced(cell) : cellAt(trim(lines[row]), 0, ''))) : [];
  });
  return placed.every((row) => row.length === width) ? placed : undefined;
}
