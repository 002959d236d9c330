// Klotski, or Huarong Dao: five rows of four with one large square, which goes to the bottom middle.
import type { Cell } from '../../model/common-types.js';
import { foldInto } from '../../model/grid.js';
import { haveSameShape, partsOf, piecesOf } from '../../model/shop/pieces.js';
import type { Grid } from '../../model/shop/types.js';
import { attempt, succeeded } from '../attempt.js';
import { type GridFormat, LIKELIHOOD } from '../format.js';
import { rectangle } from '../shop/arrange.js';
import { hasOwnRules, shopDraft } from '../shop/draft.js';
import { draw, withinWall } from '../shop/drawing.js';
import { findMarks, findSymbols, isRed, spell } from '../shop/symbols.js';

/** What a symbol stands for: one piece, or every piece of a kind. */
type Role = 'square' | 'piece' | 'singles' | 'uprights' | 'flats';
type Cast = Map<string, Role>;

const [HEIGHT, WIDTH] = [5, 4];
const MOST_FLOOR = 6;
const USUAL_SINGLES = 4;
const SOLDIERS = ['卒', '兵'];
const PLACE = rectangle(3, 1, 2, 2);
const KINDS = { singles: [1, 1], uprights: [2, 1], flats: [1, 2] } as const;

export const klotski: GridFormat = (sheet) => {
  const { table } = sheet;
  const isRun = table.isFlat && table.rows[0].length === HEIGHT * WIDTH;
  const rows = isRun ? foldInto(table.rows[0], WIDTH) : sheet.goal ? table.rows : withinWall(table.rows).rows;
  if (rows.length !== HEIGHT || rows[0].length !== WIDTH || (sheet.exit && sheet.exit.side !== 'bottom'))
    return [];
  const marks = findMarks(rows);
  const symbols = findSymbols(rows, marks);
  const grid = attempt(() => spell(rows, marks, symbols));
  // With a goal or rules of its own, a grid in our spelling is an ordinary plan.
  const isOrdinary = marks.size + symbols.size === 0 && (sheet.goal ?? hasOwnRules(sheet.settings));
  if (!succeeded(grid) || isOrdinary) return [];

  return likeliestCasts(grid).map(({ cast, isUsual }, rank) => {
    const cut = (symbol: string, cells: Cell[]) => cutAs(cast.get(symbol) ?? 'piece', cells) ?? [cells];
    const drawing = draw(sheet, rows, marks, cut);
    const [[square]] = [...cast].filter(([, role]) => role === 'square');
    const sofa = drawing.labels.get(square)?.[0] ?? square;
    const goal = grid.map((cells) => cells.map(() => '.'));
    for (const { row, column } of PLACE) goal[row][column] = sofa;
    const isSolved = !sheet.goal && PLACE.every(({ row, column }) => grid[row][column] === square);
    return shopDraft(sheet, drawing, {
      name: rank === 0 ? 'klotski' : `klotski-${rank + 1}`,
      form: 'Klotski',
      summary: `Klotski: square ${sofa} to the bottom`,
      likelihood:
        (isSolved
          ? LIKELIHOOD.doubtful / 2
          : isUsual || isRun
            ? LIKELIHOOD.likely
            : LIKELIHOOD.plain * 1.15) *
        (1 - rank / 20),
      rules: { sofa, goal, count: 'moves' },
      words: [
        ['goal', `the large square ${sofa} to the bottom middle`],
        ['count', 'counted in moves'],
      ],
    });
  });
};

/** Whether a grid of labels would be offered as Klotski. */
export function resemblesKlotski(grid: Grid): boolean {
  return grid.length === HEIGHT && grid[0].length === WIDTH && likeliestCasts(grid).length > 0;
}

/** The ways to give each symbol a role that come nearest to the usual set of pieces. */
function likeliestCasts(grid: Grid): { cast: Cast; isUsual: boolean }[] {
  const cells = grid.flat();
  const floor = cells.filter((cell) => cell === '.').length;
  if (floor === 0 || floor > MOST_FLOOR || cells.includes('#')) return [];
  const symbols = piecesOf(grid);
  let casts: Cast[] = [new Map<string, Role>()];
  for (const [symbol, own] of symbols) {
    casts = casts.flatMap((cast) => rolesOf(symbol, own).map((role) => new Map(cast).set(symbol, role)));
  }
  const scored = casts.flatMap((cast) => {
    const parts = new Map(
      [...cast].map(([symbol, role]) => [symbol, cutAs(role, symbols.get(symbol) ?? []) ?? []]),
    );
    const squares = [...cast.keys()].filter((symbol) => cast.get(symbol) === 'square');
    const sharesKind = (symbol: string, [piece, second]: Cell[][]) =>
      second &&
      !SOLDIERS.includes(symbol) &&
      [...parts].some(([other, [its]]) => other !== symbol && haveSameShape(piece, its));
    // A symbol that stands for several pieces stands for all of their kind. Anything else is a slip.
    if (squares.length !== 1 || [...parts].some(([symbol, own]) => sharesKind(symbol, own))) return [];
    const sizes = [...parts].flatMap(([symbol, own]) =>
      symbol === squares[0] ? [] : own.map(({ length }) => length),
    );
    const isUsual = sizes.every((size) => size <= 2);
    const singles = sizes.filter((size) => size === 1).length;
    if (!isUsual && (singles === 0 || floor > 4)) return [];
    const score =
      (singles === USUAL_SINGLES ? 4 : 0) +
      (isUsual ? 2 : 0) +
      (isRed(squares[0]) || squares[0] === 'A' ? 1 : 0);
    return [{ cast, isUsual, score }];
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return scored.filter(({ score }) => score === best);
}

function rolesOf(symbol: string, cells: Cell[]): Role[] {
  if (SOLDIERS.includes(symbol)) return ['singles'];
  const isWhole = partsOf(cells).length === 1;
  const isLetter = /^[A-Z]/.test(symbol);
  const roles: Role[] = [];
  if (isWhole && cells.length <= 4) roles.push(haveSameShape(cells, PLACE) ? 'square' : 'piece');
  const fewestShared = isWhole ? (isLetter ? 4 : 3) : isLetter ? 3 : 2;
  if (cells.length < fewestShared) return roles;
  return [...roles, ...(['singles', 'uprights', 'flats'] as const).filter((role) => cutAs(role, cells))];
}

/** The cells as pieces of the role's shape, if they can be. */
function cutAs(role: Role, cells: Cell[]): Cell[][] | undefined {
  if (role === 'square' || role === 'piece') return [cells];
  const [height, width] = KINDS[role];
  const left = new Set(cells.map(({ row, column }) => `${row},${column}`));
  const pieces = [];
  for (const { row, column } of cells) {
    if (!left.has(`${row},${column}`)) continue;
    const piece = rectangle(row, column, height, width);
    if (!piece.every((cell) => left.delete(`${cell.row},${cell.column}`))) return undefined;
    pieces.push(piece);
  }
  return pieces;
}
