import { batch, computed, signal } from '@preact/signals';
import type { Cell, Plan } from '../../lib/index.js';
import type { BoardOf, Engine } from '../../lib/internal.js';
import type { Gesture } from '../board/gesture.js';
import type { Step } from '../session/puzzle.js';
import { drawing, editPlan, plan, puzzle } from './drawing.js';
import { branch, goTo, playing, step, steps } from './line.js';
import { mode } from './mode.js';
import { showFailure } from '../ui/notices.js';

export type AnyBoard = BoardOf<Plan, Step>;

const rules = signal<{ engine: Engine; boardOf(engine: Engine, plan: Plan): AnyBoard } | undefined>(
  undefined,
);
let loading = false;

/** The main thread's engine answers for the rules and never searches. It loads when first needed. */
async function loadRules(): Promise<void> {
  if (loading) return;
  loading = true;
  try {
    const { loadEngine, boardOf } = await import('./rules.js');
    rules.value = { engine: await loadEngine(), boardOf };
  } catch (error) {
    loading = false;
    showFailure('The rules could not be loaded.', error);
  }
}

/** The plan's start. Undefined while the plan has a fault or the rules load. */
export const startBoard = computed(() => {
  const loaded = rules.value;
  if (!loaded) void loadRules();
  return loaded && !drawing.value.fault ? loaded.boardOf(loaded.engine, plan.value) : undefined;
});

/** The steps done so far, replayed: their cost and the position that they lead to. */
export const replay = computed(() => startBoard.value?.check(steps.value.slice(0, step.value)));

/** The steps of the drag under way, which are no move until it ends. */
export const dragged = signal<readonly Step[] | undefined>(undefined);

/** Branches off the line at the present step. */
export function makeMoves(more: readonly Step[]): void {
  const done = steps.peek().slice(0, step.peek());
  branch(puzzle.peek()?.hand?.join?.(plan.peek(), done, more) ?? [...done, ...more]);
}

export function beginDrag(start: Cell): Gesture | undefined {
  playing.value = false;
  const before = replay.peek();
  const drag = before && puzzle.peek()?.hand?.grab(before.board, start);
  if (!drag) return undefined;
  return {
    follow(trail) {
      dragged.value = replay.peek() === before ? drag(trail) : undefined;
    },
    end(keep) {
      const made = dragged.peek();
      batch(() => {
        dragged.value = undefined;
        if (keep && made?.length && replay.peek() === before) makeMoves(made);
      });
    },
  };
}

/** The plan that starts at the position shown, if a plan can. */
export const planFromHere = computed(() => {
  const board = replay.value?.board;
  const position = puzzle.value?.hand?.position;
  return board && position ? position.asPlan(board) : board?.plan;
});

/** Makes the position shown the plan's start, as one undoable edit. */
export function editFromHere(): void {
  const here = planFromHere.peek();
  batch(() => {
    if (here) editPlan(here);
    mode.value = 'edit';
    goTo(0);
  });
}
