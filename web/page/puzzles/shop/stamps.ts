import type { Cell, ShopPlan } from '../../../lib/index.js';
import type { Tool } from '../../session/puzzle.js';
import { colourTools } from './door-tools.js';
import { hasDoors } from './doors.js';
import { drawnGoal, freshLabel, hasRoom, isTile, paint, withRail } from './edits.js';
import { cellsOf, emptyGrid, filled, FLOOR, isPiece, keyOf, minus, plus } from './geometry.js';
import type { Axis } from './rails.js';

interface Stamp {
  name: string;
  rows: number;
  columns: number;
  rail?: Axis;
  /** The label that it places, where that is not a new one. */
  label?: string;
  help?: string;
  /** There is nothing left for it to place. */
  spent?: boolean;
}

/** Covers the pressed cell, and as much of the drag as it can. After a tap, that is with its top left corner if it fits. */
function stampAt(plan: ShopPlan, stamp: Stamp, trail: readonly Cell[]): ShopPlan {
  const dragged = new Set(trail.map(keyOf));
  const covered = (cells: Cell[]): number => cells.filter((cell) => dragged.has(keyOf(cell))).length;
  const label = stamp.label ?? freshLabel(plan);
  const shape = cellsOf(emptyGrid(stamp.rows, stamp.columns), FLOOR);
  const cells = shape
    .map((held) => shape.map((part) => plus(trail[0], minus(part, held))))
    .sort((a, b) => covered(b) - covered(a))
    .find((candidate) => hasRoom(plan, label, candidate));
  if (!cells || stamp.spent) return plan;
  const lifted = { ...plan, grid: filled(plan.grid, cellsOf(plan.grid, label), FLOOR) };
  return withRail(paint(lifted, cells, label), label, stamp.rail);
}

function toolOf(stamp: Stamp, index: number): Tool<ShopPlan> {
  const side = Math.max(stamp.rows, stamp.columns) > 2 ? 7 : 8;
  const [width, height] = [stamp.columns * side, stamp.rows * side];
  return {
    name: stamp.name,
    key: String(index + 1),
    icon: `M${12 - width / 2} ${12 - height / 2}h${width}v${height}h${-width}z`,
    help: stamp.help ?? 'Tap the board to set one down.',
    group: 'stamp',
    previews: true,
    stroke: (plan) => (trail) => stampAt(plan, stamp, trail),
  };
}

function tileStamps(plan: ShopPlan, tiles: string[]): Stamp[] {
  const placed = new Set(plan.grid.flat());
  const label = tiles.toSorted((a, b) => Number(a) - Number(b)).find((tile) => !placed.has(tile));
  if (label) return [{ name: 'Tile', rows: 1, columns: 1, label, help: `Tap where tile ${label} stands.` }];
  return [
    {
      name: 'Tile',
      rows: 1,
      columns: 1,
      spent: true,
      help: 'Every tile is placed. Erase one to place it again.',
    },
  ];
}

/** A board is known by its size and goal, so its stamps are there after a reload or a paste too. */
function stampsOf(plan: ShopPlan): Stamp[] {
  const size = `${plan.grid.length}x${plan.grid[0].length}`;
  const goals = drawnGoal(plan)?.flat().filter(isPiece) ?? [];
  if (goals.length > 0 && goals.every(isTile)) return tileStamps(plan, goals);
  if (size === '5x4' && goals.length === 4 && goals.every((label) => label === plan.sofa)) {
    return [
      { name: 'Big', rows: 2, columns: 2, label: plan.sofa },
      { name: 'Tall', rows: 2, columns: 1 },
      { name: 'Wide', rows: 1, columns: 2 },
      { name: 'Small', rows: 1, columns: 1 },
    ];
  }
  if (size === '6x6' && plan.goal === 'right') {
    return [
      { name: 'Red car', rows: 1, columns: 2, rail: 'horizontal', label: plan.sofa },
      { name: 'Car across', rows: 1, columns: 2, rail: 'horizontal' },
      { name: 'Car down', rows: 2, columns: 1, rail: 'vertical' },
      { name: 'Truck across', rows: 1, columns: 3, rail: 'horizontal' },
      { name: 'Truck down', rows: 3, columns: 1, rail: 'vertical' },
    ];
  }
  return [];
}

export function stampsFor(plan: ShopPlan): Tool<ShopPlan>[] {
  return hasDoors(plan) ? colourTools(plan) : stampsOf(plan).map(toolOf);
}
