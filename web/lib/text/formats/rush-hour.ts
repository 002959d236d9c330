// Rush Hour as a grid or on one line, of any size.
import { partsOf } from '../../model/shop/pieces.js';
import { isLabel } from '../../model/shop/labels.js';
import type { Edge } from '../../model/shop/types.js';
import { attempt, succeeded } from '../attempt.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { tidyCell } from '../grid/tidy-cell.js';
import type { Sheet } from '../sheet.js';
import { type ShopDraft, shopDraft, writtenRules } from '../shop/draft.js';
import { type Cut, draw, type Drawing, fitsShop, foldedSquare, withinWall } from '../shop/drawing.js';
import {
  CARD_SIDE,
  exitInWords,
  exitRow,
  FEWEST_VEHICLES,
  isSmallShop,
  type Lot,
  RED_CARS,
  SMALLEST_SIDE,
  surveyLot,
} from '../shop/lot.js';
import { findMarks, type Marks } from '../shop/symbols.js';
import { errorAt, type Span } from '../span.js';

interface WayOut {
  side: Edge;
  /** The row or column of the exit. */
  lane: number;
}

/** Michael Fogleman's spelling. */
const DATABASE_MARKS: Marks = new Map([
  ['o', '.'],
  ['x', '#'],
]);
/** Cars of one colour share their emoji. */
const BY_COLOUR: Cut = (symbol, cells) => (isLabel(symbol) ? [cells] : partsOf(cells));

export const rushHour: GridFormat = (sheet) => {
  const rows = foldedSquare(sheet.table);
  if (!fitsShop(rows) || Math.min(rows.length, rows[0].length) < (sheet.exit ? 2 : SMALLEST_SIDE)) return [];
  const card = attempt(() => (sheet.exit ? undefined : readCard(sheet, rows)));
  const hasRedCar = succeeded(card) && card?.plan.horizontal.includes(card.plan.sofa);
  const others = hasRedCar || sheet.atFaceValue ? [] : readAnyLot(sheet, rows);
  if (succeeded(card)) return card ? [card, ...others] : others;
  if (others.length === 0) throw card;
  return others;
};

/** Six by six in the database's spelling, or on one line, which can be nothing else. */
function readCard(sheet: Sheet, rows: Span[][]): ShopDraft | undefined {
  if (rows.length !== CARD_SIDE || rows[0].length !== CARD_SIDE) return undefined;
  const hasMark = rows.some((row) => row.some(({ text }) => DATABASE_MARKS.has(text)));
  if (!hasMark && !sheet.table.isFlat) return undefined;
  const cells = rows.flat();
  const mark = cells.find(({ text }) => text === 'o') ?? cells.find(({ text }) => text === 'x');

  const drawing = draw(sheet, rows, DATABASE_MARKS);
  const lot = surveyLot(drawing.grid);
  const inExitRow = ['X', 'A'].filter((label) => drawing.grid[exitRow(CARD_SIDE)].includes(label));
  const red = [...inExitRow, 'X'].find((label) => lot.horizontal.includes(label)) ?? inExitRow.at(0);

  let doubt;
  if (
    mark &&
    !sheet.table.isFlat &&
    (mark.text === 'x' || cells.some(({ text }) => tidyCell(text) === '.'))
  ) {
    const isSound = red && lot.horizontal.includes(red) && lot.misshapen.length === 0;
    if (!isSound || sheet.settings.puzzle || cells.some(({ text }) => /[a-np-wyz]/.test(text)))
      return undefined;
    const message = `This could be Rush Hour, or a shop with a piece ${mark.text.toUpperCase()}. Write all floor as "o" for the one, or add "puzzle: shop" for the other.`;
    const isSoundShop = [...surveyLot(draw(sheet, rows).grid).vehicles.values()].every(
      (piece) => partsOf(piece).length === 1,
    );
    if (isSoundShop) doubt = errorAt(mark, 'ambiguous', message);
  }
  checkCard(sheet, drawing, lot, red);
  return { ...draftOf(sheet, drawing, lot, red ?? 'A', 'right'), isLiteral: true, doubt };
}

function checkCard(sheet: Sheet, drawing: Drawing, lot: Lot, red?: string): void {
  const written = writtenRules(sheet, drawing);
  const named = [written.horizontal, written.vertical, written.linked].flatMap((labels) => labels ?? []);
  const misshapen = lot.misshapen.find((label) => !named.includes(label));
  const cells = lot.vehicles.get(misshapen ?? '');
  if (cells) {
    const message = `In Rush Hour a vehicle is one straight line of two or more cells, and ${misshapen} is not. Floor is "." or a lower-case "o".`;
    throw errorAt(drawing.spans.grid[cells[0].row][cells[0].column], 'bad-vehicle', message, cells);
  }
  if (!red && !written.sofa && !written.doors && !Array.isArray(written.goal)) {
    const message =
      'There is no red car: Rush Hour needs an X, R, P or A in the third row, or a "sofa:" setting.';
    throw errorAt(drawing.spans.grid[exitRow(CARD_SIDE)][0], 'no-sofa', message);
  }
}

