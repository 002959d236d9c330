// Turns the tables of a text into a shop's grid of labels, its goal, its gates and its partitions.
import type { Cell } from '../../model/common-types.js';
import { findCells, foldInto } from '../../model/grid.js';
import { gridTooLarge, MAX_SHOP_SIDE } from '../../model/limits.js';
import { freeLabels, isLabel } from '../../model/shop/labels.js';
import { PARTITION_MARKS } from '../../model/shop/partitions.js';
import { haveSameShape, piecesOf } from '../../model/shop/pieces.js';
import type { Grid, Partition } from '../../model/shop/types.js';
import { counted, quote } from '../../model/wording.js';
import { CELLS_READ } from '../grid/cells.js';
import { errorAt, placeOf, type Span } from '../source/span.js';
import { tidyCell } from '../tidy/cell.js';
import type { ParsedText, Table } from '../tidy/parsed-text.js';
import type { ImportedPlan } from './importer.js';
import { findSymbols, isRed, type Marks, tidyGrid } from './symbols.js';

export interface DrawnPieces {
  grid: Grid;
  goal?: Grid;
  gates?: Cell[];
  partitions?: Partition[];
  /** Groups of pieces that share a symbol which the goal draws. */
  alike: string[][];
  /** The labels given to each symbol that did not simply keep its own. */
  labels: Map<string, string[]>;
  spans: ImportedPlan['spans'];
}

/** Cuts the cells of one symbol into pieces. */
export type Cut = (symbol: string, cells: Cell[]) => Cell[][];

const WHOLE: Cut = (_, cells) => [cells];

export function checkShopSize(rows: Span[][]): void {
  const [height, width] = [rows.length, rows[0].length];
  if (Math.max(height, width) <= MAX_SHOP_SIDE) return;
  if (width >= CELLS_READ) throw gridTooLarge(placeOf(rows[0][MAX_SHOP_SIDE]));
  const hint = height === 1 && width < 40 ? ' A Rush Hour line has exactly 36.' : '';
  const message = `The grid has ${counted(height, 'row')} of ${width} cells, past a shop's limit of ${MAX_SHOP_SIDE} by ${MAX_SHOP_SIDE}.${hint}`;
  throw errorAt(rows[MAX_SHOP_SIDE]?.[0] ?? rows[0][MAX_SHOP_SIDE], 'too-large', message);
}

/** `rows` are the text's table, perhaps folded or cropped. `red` chooses among several red symbols. */
export function draw(
  parsed: ParsedText,
  rows: Span[][],
  marks: Marks = new Map(),
  cut = WHOLE,
  red?: string,
): DrawnPieces {
  checkShopSize(rows);
  const symbols = findSymbols(rows, marks);
  const grid = tidyGrid(rows, marks, symbols);
  const goalRows = parsed.goal && sameSize(parsed.goal, grid, 'goal');
  const goal =
    goalRows &&
    tidyGrid(goalRows, marks, symbols).map((row) => row.map((cell) => (cell === '#' ? '.' : cell)));
  const gates = parsed.gates && readGates(sameSize(parsed.gates, grid, 'gates'), rows, marks);
  const partitionRows = parsed.partitions && sameSize(parsed.partitions, grid, 'partitions');
  const partitions = partitionRows && readPartitions(partitionRows, rows, marks);
  const spans = { grid: rows, goal: goalRows, partitions: partitionRows };
  const drawing: DrawnPieces = { grid, goal, gates, partitions, spans, alike: [], labels: new Map() };
  if (symbols.size > 0 || cut !== WHOLE) labelPieces(drawing, cut, red);
  return drawing;
}

/** Gives every piece a label of its own, by changing the drawing in place. The red piece becomes A. */
function labelPieces({ grid, goal, alike, labels }: DrawnPieces, cut: Cut, chosen?: string): void {
  const symbols = piecesOf(grid);
  const targets = goal ? piecesOf(goal) : new Map<string, Cell[]>();
  const red = symbols.has('A') ? undefined : (chosen ?? [...symbols.keys()].find(isRed));
  const nextLabel = freeLabels(['A', ...symbols.keys(), ...targets.keys()]);
  const paint = (onto: Grid, cells: Cell[], label: string) =>
    cells.forEach(({ row, column }) => (onto[row][column] = label));

  for (const [symbol, cells] of symbols) {
    const parts = symbol === red ? [cells] : cut(symbol, cells);
    if (isLabel(symbol) && parts.length === 1) continue;
    const pieces = parts.map((part, index) => {
      const own = symbol === red ? 'A' : isLabel(symbol) ? symbol : undefined;
      return { cells: part, label: (index === 0 && own) || nextLabel(), isPlaced: false };
    });
    pieces.forEach((piece) => paint(grid, piece.cells, piece.label));
    const given = pieces.map(({ label }) => label);
    labels.set(symbol, given);

    const drawn = targets.get(symbol);
    for (const place of goal && drawn ? (parts.length > 1 ? cut(symbol, drawn) : [drawn]) : []) {
      const fitting = pieces.filter((piece) => haveSameShape(piece.cells, place));
      const piece = fitting.find(({ isPlaced }) => !isPlaced) ?? pieces[0];
      if (fitting.length > 1 && piece === fitting[0] && !piece.isPlaced)
        alike.push(fitting.map(({ label }) => label));
      piece.isPlaced = true;
      paint(goal as Grid, place, piece.label);
    }
  }
  // A symbol that only the goal has gets a label too, so that the checks can refuse it.
  for (const [symbol, cells] of targets)
    if (goal && !isLabel(symbol) && !symbols.has(symbol)) paint(goal, cells, nextLabel());
}

