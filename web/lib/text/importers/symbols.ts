// Tells floor, wall and pieces apart among cells of any script.
import type { Cell } from '../../model/common-types.js';
import { MAX_LABEL_LENGTH } from '../../model/limits.js';
import { isLabel } from '../../model/shop/labels.js';
import type { Grid } from '../../model/shop/types.js';
import { quote } from '../../model/wording.js';
import { isSymbol } from '../grid/cells.js';
import { isTidy, tidyCell } from '../tidy/cell.js';
import { errorAt, type Span, textsOf } from '../source/span.js';

/** The symbols that stand for floor or wall in one text, apart from the usual ones. */
export type Marks = ReadonlyMap<string, '.' | '#'>;

/** What stands for floor in a grid without dots. */
const FLOORS = [...'⬜□◻▫◽☐⚪〇○一空口@0', '00', '*', 'o'];
/** These are floor only if nothing else is. Black squares are floor on a dark screen, and O is more often a piece. */
const LAST_FLOORS = [...'⬛◼O'];
const WALLS = [...'⬛◼■█▓🧱墙墻'];
/** Red things, Cao Cao, and the first letters of other alphabets. */
const RED = [...'🟥🔴🛋🚗🚘❤♥🍎曹', '曹操', ...'红紅赤АаΑα'];

export function isRed(symbol: string): boolean {
  return RED.includes(symbol);
}

/** Returns the marks of the walls and the floor, once for each symbol that could be the floor, and at least once. */
export function findMarks(rows: Span[][]): Marks[] {
  const cells = new Set(textsOf(rows.flat()));
  const among = (marks: string[]) => marks.filter((mark) => cells.has(mark));
  const walls = among(WALLS).map((wall) => [wall, '#'] as const);
  const floors = among(FLOORS).length > 0 ? among(FLOORS) : among(LAST_FLOORS).slice(0, 1);
  if (floors.length === 0 || [...cells].some((text) => tidyCell(text) === '.')) return [new Map(walls)];
  return floors.map((floor) => new Map<string, '.' | '#'>(walls).set(floor, '.'));
}

/** Returns the symbols that may be pieces. In a grid of letters, a symbol that occurs only once is a typo. */
export function findSymbols(rows: Span[][], marks: Marks): Set<string> {
  if (rows.every((row) => row.every(({ text }) => isTidy(text)))) return new Set();
  const cells = textsOf(rows.flat()).filter((text) => !marks.has(text));
  const symbols = cells.filter(isSymbol);
  if (symbols.length === 0) return new Set();
  const areMost = symbols.length > cells.filter(isLabel).length;
  const isMeant = (symbol: string) =>
    areMost || '<>^'.includes(symbol) || symbols.indexOf(symbol) !== symbols.lastIndexOf(symbol);
  return new Set([...new Set(symbols)].filter(isMeant));
}

/** Each cell as ".", "#", a label in upper case or one of the symbols. */
export function tidyGrid(rows: Span[][], marks: Marks, symbols: ReadonlySet<string>): Grid {
  return rows.map((cells, row) =>
    cells.map((span, column) => {
      const arrow = symbols.size > 0 ? dominoOfArrows(rows, { row, column }, symbols) : undefined;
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
function dominoOfArrows(rows: Span[][], { row, column }: Cell, symbols: ReadonlySet<string>) {
  const textAt = (down: number, right: number) => rows[row + down]?.[column + right]?.text.toLowerCase();
  const domino = (pair: string, top: number, left: number, second: string) =>
    symbols.has(pair[0]) && textAt(top, left) + second === pair
      ? `${pair}${row + top},${column + left}`
      : undefined;
  const [own, right, below] = [textAt(0, 0), textAt(0, 1), textAt(1, 0)];
  return (
    domino('<>', 0, 0, right) ??
    domino('<>', 0, -1, own) ??
    domino('^v', 0, 0, below) ??
    domino('^v', -1, 0, own)
  );
}
