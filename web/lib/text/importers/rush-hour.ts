// Rush Hour as a grid or on one line, with its exit marked or not.
import { barredPieces, type Fit } from '../../games/game.js';
import { isCard, RED_CARS, rushHour as game } from '../../games/rush-hour.js';
import type { Cell } from '../../model/common-types.js';
import { isLabel } from '../../model/shop/labels.js';
import { partsOf } from '../../model/shop/pieces.js';
import type { Edge, Grid, ShopPlan } from '../../model/shop/types.js';
import { RUSH_HOUR_FORM } from '../grid/forms.js';
import { attemptEach } from '../source/attempt.js';
import type { Span } from '../source/span.js';
import { tidyCell } from '../tidy/cell.js';
import type { ParsedText } from '../tidy/parsed-text.js';
import { type Cut, draw, type DrawnPieces, foldedSquare, withinWall } from './drawing.js';
import { gamePlan, writtenRules } from './game-plan.js';
import type { GridImporter } from './importer.js';
import { findMarks, type Marks } from './symbols.js';

interface WayOut {
  side: Edge;
  /** The row or column of the exit. */
  lane: number;
}

/** Cars of one colour share their emoji. */
const BY_COLOUR: Cut = (symbol, cells) => (isLabel(symbol) ? [cells] : partsOf(cells));

/** A card on one line or with "o" as its only floor, a database's record and a link can be nothing else. */
export const rushHourRecord: GridImporter = (parsed) => {
  const { table } = parsed;
  const rows = foldedSquare(table);
  const has = (test: (text: string) => boolean) => rows.some((row) => row.some(({ text }) => test(text)));
  const isRecord =
    table.form === RUSH_HOUR_FORM ||
    (isCard(rows) &&
      (table.isFlat || (has((text) => text === 'o') && !has((text) => tidyCell(text) === '.'))));
  return isRecord ? interpret(parsed, 'spelling') : [];
};

export const rushHour: GridImporter = (parsed, isNamed) => interpret(parsed, isNamed ? 'user' : undefined);

/** `namedBy` says who has settled that it is Rush Hour, if anyone has. */
function interpret(parsed: ParsedText, namedBy?: 'user' | 'spelling'): ReturnType<GridImporter> {
  const whole = foldedSquare(parsed.table);
  const inner = withinWall(whole);
  // A named plan's walls are its own, unless a gap in them is the only sign of the exit.
  const keepsWall =
    parsed.goal ||
    (namedBy === 'user' && !inner.opening.some(({ row, column }) => whole[row + 1][column + 1].text !== '.'));
  const { rows, opening } = keepsWall ? { rows: whole, opening: [] } : inner;
  const way = opening.length > 0 ? wayThrough(opening[0], rows) : markedWay(parsed, rows);

  const drawings = attemptEach(spellingsOf(rows), (marks) => [draw(parsed, rows, marks, BY_COLOUR)]);
  const isSound = ({ grid }: DrawnPieces) => barredPieces(game, grid).length === 0;
  const sound = drawings.filter(isSound);
  const drawing = sound.find(({ grid }) => game.fit(grid) !== 'none') ?? sound.at(0) ?? drawings[0];
  const { grid } = drawing;
  const { sofa: usual, horizontal } = game.rules(grid);
  const { sofa: written } = writtenRules(parsed, drawing);
  const red = written ?? (way ? carFacing(way, grid) : usual);

  let fit: Fit = way ? (red && isSound(drawing) ? 'exact' : 'none') : game.fit(grid);
  if (!way && red !== usual && (fit === 'exact' || fit === 'ambiguous'))
    fit = horizontal.includes(red ?? '') ? 'ambiguous' : 'none';
  if (namedBy === 'user' || (namedBy && (written || fit !== 'ambiguous'))) fit = 'exact';
  if (fit === 'none') return [];

  const interpretation = (sofa?: string) =>
    gamePlan(game, parsed, drawing, describeGoal, { sofa, goal: way?.side });
  const others =
    written || way ? [] : RED_CARS.filter((label) => label !== red && horizontal.includes(label));
  return [
    { ...interpretation(red), fit },
    ...others.map((label) => ({
      ...interpretation(label),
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

function wayThrough({ row, column }: Cell, rows: Span[][]): WayOut {
  if (row < 0 || row === rows.length) return { side: row < 0 ? 'top' : 'bottom', lane: column };
  return { side: column < 0 ? 'left' : 'right', lane: row };
}

function markedWay({ exit }: ParsedText, rows: Span[][]): WayOut | undefined {
  if (!exit) return undefined;
  const { side, mark } = exit;
  const lane =
    side === 'left' || side === 'right'
      ? rows.findIndex(([{ line }]) => line === mark.line)
      : rows[0].findIndex(({ start }) => start === mark.start);
  return { side, lane };
}

/** Only the car nearest to the exit can reach it. A sign above or below may have lost its indent, though. */
function carFacing({ side, lane }: WayOut, grid: Grid): string | undefined {
  const isBeside = side === 'left' || side === 'right';
  const along = game.rules(grid)[isBeside ? 'horizontal' : 'vertical'];
  const inLane = (isBeside ? (grid[lane] ?? []) : grid.map((row) => row[lane])).filter((label) =>
    along.includes(label),
  );
  const named = (labels: string[]) => RED_CARS.find((label) => labels.includes(label));
  if (!isBeside && lane <= 0 && along.includes('P')) return 'P';
  return (
    named(inLane) ??
    inLane.at(side === 'left' || side === 'top' ? 0 : -1) ??
    (isBeside ? undefined : named(along))
  );
}
