// A board as a picture shows it, and the rules that follow from how it looks.
import { barredPieces } from '../games/game.js';
import { GAMES } from '../games/index.js';
import type { Cell } from '../model/common-types.js';
import { axisOf, piecesOf } from '../model/shop/pieces.js';
import type { Edge, Grid, ShopPlan } from '../model/shop/types.js';
import { likenessOf, type Family } from './families.js';
import { isSquare, shapeOf } from './shapes.js';

export interface Sketch {
  grid: Grid;
  sofa: string;
  /** The edge that the sofa must reach, or where the top left corner of its bounds must end. */
  exit: Edge | Cell;
  gates: Cell[];
}

const numbered = (cells: readonly Cell[], grid: Grid) =>
  cells.map(({ row, column }) => row * grid[0].length + column);

function familyOf(grid: Grid): Family {
  const shapes = [...piecesOf(grid).values()].map((cells) => shapeOf(numbered(cells, grid), grid[0].length));
  return likenessOf(shapes, { rows: grid.length, columns: grid[0].length }).family;
}

/** Klotski's square leaves by the middle of a short side. */
function middleOf(side: Edge, grid: Grid): Cell | undefined {
  const places: Partial<Record<Edge, Cell>> =
    grid.length > grid[0].length
      ? { top: { row: 0, column: 1 }, bottom: { row: 3, column: 1 } }
      : { left: { row: 1, column: 0 }, right: { row: 1, column: 3 } };
  return places[side];
}

function drawGoal(grid: Grid, sofa: string, cells: readonly Cell[], corner: Cell): Grid {
  const { top, left } = shapeOf(numbered(cells, grid), grid[0].length);
  return grid.map((labels, row) =>
    labels.map((_, column) =>
      grid[row - corner.row + top]?.[column - corner.column + left] === sofa ? sofa : '.',
    ),
  );
}

export function planOfSketch({ grid, sofa, exit, gates }: Sketch): ShopPlan {
  const pieces = piecesOf(grid);
  const family = familyOf(grid);
  const sofaCells = pieces.get(sofa) ?? [];
  const isKlotski = family === 'klotski' && isSquare(shapeOf(numbered(sofaCells, grid), grid[0].length));
  const isRushHour = family === 'rush-hour' && axisOf(sofaCells) !== undefined;
  const end = typeof exit === 'string' && isKlotski ? (middleOf(exit, grid) ?? exit) : exit;
  const along = (axis: string) =>
    (isRushHour ? [...pieces].filter(([, cells]) => axisOf(cells) === axis) : [])
      .map(([label]) => label)
      .sort();
  const count = isRushHour ? 'slides' : isKlotski || gates.length > 0 ? 'moves' : 'pushes';
  const way =
    typeof exit !== 'string'
      ? 'to the marked place'
      : end === exit
        ? `out at the ${exit}`
        : `to the ${exit} middle`;
  const game = isRushHour ? 'rush-hour' : isKlotski ? 'klotski' : undefined;
  return {
    kind: 'shop',
    ...(game && barredPieces(GAMES[game], grid).length === 0 && { game }),
    grid,
    sofa,
    count,
    goal: typeof end === 'string' ? end : drawGoal(grid, sofa, sofaCells, end),
    horizontal: along('horizontal'),
    vertical: along('vertical'),
    linked: [],
    gates,
    reading: {
      name: 'picture',
      others: [],
      summary: `${isRushHour ? 'Rush Hour' : isKlotski ? 'Klotski' : 'A shop'}: ${sofa} ${way}`,
      form: 'Picture',
      assumptions: [...(isRushHour ? ['vehicles on rails'] : []), `${sofa} ${way}`, `counted in ${count}`],
      remarks: [],
    },
  };
}
