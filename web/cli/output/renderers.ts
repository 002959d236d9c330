// How each puzzle is drawn and described in a terminal.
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
import { background, drawCells, HERO } from './cells.js';
import { drawShop } from './draw-shop.js';
import { colours, type StyledLine, type Styled } from './terminal.js';
import { counted } from './words.js';

export interface Renderer<P, Step> {
  /** The unit of cost, in the singular and the plural. */
  unit(plan: P): [string, string];
  /** `after` is the position that the step led to. */
  caption(step: Step, after: P): string;
  /** Draws the start, or a later position together with the step that led to it. */
  draw(start: P, plan: P, step?: Step): StyledLine[];
}

const SHOP_UNITS: Record<Count, [string, string]> = {
  pushes: ['push', 'pushes'],
  slides: ['slide', 'slides'],
  moves: ['move', 'moves'],
};

const shop: Renderer<ShopPlan, ShopStep> = {
  unit: (plan) => SHOP_UNITS[plan.count],
  caption: ({ piece, path }, { grid }) => `${piece}-${path}${grid.flat().includes(piece) ? '' : ', out'}`,
  draw: drawShop,
};

const TERRAIN: Record<Terrain, Styled['style']> = {
  '.': colours.dim,
  S: colours.bold,
  E: background(150),
  W: background(110),
  B: background(180),
};

const delivery: Renderer<DeliveryPlan, DeliveryStep> = {
  unit: () => ['minute', 'minutes'],
  caption: ({ action, minutes, loaded }) =>
    `${action}, ${counted(minutes, 'minute', 'minutes')}, ${loaded ? 'loaded (@)' : 'empty (o)'}`,
  draw: (plan, _now, step) =>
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

const clocks: Renderer<ClocksPlan, ClocksStep> = {
  unit: () => ['press', 'presses'],
  caption: ({ key }) => `key ${key}`,
  draw(_start, { quarters, dials }) {
    const faces = quarters.map((turns) => ({
      text: dials === 'hours' ? String(turns * 3 || 12).padStart(2) : String(turns),
      style: background(turns === 0 ? 150 : 180),
    }));
    return drawCells([faces.slice(0, 3), faces.slice(3, 6), faces.slice(6)]);
  },
};

const RENDERERS: Record<Plan['kind'], Renderer<Plan, unknown>> = { shop, delivery, clocks };

export const rendererOf = (plan: Plan): Renderer<Plan, unknown> => RENDERERS[plan.kind];
