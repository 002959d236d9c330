import { batch, computed, signal } from '@preact/signals';
import type { Cell, Plan } from '../../lib/index.js';
import { sameCell, type Gesture } from '../board/gesture.js';
import { editPlan, plan, puzzle } from './drawing.js';
import { goTo, step } from './line.js';
import { mode } from './mode.js';

/** Not one of a puzzle's tools: it shows buttons at the board's edges. */
export const RESIZE = { name: 'Resize', key: 'r' };

const toolName = signal<string | undefined>(undefined);

export const tools = computed(() => puzzle.value?.tools(plan.value) ?? []);
export const resizing = computed(() => toolName.value === RESIZE.name && puzzle.value?.resize !== undefined);
export const tool = computed(() =>
  resizing.value ? undefined : (tools.value.find(({ name }) => name === toolName.value) ?? tools.value.at(0)),
);

/** The plan as the stroke under way would leave it. It is no edit until the stroke ends. */
export const sketch = signal<Plan | undefined>(undefined);

/** The cell under the mouse, and whether the mouse has stayed there since it drew. */
const hover = signal<{ cell: Cell; spent?: boolean } | undefined>(undefined);

/** The plan as a click at the mouse's place would leave it. */
export const preview = computed(() => {
  const chosen = tool.value;
  if (!chosen?.previews || mode.value !== 'edit' || step.value > 0) return undefined;
  const { cell, spent } = hover.value ?? {};
  return cell && !spent ? chosen.stroke(plan.value, cell)([cell]) : undefined;
});

/** Without a name, chooses the puzzle's first tool. */
export function chooseTool(name?: string): void {
  batch(() => {
    toolName.value = name;
    mode.value = 'edit';
    goTo(0);
  });
}

export function hoverOver(cell: Cell | undefined): void {
  const last = hover.peek();
  if (!cell || !last || !sameCell(cell, last.cell)) hover.value = cell && { cell };
}

export function beginStroke(start: Cell, erasing: boolean): Gesture | undefined {
  const before = plan.peek();
  const stroke = erasing ? puzzle.peek()?.erase?.(before, start) : tool.peek()?.stroke(before, start);
  if (!stroke) return undefined;
  goTo(0);
  return {
    follow(trail) {
      hover.value = { cell: trail[trail.length - 1], spent: true };
      if (plan.peek() === before) sketch.value = stroke(trail);
    },
    end(keep) {
      const drawn = sketch.peek();
      batch(() => {
        sketch.value = undefined;
        // A paste or an undo in mid-stroke wins over the stroke.
        if (keep && drawn && drawn !== before && plan.peek() === before) editPlan(drawn);
      });
    },
  };
}