/** A reading for each car that may be the red one, if every piece is a vehicle. */
function readAnyLot(sheet: Sheet, framed: Span[][]): Draft[] {
  const { rows, opening } = sheet.goal ? { rows: framed, opening: [] } : withinWall(framed);
  const marks = findMarks(rows);
  const hasX = rows.flat().some(({ text }) => text === 'x');
  const spellings: Marks[] = hasX ? [new Map(marks).set('x', '#'), marks] : [marks];
  const [gap] = opening;
  const way = gap ? wayThrough(gap.row, gap.column, rows) : markedWay(sheet, rows);
  const lots = spellings.flatMap((spelling) => {
    const drawing = attempt(() => draw(sheet, rows, spelling, BY_COLOUR));
    if (!succeeded(drawing)) return [];
    const lot = surveyLot(drawing.grid);
    if (lot.misshapen.length > 0 || lot.vehicles.size < (way ? 1 : FEWEST_VEHICLES)) return [];
    if (!way && isSmallShop(drawing.grid)) return [];
    const { sofa } = writtenRules(sheet, drawing);
    const reds = sofa ? [sofa] : way ? carFacing(way, lot) : redCars(lot, drawing);
    return reds.length > 0 ? [{ drawing, lot, reds }] : [];
  });
  // A lower-case x is a wall among capitals, and a car among its like.
  const chosen = lots.at(rows.flat().some(({ text }) => /^[a-np-wyz]$/.test(text)) ? -1 : 0);
  if (!chosen) return [];
  const { drawing, lot, reds } = chosen;
  return reds.map((red, rank) => {
    const draft = draftOf(sheet, drawing, lot, red, way?.side ?? 'right');
    const isSquare = rows.length === rows[0].length && rows.length >= CARD_SIDE;
    const isOut = drawing.grid.some((row) => row.at(-1) === red);
    // With no car across its way, the red one just drives out.
    const isCrossed = lot.vertical.length > 0;
    const likelihood = isOut
      ? LIKELIHOOD.doubtful
      : isCrossed && (isSquare || red !== 'A')
        ? LIKELIHOOD.likely
        : LIKELIHOOD.possible;
    return {
      ...draft,
      name: rank === 0 ? draft.name : `${draft.name}-${red.toLowerCase()}`,
      likelihood: way ? LIKELIHOOD.certain : likelihood * (1 - rank / 20),
    };
  });
}

function wayThrough(row: number, column: number, rows: Span[][]): WayOut {
  if (row < 0 || row === rows.length) return { side: row < 0 ? 'top' : 'bottom', lane: column };
  return { side: column < 0 ? 'left' : 'right', lane: row };
}

function markedWay({ exit }: Sheet, rows: Span[][]): WayOut | undefined {
  if (!exit) return undefined;
  const { side, mark } = exit;
  const isBeside = side === 'left' || side === 'right';
  const lane = isBeside
    ? rows.findIndex(([{ line }]) => line === mark.line)
    : rows[0].findIndex(({ start }) => start === mark.start);
  return { side, lane };
}

/** Only the car nearest to the exit can reach it. A sign above or below may have lost its indent, though. */
function carFacing({ side, lane }: WayOut, lot: Lot): string[] {
  const isBeside = side === 'left' || side === 'right';
  const along = lot[isBeside ? 'horizontal' : 'vertical'];
  const inLane = [...lot.vehicles].flatMap(([label, [cell]]) =>
    along.includes(label) && cell[isBeside ? 'row' : 'column'] === lane ? label : [],
  );
  const named = (labels: string[]) => RED_CARS.find((label) => labels.includes(label));
  const unindented = !isBeside && lane <= 0 && along.includes('P') ? 'P' : undefined;
  const nearest = inLane.at(side === 'left' || side === 'top' ? 0 : -1);
  const red = unindented ?? named(inLane) ?? nearest ?? (isBeside ? undefined : named(along));
  return red ? [red] : [];
}

function redCars({ vehicles, horizontal }: Lot, { grid, labels }: Drawing): string[] {
  const exitLane = grid[exitRow(grid.length)];
  const isLast = (label: string) => {
    const row = grid.find((cells) => cells.includes(label)) ?? [];
    return row.findLast((other) => horizontal.includes(other)) === label;
  };
  // Where the labels are our own, only A stands for a red symbol.
  const areOwn = labels.size > 0;
  const named = (areOwn ? ['A'] : RED_CARS).filter((label) => horizontal.includes(label));
  const free = named.filter(isLast);
  const inExitRow = free.find((label) => exitLane.includes(label));
  if (inExitRow)
    return [
      inExitRow,
      ...free.filter((label) => label === 'X' && label !== inExitRow && !exitLane.includes('A')),
    ];
  if (free.length > 0)
    return free.toSorted((a, b) => (vehicles.get(a)?.length ?? 0) - (vehicles.get(b)?.length ?? 0));
  const haveNoNames = areOwn || [...vehicles.keys()].every((label) => /^\d+$/.test(label));
  const inLane = horizontal.filter((label) => exitLane.includes(label));
  return haveNoNames && inLane.length === 1 ? inLane : named.filter((label) => exitLane.includes(label));
}

function draftOf(sheet: Sheet, drawing: Drawing, lot: Lot, red: string, side: Edge): ShopDraft {
  const written = writtenRules(sheet, drawing);
  const draft = shopDraft(sheet, drawing, {
    name: 'rush-hour',
    form: 'Rush Hour',
    summary: `Rush Hour: red car ${written.sofa ?? red} out ${exitInWords(side)}`,
    likelihood: LIKELIHOOD.likely,
    rules: {
      sofa: red,
      count: 'slides',
      goal: side,
      horizontal: lot.horizontal.filter((label) => !written.vertical?.includes(label)),
      vertical: lot.vertical.filter((label) => !written.horizontal?.includes(label)),
    },
    words: [
      [written.horizontal ? 'vertical' : 'horizontal', 'vehicles on rails'],
      ['goal', `exit ${exitInWords(side)}`],
      ['count', 'counted in slides'],
    ],
  });
  const { horizontal, vertical } = draft.plan;
  const freed = [...lot.horizontal, ...lot.vertical].filter(
    (label) => ![...horizontal, ...vertical].includes(label),
  );
  const remark = `The written rails replace the assumed ones, which leaves ${freed.join(' ')} free to move any way.`;
  return { ...draft, remarks: freed.length > 0 ? [remark] : [] };
}
