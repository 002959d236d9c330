// How each puzzle looks and is spoken of in a terminal.
import type {
  ClocksPlan,
  ClocksStep,
  Count,
  DeliveryPlan,
  DeliveryStep,
  Plan,
  ShopPlan,
  ShopStep,
} from '../../lib/index.js';
import type { Terrain } from '../../lib/internal.js';
import { colours, type Line, type Styled } from './terminal.js';
import { counted } from './words.js';

export interface Picture<P, Step> {
  /** What costs 1, and more than one of it. */
  unit(plan: P): [string, string];
  caption(step: Step): string;
  /** The position that `step` led to, or the start. */
  draw(plan: P, step?: Step): Line[];
}

const background = (colour: number, text = 16) => colours.ansi256(text).bgAnsi256(colour);
const HERO = background(160, 231).bold;
const WALL = background(240, 250);
const FURNITURE = [180, 110, 150, 182, 222, 116, 216, 147, 187, 73, 250, 143].map((colour) =>
  background(colour),
);

/** Cells are padded to one width, with a space each side so that a piece's colour is unbroken. */
function drawCells(rows: Styled[][]): Line[] {
  const width = Math.max(...rows.flat().map(({ text }) => text.length));
  return rows.map((row) => row.map(({ text, style }) => ({ text: ` ${text.padStart(width)} `, style })));
}

const SHOP_UNITS: Record<Count, [string, string]> = {
  pushes: ['push', 'pushes'],
  slides: ['slide', 'slides'],
  moves: ['move', 'moves'],
};

const shop: Picture<ShopPlan, ShopStep> = {
  unit: (plan) => SHOP_UNITS[plan.count],
  caption: ({ piece, path }) => `${piece}-${path}`,
  draw(plan, step) {
    const labels = [...new Set(plan.grid.flat())]
      .filter((cell) => !['.', '#', plan.sofa].includes(cell))
      .sort();
    const gates = new Set(plan.gates.map(({ row, column }) => `${row},${column}`));
    const paint = (cell: string, row: number, column: number): Styled => {
      if (cell === '.') return { text: gates.has(`${row},${column}`) ? '=' : '.', style: colours.dim };
      if (cell === '#') return { text: cell, style: WALL };
      const style = cell === plan.sofa ? HERO : FURNITURE[labels.indexOf(cell) % FURNITURE.length];
      return { text: cell, style: cell === step?.piece ? style.underline : style };
    };
    return drawCells(plan.grid.map((cells, row) => cells.map((cell, column) => paint(cell, row, column))));
  },
};

const TERRAIN: Record<Terrain, Styled['style']> = {
  '.': colours.dim,
  S: colours.bold,
  E: background(150),
  W: background(110),
  B: background(180),
};

const delivery: Picture<DeliveryPlan, DeliveryStep> = {
  unit: () => ['minute', 'minutes'],
  caption: ({ action, minutes, loaded }) =>
    `${action}, ${counted(minutes, 'minute', 'minutes')}, ${loaded ? 'loaded (@)' : 'empty (o)'}`,
  draw: (plan, step) =>
    drawCells(
      plan.grid.map((cells, row) =>
        cells.map((cell, column) =>
          row === step?.row && column === step.column
            ? { text: step.loaded ? '@' : 'o', style: HERO }
            : { text: cell, style: TERRAIN[cell] },
        ),
      ),
    ),
};

const clocks: Picture<ClocksPlan, ClocksStep> = {
  unit: () => ['press', 'presses'],
  caption: ({ key }) => `key ${key}`,
  draw({ quarters, dials }) {
    const faces = quarters.map((turns) => ({
      text: dials === 'hours' ? String(turns * 3 || 12).padStart(2) : String(turns),
      style: background(turns === 0 ? 150 : 180),
    }));
    return drawCells([faces.slice(0, 3), faces.slice(3, 6), faces.slice(6)]);
  },
};

const PICTURES: Record<Plan['kind'], Picture<Plan, unknown>> = { shop, delivery, clocks };

export const pictureOf = (plan: Plan): Picture<Plan, unknown> => PICTURES[plan.kind];
