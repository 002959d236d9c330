// Klotski, where one symbol may stand for every piece of a kind, such as all four soldiers.
import { planOfGame } from '../../games/index.js';
import { isLargeSquare, KLOTSKI_HEIGHT, KLOTSKI_WIDTH, klotski as game } from '../../games/klotski.js';
import type { Cell } from '../../model/common-types.js';
import { foldInto, rectangle } from '../../model/grid.js';
import { haveSameShape, partsOf, piecesOf } from '../../model/shop/pieces.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { attemptEach } from '../source/attempt.js';
import type { Span } from '../source/span.js';
import type { ParsedText } from '../tidy/parsed-text.js';
import { draw, type DrawnPieces, withinWall } from './drawing.js';
import { gamePlan, writtenRules } from './game-plan.js';
import type { GridImporter } from './importer.js';
import { findMarks, findSymbols, isRed, type Marks, spell } from './symbols.js';

/** The pieces that each symbol stands for. */
type Division = Map<string, Cell[][]>;

const SOLDIERS = ['卒', '兵'];
const USUAL_SINGLES = 4;

const describeGoal = ({ sofa }: ShopPlan) => `the large square ${sofa} to the bottom middle`;

export const klotski: GridImporter = (parsed, isNamed) => {
  const { table, exit } = parsed;
  const isRun = table.isFlat && table.rows[0].length === KLOTSKI_HEIGHT * KLOTSKI_WIDTH;
  const inner = isRun
    ? foldInto(table.rows[0], KLOTSKI_WIDTH)
    : parsed.goal
      ? table.rows
      : withinWall(table.rows).rows;
  const isClassic = inner.length === KLOTSKI_HEIGHT && inner[0].length === KLOTSKI_WIDTH;
  if ((!isClassic && !isNamed) || (exit && exit.side !== 'bottom')) return [];

  const rows = isClassic ? inner : table.rows;
  return attemptEach(findMarks(rows).slice(0, isNamed ? 1 : undefined), (marks) => {
    const divided = isClassic ? usualDrawings(parsed, rows, marks) : [];
    if (isNamed) {
      const asWritten = draw(parsed, rows, marks);
      const isWhole =
        divided.length === 0 ||
        !game.findFault(planOfGame(game, asWritten.grid, writtenRules(parsed, asWritten).sofa));
      return (isWhole ? [asWritten] : divided).map((drawing) => ({
        ...gamePlan(game, parsed, drawing, describeGoal),
        fit: 'exact',
      }));
    }
    return divided
      .map((drawing) => ({ ...gamePlan(game, parsed, drawing, describeGoal), fit: game.fit(drawing.grid) }))
      .filter(({ plan }) => plan.sofa === game.rules(plan.grid).sofa);
  });
};

/** Of the divisions that fit the game, those with the usual four single cells come first, and then those with a red square. */
function usualDrawings(parsed: ParsedText, rows: Span[][], marks: Marks): DrawnPieces[] {
  let divisions: Division[] = [new Map<string, Cell[][]>()];
  for (const [symbol, cells] of piecesOf(spell(rows, marks, findSymbols(rows, marks)))) {
    divisions = divisions.flatMap((division) =>
      cutsOf(symbol, cells).map((pieces) => new Map(division).set(symbol, pieces)),
    );
  }
  let fitting = divisions
    .filter((division) => !sharesKind(division))
    .map((division) => ({
      division,
      drawing: draw(parsed, rows, marks, (symbol, cells) => cutLike(division.get(symbol), cells)),
    }))
    .filter(({ drawing }) => game.fit(drawing.grid) !== 'none');
  for (const isPreferred of [
    (division: Division) =>
      [...division.values()].flat().filter(({ length }) => length === 1).length === USUAL_SINGLES,
    (division: Division) =>
      [...division.values()].flat().every((piece) => piece.length <= 2 || isLargeSquare(piece)),
    (division: Division) =>
      [...division].some(([symbol, [piece]]) => (symbol === 'A' || isRed(symbol)) && isLargeSquare(piece)),
  ]) {
    const preferred = fitting.filter(({ division }) => isPreferred(division));
    if (preferred.length > 0) fitting = preferred;
  }
  return fitting.map(({ drawing }) => drawing);
}

/** A symbol that stands for several pieces stands for all of their kind. Anything else is a slip. */
function sharesKind(division: Division): boolean {
  return [...division].some(
    ([symbol, [piece, second]]) =>
      second &&
      !SOLDIERS.includes(symbol) &&
      [...division].some(([other, [its]]) => other !== symbol && haveSameShape(piece, its)),
  );
}

/** The ways to cut a symbol's cells: as one piece, or all into single cells or dominoes of one direction. */
function cutsOf(symbol: string, cells: Cell[]): Cell[][][] {
  const isConnected = partsOf(cells).length === 1;
  if (SOLDIERS.includes(symbol)) return [cells.map((cell) => [cell])];
  const whole = isConnected && cells.length <= 4 ? [[cells]] : [];
  // A letter is the more likely to be one piece, or one with a slip.
  const fewestShared = (isConnected ? 3 : 2) + Number(symbol >= 'A' && symbol <= 'Z');
  if (cells.length < fewestShared) return whole;
  const cuts = [tiled(cells, 1, 1), tiled(cells, 2, 1), tiled(cells, 1, 2)];
  return [...whole, ...cuts.filter((pieces) => pieces !== undefined)];
}

/** The goal's cells of a symbol are cut as its pieces were. */
function cutLike([piece, second]: Cell[][] = [], cells: Cell[]): Cell[][] {
  const last = second && piece[piece.length - 1];
  return (last && tiled(cells, last.row - piece[0].row + 1, last.column - piece[0].column + 1)) || [cells];
}

/** The cells as rectangles of this size, if they can be. */
function tiled(cells: Cell[], height: number, width: number): Cell[][] | undefined {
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
