// Tells floor, wall and pieces apart among cells of any script.
import { MAX_LABEL_LENGTH } from '../../model/limits.js';
import { isLabel } from '../../model/shop/labels.js';
import type { Grid } from '../../model/shop/types.js';
import { quote } from '../../model/wording.js';
import { isSymbol } from '../grid/cells.js';
import { isTidy, tidyCell } from '../grid/tidy-cell.js';
import { errorAt, type Span } from '../span.js';

/** Cells that stand for floor or wall in one text, beyond the usual ones. */
export type Marks = ReadonlyMap<string, '.' | '#'>;

/** In the order of trust. Black squares are the floor of a dark screen, where nothing else is. */
const FLOORS = [...'⬜□◻▫◽☐⚪〇○一空口@0', '00', ...'*oO⬛◼'];
const WALLS = [...'⬛◼■█▓🧱墙墻'];

/** The marks of a grid that spells its floor or walls in another way. */
export function findMarks(rows: Span[][]): Map<string, '.' | '#'> {
  const cells = new Set(rows.flat().map(({ text }) => text));
  const hasFloor = [...cells].some((text) => tidyCell(text) === '.');
  const floor = hasFloor ? undefined : FLOORS.find((mark) => cells.has(mark));
  const marks = new Map<string, '.' | '#'>(
    WALLS.filter((wall) => cells.has(wall)).map((wall) => [wall, '#']),
  );
  return floor ? marks.set(floor, '.') : marks;
}

/** The symbols that may be pieces. Among letters, one that stands only once is a slip. */
export function findSymbols(rows: Span[][], marks: Marks): Set<string> {
  if (rows.every((row) => row.every(({ text }) => isTidy(text)))) return new Set();
  const cells = rows
    .flat()
    .map(({ text }) => text)
    .filter((text) => !marks.has(text));
  const symbols = cells.filter(isSymbol);
  if (symbols.length === 0) return new Set();
  const areMost = symbols.length > cells.filter(isLabel).length;
  const isMeant = (symbol: string) =>
    areMost || '<>^'.includes(symbol) || symbols.indexOf(symbol) !== symbols.lastIndexOf(symbol);
  return new Set([...new Set(symbols)].filter(isMeant));
}

/** Each cell as ".", "#", a label in upper case or one of the symbols. */
export function spell(rows: Span[][], marks: Marks, symbols: ReadonlySet<string>): Grid {
  return rows.map((cells, row) =>
    cells.map((span, column) => {
      const arrow = symbols.size > 0 ? dominoOfArrows(rows, row, column, symbols) : undefined;
      const cell = marks.get(span.text) ?? arrow ?? tidyCell(span.text);
      if (cell && cell !== '=') return cell;
      if (symbols.has(span.text) && !'<>^'.includes(span.text)) return span.text;
      const at = [{ row, column }];
      if (/^[A-Za-z\d]+$/.test(span.text)) {
        const message = `The label ${quote(span.text)} is past the limit of ${MAX_LABEL_LENGTH} characters.`;
        throw errorAt(span, 'long-label', message, at);
      }
      const advice = cell
        ? 'Gates go in a grid of their own, below "gates:".'
        : 'Use "." for floor, "#" for wall, and letters or digits for pieces.';
      throw errorAt(span, 'bad-character', `${quote(span.text)} is no cell. ${advice}`, at);
    }),
  );
}

/** "<>" and "^" over "v" are dominoes. Each gets a symbol of its own. */
function dominoOfArrows(
  rows: Span[][],
  row: number,
  column: number,
  symbols: ReadonlySet<string>,
): string | undefined {
  const textAt = (down: number, right: number) => rows[row + down]?.[column + right]?.text.toLowerCase();
  for (const [pair, down, right] of [
    ['<>', 0, 1],
    ['^v', 1, 0],
  ] as const) {
    if (!symbols.has(pair[0])) continue;
    for (const back of [0, 1]) {
      const [top, left] = [-back * down, -back * right];
      if (`${textAt(top, left)}${textAt(top + down, left + right)}` === pair)
        return `${pair}${row + top},${column + left}`;
    }
  }
  return undefined;
}
