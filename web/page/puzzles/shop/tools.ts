import type { Cell, ShopPlan } from '../../../lib/index.js';
import { gameOf } from '../../../lib/internal.js';
import type { Stroke, Tool } from '../../session/puzzle.js';
import {
  drawnGoal,
  erase,
  freshLabel,
  hasRoom,
  inherit,
  paint,
  paintSofa,
  relocate,
  refitRules,
  withGoal,
  without,
  withoutGates,
  withRail,
} from './edits.js';
import {
  at,
  boundsOf,
  cellsOf,
  emptyGrid,
  FLOOR,
  isPiece,
  cellKey,
  minus,
  plus,
  shifted,
  WALL,
} from '../../board/geometry.js';
import { type Axis, railOf } from './rails.js';

/** Follows a drag as far as it can. The result is that of the last cell for which `place` gave one. */
function dragTo(plan: ShopPlan, place: (shift: Cell) => ShopPlan | undefined): Stroke<ShopPlan> {
  let latest = plan;
  let seen = 0;
  return (trail) => {
    for (const cell of trail.slice(seen)) latest = place(minus(cell, trail[0])) ?? latest;
    seen = trail.length;
    return latest;
  };
}

export const furniture: Tool<ShopPlan> = {
  name: 'Furniture',
  key: 'f',
  icon: 'M4 6a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v6h6a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2z',
  help: 'Drag to draw any shape. Start on a piece to extend it.',
  stroke(plan, start) {
    const under = at(plan.grid, start);
    const label = isPiece(under) ? under : freshLabel(plan);
    return (trail) => paint(plan, trail, label);
  },
};

export const rectangle: Tool<ShopPlan> = {
  name: 'Rectangle',
  key: 'b',
  icon: 'M4 8a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2z',
  help: 'Drag from corner to corner. Start on a piece or a wall to extend it.',
  group: 'advanced',
  stroke(plan, start) {
    const under = at(plan.grid, start) ?? FLOOR;
    const content = under === FLOOR || plan.game ? freshLabel(plan) : under;
    return dragTo(plan, (shift) => {
      const { corner, rows, columns } = boundsOf([start, plus(start, shift)]);
      const cells = shifted(cellsOf(emptyGrid(rows, columns), FLOOR), corner);
      const isAllowed = !plan.game || (gameOf(plan).allows(cells, content) && hasRoom(plan, content, cells));
      return isAllowed ? paint(plan, cells, content) : undefined;
    });
  },
};

/** In a game, the rectangle is always a new piece that the game allows, on free floor. */
export function block(plan: ShopPlan, name: string): Tool<ShopPlan> {
  const { title, pieces } = gameOf(plan);
  const help = 'Drag from end to end to draw a piece of any size.';
  const refusal = `Drag over free floor. In ${title} a piece is ${pieces}.`;
  return { ...rectangle, name, help, refusal, group: undefined };
}

export const sofa: Tool<ShopPlan> = {
  name: 'Sofa',
  key: 's',
  icon: 'M5 10V8a2 2 0 0 1 2-2h10a2 2 0 0 1 2 2v2M3 12a2 2 0 0 1 4 0v2h10v-2a2 2 0 0 1 4 0v6H3zM6 18v2M18 18v2',
  help: 'Drag to draw the sofa anew, or from the sofa to extend it.',
  stroke: (plan) => (trail) => paintSofa(plan, trail),
};

export const move: Tool<ShopPlan> = {
  name: 'Move',
  key: 'm',
  icon: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  help: 'Drag a piece to any free place.',
  stroke(plan, start) {
    const label = at(plan.grid, start);
    return dragTo(plan, (shift) => (isPiece(label) ? relocate(plan, label, shift) : undefined));
  },
};

export const eraser: Tool<ShopPlan> = {
  name: 'Erase',
  key: 'e',
  icon: 'M9 20l-5-5a1.5 1.5 0 0 1 0-2l9-9a1.5 1.5 0 0 1 2 0l5 5a1.5 1.5 0 0 1 0 2l-9 9M9 20h11M8 9l7 7',
  help: 'Drag over cells to erase them. The right button erases with any tool.',
  stroke: (plan) => (trail) => erase(plan, trail),
};

