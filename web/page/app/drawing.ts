import { computed, signal } from '@preact/signals';
import { type Plan, PlanError, readPlan, writePlan } from '../../lib/index.js';
import { checkPlan, readDraft } from '../../lib/internal.js';
import type { Puzzle } from '../session/puzzle.js';
import { CONTEST_EXAMPLES } from '../puzzles/shop/contest-examples.js';
import { History } from './history.js';

/** Only the user's own work needs keeping, and a link is never saved over it. */
export type Origin = 'own' | 'example' | 'link';

/** The plan text and the picture, which follow each other. */
export interface Drawing {
  text: string;
  /** What is drawn. While the text cannot be read, this is the last plan that could. */
  plan: Plan;
  fault?: { error: PlanError; in: 'text' | 'picture' };
  origin: Origin;
}

function asPlanError(error: unknown): PlanError {
  if (error instanceof PlanError) return error;
  throw error;
}

export function drawingOfText(text: string, origin: Origin, fallback: Plan): Drawing {
  try {
    return { text, plan: readPlan(text), origin };
  } catch (error) {
    return { text, plan: fallback, fault: { error: asPlanError(error), in: 'text' }, origin };
  }
}

/** Throws if the value has not even the fields of a plan. */
export function drawingOfPlan(source: Plan, origin: Origin): Drawing {
  const plan = { ...source, reading: undefined };
  try {
    checkPlan(plan);
    return { text: writePlan(plan), plan, origin };
  } catch (error) {
    return { text: writePlan(plan), plan, fault: { error: asPlanError(error), in: 'picture' }, origin };
  }
}

const OPENING_TEXT = CONTEST_EXAMPLES[0].text;

export const edits = new History<Drawing>({
  text: OPENING_TEXT,
  plan: readPlan(OPENING_TEXT),
  origin: 'example',
});
export const drawing = edits.present;
export const plan = computed(() => drawing.value.plan);
export const kind = computed(() => plan.value.kind);

/** Changes when the puzzle does, and not for a new title or spelling. Undefined while there is a fault. */
export const puzzleKey = computed(() =>
  drawing.value.fault ? undefined : writePlan({ ...plan.value, title: undefined }),
);

const loadedPuzzles = signal<Partial<Record<Plan['kind'], Puzzle>>>({});

/** The present plan's puzzle; undefined while its code loads. */
export const puzzle = computed(() => loadedPuzzles.value[kind.value]);

export function addPuzzle(name: Plan['kind'], loaded: Puzzle): void {
  loadedPuzzles.value = { ...loadedPuzzles.peek(), [name]: loaded };
}

/** Replaces the plan, as one undo step. */
export function editPlan(next: Plan): void {
  const edited = drawingOfPlan(next, 'own');
  if (writePlan(plan.peek()) !== edited.text || drawing.peek().fault?.in === 'text') edits.push(edited);
}

/** The picture follows the text of an unfinished drawing for as long as it lacks only what it lacked before. */
function stillUnfinished(typed: Drawing): Drawing {
  const before = drawing.peek().fault;
  if (before?.in !== 'picture' || typed.fault?.error.code !== before.error.code) return typed;
  try {
    return { ...drawingOfPlan(readDraft(typed.text), 'own'), text: typed.text };
  } catch {
    return typed;
  }
}

const TYPING_PAUSE_MS = 1000;
let lastTyped: { drawing: Drawing; time: number } | undefined;

/** Keystrokes without a pause between them are one undo step. */
export function typeText(text: string): void {
  const next = stillUnfinished(drawingOfText(text, 'own', plan.peek()));
  const time = performance.now();
  if (lastTyped?.drawing === drawing.peek() && time - lastTyped.time < TYPING_PAUSE_MS) edits.replace(next);
  else edits.push(next);
  lastTyped = { drawing: next, time };
}
