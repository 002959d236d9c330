// Finds Klotski's pieces in a grid where one symbol may stand for several.
import type { Cell } from '../../model/common-types.js';
import { rectangle } from '../../model/grid.js';
import { haveSameShape, partsOf, piecesOf } from '../../model/shop/pieces.js';
import type { Grid } from '../../model/shop/types.js';
import { isRed } from './red.js';

/** What a symbol stands for: one piece, or every piece of a kind. */
type Role = 'square' | 'piece' | 'singles' | 'uprights' | 'flats';
type Cast = Map<string, Role>;

export const [HEIGHT, WIDTH] = [5, 4];
const MOST_FLOOR = 6;
const USUAL_SINGLES = 4;
const SOLDIERS = ['卒', '兵'];
export const PLACE = rectangle(3, 1, 2, 2);
const KINDS = { singles: [1, 1], uprights: [2, 1], flats: [1, 2] } as const;

/** Whether a grid of labels would be offered as Klotski. */
export function resemblesKlotski(grid: Grid): boolean {
  return grid.length === HEIGHT && grid[0].length === WIDTH && likeliestCasts(grid).length > 0;
}

/** The ways to give each symbol a role that come nearest to the usual set of pieces. */
export function likeliestCasts(grid: Grid): { cast: Cast; isUsual: boolean }[] {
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
export function cutAs(role: Role, cells: Cell[]): Cell[][] | undefined {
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
