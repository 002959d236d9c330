// Rush Hour as a grid or on one line, with its exit marked or not.
import { barredPieces, type Fit } from '../../games/game.js';
import { isCard, RED_CARS, rushHour as game } from '../../games/rush-hour.js';
import type { Cell } from '../../model/common-types.js';
import { isLabel } from '../../model/shop/labels.js';
import { partsOf } from '../../model/shop/pieces.js';
import type { Edge, Grid, ShopPlan } from '../../model/shop/types.js';
import { attemptEach } from '../source/attempt.js';
import { type Span } from '../source/span.js';
import { tidyCell } from '../tidy/cell.js';
import { type ParsedText, RUSH_HOUR_FORM } from '../tidy/parsed-text.js';
import { type Cut, draw, type DrawnPieces, foldedSquare, withinWall } from './drawing.js';
import { gamePlan, writtenRules } from './game-plan.js';
import type { GridImporter } from './importer.js';
import { findMarks, type Marks } from './symbols.js';

interface ExitLane {
  side: Edge;
  /** The row or column of the exit. */
  lane: number;
}

/** Cars of one colour share their emoji. */
const BY_COLOUR: Cut = (symbol, cells) => (isLabel(symbol) ? [cells] : partsOf(cells));

/** Recognises what can only be Rush Hour: a database line, a link, or a card on one line or with "o" as floor. */
export const rushHourRecord: GridImporter = (parsed) => {
  const { table } = parsed;
  const rows = foldedSquare(table);
  const hasCell = (isWanted: (cell: Span) => boolean) => rows.some((row) => row.some(isWanted));
  const hasOnlyO = hasCell(({ text }) => text === 'o') && !hasCell(({ text }) => tidyCell(text) === '.');
  const isRecord = table.form === RUSH_HOUR_FORM || (isCard(rows) && (table.isFlat || hasOnlyO));
  return isRecord ? read(parsed, 'spelling') : [];
};

export const rushHour: GridImporter = (parsed, isNamed) => read(parsed, isNamed ? 'user' : undefined);

/** `namedBy` is set if the user or the spelling has already settled that the grid is Rush Hour. */
function read(parsed: ParsedText, namedBy?: 'user' | 'spelling'): ReturnType<GridImporter> {
  const whole = foldedSquare(parsed.table);
  const inner = withinWall(whole);
  // If the user named the game, an outer wall stays part of the grid, unless a gap in it is the sign of the exit.
  const keepsWall =
    parsed.goal ||
    (namedBy === 'user' && !inner.opening.some(({ row, column }) => whole[row + 1][column + 1].text !== '.'));
  const { rows, opening } = keepsWall ? { rows: whole, opening: [] } : inner;
  const exit = opening.length > 0 ? laneThrough(opening[0], rows) : markedLane(parsed, rows);

  const drawings = attemptEach(spellingsOf(rows), (marks) => [draw(parsed, rows, marks, BY_COLOUR)]);
  const isAllowed = ({ grid }: DrawnPieces) => barredPieces(game, grid).length === 0;
  const allowed = drawings.filter(isAllowed);
  const drawing = allowed.find(({ grid }) => game.fit(grid) !== 'none') ?? allowed.at(0) ?? drawings[0];
  const { grid } = drawing;
  const { sofa: usual, horizontal } = game.rules(grid);
  const { sofa: written } = writtenRules(parsed, drawing);
  const red = written ?? (exit ? carFacing(exit, grid) : usual);

  let fit: Fit = exit ? (red && isAllowed(drawing) ? 'exact' : 'none') : game.fit(grid);
  // If `sofa:` names another piece than the red car, the grid may just as well be a shop.
  if (!exit && red !== usual && (fit === 'exact' || fit === 'ambiguous'))
    fit = horizontal.includes(red ?? '') ? 'ambiguous' : 'none';
  if (namedBy === 'user' || (namedBy && (written || fit !== 'ambiguous'))) fit = 'exact';
  if (fit === 'none') return [];

  const withRedCar = (sofa?: string) =>
    gamePlan(game, parsed, drawing, describeGoal, { sofa, goal: exit?.side });
  // Each other car with a usual label gives a further reading.
  const others =
    written || exit ? [] : RED_CARS.filter((label) => label !== red && horizontal.includes(label));
  return [
    { ...withRedCar(red), fit },
    ...others.map((label) => ({
      ...withRedCar(label),
      name: `rush-hour-${label.toLowerCase()}`,
      fit: fit === 'ambiguous' ? fit : label === 'X' ? ('possible' as const) : ('none' as const),
    })),
  ];
}

export function describeGoal({ sofa, goal }: ShopPlan): string {
  return `red car ${sofa} out ${goal === 'left' || goal === 'right' ? 'on' : 'at'} the ${String(goal)}`;
}

/** In Michael Fogleman's spelling o is floor and x is wall. Among other small letters they are more likely cars. */
function spellingsOf(rows: Span[][]): Marks[] {
  const small = rows.flat().filter(({ text }) => text >= 'a' && text <= 'z');
  const spellings = findMarks(rows);
  if (!small.some(({ text }) => text === 'o' || text === 'x')) return spellings;
  const withWall = spellings.map((marks) => new Map(marks).set('x', '#'));
  const withBoth = new Map(withWall[0]).set('o', '.');
  const hasOthers = small.some(({ text }) => text !== 'o' && text !== 'x');
  return hasOthers ? [...spellings, ...withWall, withBoth] : [withBoth, ...withWall, ...spellings];
}

function laneThrough({ row, column }: Cell, rows: Span[][]): ExitLane {
  if (row < 0 || row === rows.length) return { side: row < 0 ? 'top' : 'bottom', lane: column };
  return { side: column < 0 ? 'left' : 'right', lane: row };
}

function markedLane({ exit }: ParsedText, rows: Span[][]): ExitLane | undefined {
  if (!exit) return undefined;
  const { side, mark } = exit;
  const lane =
    side === 'left' || side === 'right'
      ? rows.findIndex(([{ line }]) => line === mark.line)
      : rows[0].findIndex(({ start }) => start === mark.start);
  return { side, lane };
}

/** Returns the red car: one with a usual label in the exit's lane, or else the car nearest to the exit. */
function carFacing({ side, lane }: ExitLane, grid: Grid): string | undefined {
  const isBeside = side === 'left' || side === 'right';
  const along = game.rules(grid)[isBeside ? 'horizontal' : 'vertical'];
  const cells = isBeside ? (grid[lane] ?? []) : grid.map((row) => row[lane]);
  const inLane = cells.filter((label) => along.includes(label));
  const named = (labels: string[]) => RED_CARS.find((label) => labels.includes(label));
  // A sign above or below the grid may have lost its indent, so there the label counts for more than the lane.
  if (!isBeside && lane <= 0 && along.includes('P')) return 'P';
  const nearest = inLane.at(side === 'left' || side === 'top' ? 0 : -1);
  return named(inLane) ?? nearest ?? (isBeside ? undefined : named(along));
}
