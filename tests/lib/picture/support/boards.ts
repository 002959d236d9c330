// Seeded boards, as rows of labels. The sofa is A.
import type { Random } from './canvas.js';

export type Grid = string[][];
type Shape = [row: number, column: number][];

const LABELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

const block = (rows: number, columns: number): Shape =>
  Array.from({ length: rows * columns }, (_, index) => [Math.floor(index / columns), index % columns]);

class Furnisher {
  readonly grid: Grid;
  private count = 0;

  constructor(rows: number, columns: number) {
    this.grid = Array.from({ length: rows }, () => Array(columns).fill('.'));
  }

  get free() {
    return this.grid.flat().filter((cell) => cell === '.').length;
  }

  put(shape: Shape, top: number, left: number, label = LABELS[this.count]) {
    if (!shape.every(([row, column]) => this.grid[top + row]?.[left + column] === '.')) return false;
    for (const [row, column] of shape) this.grid[top + row][left + column] = label;
    if (label !== '#') this.count++;
    return true;
  }

  scatter(shapes: Shape[], free: number, random: Random, allows = (_shape: Shape, _row: number) => true) {
    for (let tries = 0; tries < 500; tries++) {
      const [shape, row] = [random.pick(shapes), random.below(this.grid.length)];
      if (this.free - shape.length >= free && allows(shape, row)) {
        this.put(shape, row, random.below(this.grid[0].length));
      }
    }
  }
}

export function rushHour(random: Random, side = 6): Grid {
  const lot = new Furnisher(side, side);
  const exitRow = Math.floor((side - 1) / 2);
  lot.put(block(1, 2), exitRow, random.below(side - 3));
  if (random.chance(0.15)) lot.put(block(1, 1), random.pick([0, side - 1]), random.below(side), '#');
  const vehicles = [block(1, 2), block(2, 1), block(1, 2), block(2, 1), block(1, 3), block(3, 1)];
  const free = Math.round(side * side * random.between(0.2, 0.5));
  lot.scatter(vehicles, free, random, (shape, row) => row !== exitRow || shape[1][0] === 1);
  return lot.grid;
}

export function klotski(random: Random): Grid {
  const tray = new Furnisher(5, 4);
  tray.put(block(2, 2), random.below(3), random.below(3));
  tray.scatter([block(1, 2), block(2, 1), block(2, 1)], random.pick([6, 6, 6, 8]), random);
  tray.scatter([block(1, 1)], 2, random);
  return tray.grid;
}

export function shop(random: Random): Grid {
  const [rows, columns] = [4 + random.below(5), 5 + random.below(4)];
  const room = new Furnisher(rows, columns);
  room.put(block(2, 2), 1 + random.below(rows - 2), random.below(columns - 1));
  const corners = [0, 1, 2, 3].map((missing) => block(2, 2).filter((_, index) => index !== missing));
  room.put(random.pick(corners), 0, random.below(columns - 1));
  const shapes = [block(1, 1), block(1, 2), block(2, 1), block(1, 3), block(3, 1), ...corners];
  room.scatter(shapes, Math.round(rows * columns * random.between(0.2, 0.45)), random);
  return room.grid;
}

/** The grid with its pieces numbered in reading order, so that only the sofa's label matters. */
export function outline(grid: Grid, sofa = 'A') {
  const labels = [...new Set(grid.flat())];
  const mark = (cell: string) => ('.#'.includes(cell) ? cell : cell === sofa ? 'A' : labels.indexOf(cell));
  return grid.map((row) => row.map((cell) => String(mark(cell)).padStart(3)).join('')).join('\n');
}