function sameSize(table: Table, grid: Grid, key: string): Span[][] {
  const [height, width] = [grid.length, grid[0].length];
  const cells = table.rows.flat();
  const rows = table.isFlat && cells.length === height * width ? foldInto(cells, width) : table.rows;
  if (rows.length === height && rows[0].length === width) return rows;
  const message = `The grid of "${key}:" has ${counted(rows.length, 'row')} of ${rows[0].length}, but the shop has ${counted(height, 'row')} of ${width}.`;
  throw errorAt(rows[height]?.[0] ?? rows[0][0], 'wrong-size', message);
}

function readGates(rows: Span[][], shop: Span[][], marks: Marks): Cell[] {
  // People often mark the gates on a copy of the shop, so its pieces are allowed here. Any other letter is refused.
  const stray = findCells(
    rows,
    ({ text }) => !['.', '#', '='].includes(marks.get(text) ?? tidyCell(text) ?? ''),
  )
    .map((cell) => ({ cell, span: rows[cell.row][cell.column] }))
    .find(({ cell, span }) => span.text.toUpperCase() !== shop[cell.row][cell.column].text.toUpperCase());
  if (stray)
    throw errorAt(stray.span, 'bad-character', `Mark a gate with "=", not ${quote(stray.span.text)}.`, [
      stray.cell,
    ]);
  return findCells(rows, ({ text }) => tidyCell(text) === '=');
}

function readPartitions(rows: Span[][], shop: Span[][], marks: Marks): Partition[] {
  const shopCells = new Set(shop.flat().map(({ text }) => text));
  // "_" and "-" look like partitions, so they count as floor only if the shop also uses them for floor.
  const isBlank = (text: string) =>
    ['.', '#'].includes(marks.get(text) ?? tidyCell(text) ?? '') &&
    (!/[_-]/.test(text) || shopCells.has(text));
  return rows.flatMap((cells, row) =>
    cells.flatMap((span, column) => {
      const sides = PARTITION_MARKS[span.text.toUpperCase()] ?? (isBlank(span.text) ? [] : undefined);
      if (sides) return sides.map((side) => ({ row, column, side }));
      const message = `${quote(span.text)} is no mark of a partition. Use R for the cell's right side, B for below it, X for both and "." for none.`;
      throw errorAt(span, 'bad-character', message, [{ row, column }]);
    }),
  );
}

/** Folds a flat table into a square, if its number of cells allows. */
export function foldedSquare({ rows, isFlat }: Table): Span[][] {
  const side = Math.sqrt(rows.length * rows[0].length);
  return isFlat && Number.isInteger(side) ? foldInto(rows.flat(), side) : rows;
}

/** Removes a wall that runs all round the grid, and returns the cells of its opening, if it has one. */
export function withinWall(rows: Span[][]): { rows: Span[][]; opening: Cell[] } {
  const isOnEdge = ({ row, column }: Cell) =>
    row % (rows.length - 1) === 0 || column % (rows[0].length - 1) === 0;
  const isSmall = Math.min(rows.length, rows[0].length) < 6;
  const opening = isSmall ? [] : findCells(rows, ({ text }) => !/^[#⬛■█🧱]$/u.test(text)).filter(isOnEdge);
  const isOpen = ({ row, column }: Cell) => /^[._⬜<>^vK-]?$/.test(rows[row][column].text);
  if (isSmall || opening.length > 2 || !opening.every(isOpen)) return { rows, opening: [] };
  return {
    rows: rows.slice(1, -1).map((row) => row.slice(1, -1)),
    opening: opening.map(({ row, column }) => ({ row: row - 1, column: column - 1 })),
  };
}