export const wall: Tool<ShopPlan> = {
  name: 'Wall',
  key: 'w',
  icon: 'M3 5h18v14H3zM3 9.7h18M3 14.3h18M12 5v4.7M8 9.7v4.6M16 9.7v4.6M12 14.3V19',
  help: 'Drag to build walls.',
  group: 'advanced',
  stroke: (plan) => (trail) => paint(plan, trail, WALL),
};

export const goal: Tool<ShopPlan> = {
  name: 'Goal',
  key: 'g',
  icon: 'M6 21V4M6 5h12l-3 4 3 4H6',
  help: 'Drag a piece’s ghost to where it must end. Erase a ghost to remove it.',
  group: 'advanced',
  stroke(plan, start) {
    const grid = isPiece(at(plan.grid, start)) ? plan.grid : (drawnGoal(plan) ?? plan.grid);
    const label = at(grid, start);
    if (!isPiece(label)) return () => plan;
    const cells = cellsOf(grid, label);
    return dragTo(plan, (shift) => withGoal(plan, label, shifted(cells, shift)));
  },
};

export const rail: Tool<ShopPlan> = {
  name: 'Rail',
  key: 'a',
  icon: 'M3 6h18M3 18h18M6 12h12M8.5 9.5L6 12l2.5 2.5M15.5 9.5L18 12l-2.5 2.5',
  help: 'Tap a piece to put it on a rail: along, across, and off again.',
  group: 'advanced',
  stroke(plan, start) {
    const label = at(plan.grid, start);
    if (!isPiece(label)) return () => plan;
    const { rows, columns } = boundsOf(cellsOf(plan.grid, label));
    const turns: (Axis | undefined)[] =
      rows > columns ? [undefined, 'vertical', 'horizontal'] : [undefined, 'horizontal', 'vertical'];
    const tapped = turns[(turns.indexOf(railOf(plan, label)) + 1) % turns.length];
    return (trail) => {
      const { row, column } = minus(trail[trail.length - 1], start);
      const dragged = Math.abs(row) > Math.abs(column) ? 'vertical' : 'horizontal';
      return withRail(plan, label, trail.length === 1 ? tapped : dragged);
    };
  },
};

export const gate: Tool<ShopPlan> = {
  name: 'Gate',
  key: 't',
  icon: 'M5 4v16M19 4v16M8.5 10h7M8.5 14h7',
  help: 'Mark floor that only the sofa may cross. Start on a gate to remove it.',
  group: 'advanced',
  stroke(plan, start) {
    const removing = plan.gates.some((cell) => cellKey(cell) === cellKey(start));
    return (trail) => {
      const rest = withoutGates(plan, trail);
      if (removing) return rest;
      const cells = [...new Map(trail.map((cell) => [cellKey(cell), cell])).values()];
      const gates = [...rest.gates, ...cells.filter((cell) => hasRoom(plan, plan.sofa, [cell]))];
      return { ...rest, gates: gates.sort((a, b) => a.row - b.row || a.column - b.column) };
    };
  },
};

/** Splits a linked piece into its separate parts. If the piece is connected, the given cells are cut off it instead. */
function parted(plan: ShopPlan, label: string, cells: readonly Cell[]): ShopPlan {
  if (plan.linked.includes(label))
    return refitRules({ ...plan, linked: without(plan.linked, label) }, [label]);
  if (new Set(cells.map(cellKey)).size === cellsOf(plan.grid, label).length) return plan;
  const fresh = freshLabel(plan);
  return paint(inherit(plan, label, fresh), cells, fresh);
}

export const link: Tool<ShopPlan> = {
  name: 'Link',
  key: 'l',
  icon: 'M3 4h6v6H3zM15 14h6v6h-6zM9 7h4a5 5 0 0 1 5 5v2',
  help: 'Drag from piece to piece to join them. Tap, or drag over a part, to part it again.',
  group: 'advanced',
  stroke(plan, start) {
    const from = at(plan.grid, start);
    if (!isPiece(from)) return () => plan;
    return (trail) => {
      if (trail.every((cell) => at(plan.grid, cell) === from)) return parted(plan, from, trail);
      const to = at(plan.grid, trail[trail.length - 1]) ?? FLOOR;
      if (!isPiece(to) || to === from) return plan;
      const [kept, absorbed] = to === plan.sofa ? [to, from] : [from, to];
      return paint(
        { ...plan, linked: [...without(plan.linked, kept), kept] },
        cellsOf(plan.grid, absorbed),
        kept,
      );
    };
  },
};
