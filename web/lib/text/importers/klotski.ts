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
import { findMarks, findSymbols, isRed, type Marks, tidyGrid } from './symbols.js';

/** The pieces that each symbol stands for. */
type Division = Map<string, Cell[][]>;

const SOLDIERS = ['卒', '兵'];
const USUAL_SINGLES = 4;

const describeGoal = ({ sofa }: ShopPlan) => `the large square ${sofa} to the bottom middle`;

export const klotski: GridImporter = (parsed, isNamed) => {
  const { table, exit } = parsed;
  const isRun = table.isFlat && table.rows[0].length === KLOTSKI_HEIGHT * KLOTSKI_WIDTH;
  const whole = isRun ? foldInto(table.rows[0], KLOTSKI_WIDTH) : table.rows;
  const { rows: inner, opening } = parsed.goal ? { rows: whole, opening: [] } : withinWall(whole);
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
      const drawings = isWhole ? [asWritten] : divided;
      return drawings.map((drawing) => ({ ...gamePlan(game, parsed, drawing, describeGoal), fit: 'exact' }));
    }
    // An opening in the wall that is not at the bottom middle contradicts the game's goal.
    const hasOtherExit = opening.some(
      ({ row, column }) => row !== KLOTSKI_HEIGHT || ![1, 2].includes(column),
    );
    return divided
      .map((drawing) => gamePlan(game, parsed, drawing, describeGoal))
      .filter(({ plan }) => plan.sofa === game.rules(plan.grid).sofa)
      .map((found) => ({ ...found, fit: hasOtherExit ? 'ambiguous' : game.fit(found.plan.grid) }));
  });
};

/** Returns the divisions that fit the game. It prefers four single cells, then no long bars, then a red square. */
function usualDrawings(parsed: ParsedText, rows: Span[][], marks: Marks): DrawnPieces[] {
  let divisions: Division[] = [new Map<string, Cell[][]>()];
  for (const [symbol, cells] of piecesOf(tidyGrid(rows, marks, findSymbols(rows, marks)))) {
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
  const preferences: ((pieces: Cell[][], division: Division) => boolean)[] = [
    (pieces) => pieces.filter(({ length }) => length === 1).length === USUAL_SINGLES,
    (pieces) => pieces.every((piece) => piece.length <= 2 || isLargeSquare(piece)),
    (_, division) =>
      [...division].some(([symbol, [piece]]) => (symbol === 'A' || isRed(symbol)) && isLargeSquare(piece)),
  ];
  for (const isPreferred of preferences) {
    const preferred = fitting.filter(({ division }) => isPreferred([...division.values()].flat(), division));
    if (preferred.length > 0) fitting = preferred;
  }
  return fitting.map(({ drawing }) => drawing);
}

/** Whether a symbol stands for several pieces of a shape, while another symbol has that shape too. That is a typo. */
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
  // A capital more often names one piece, so it needs one more cell than other symbols before it is cut.
  const fewestShared = (isConnected ? 3 : 2) + Number(symbol >= 'A' && symbol <= 'Z');
  if (cells.length < fewestShared) return whole;
  const cuts = [tiled(cells, 1, 1), tiled(cells, 2, 1), tiled(cells, 1, 2)];
  return [...whole, ...cuts.filter((pieces) => pieces !== undefined)];
}

/** Cuts a symbol's cells in the goal in the same way as its cells in the start. */
function cutLike([piece, second]: Cell[][] = [], cells: Cell[]): Cell[][] {
  const last = second && piece[piece.length - 1];
  return (last && tiled(cells, last.row - piece[0].row + 1, last.column - piece[0].column + 1)) || [cells];
}

/** Cuts the cells into rectangles of this size, if that is possible. */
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
