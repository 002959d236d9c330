// The tab's one session, and views of it that wake a component only when their part changes.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import { bareShop } from '../../lib/internal.js';
import { startSession, documentOf, type DocumentInit } from '../session/actions/opening.js';
import { drawingOf, puzzleKeyOf } from '../session/drawing.js';
import { conclusionOf } from '../session/findings.js';
import { FIRST_EXAMPLE } from '../session/first-example.js';
import type { Puzzle } from '../session/puzzle.js';
import type { Session } from '../session/session.js';
import * as shown from '../session/shown.js';
import { narrow } from '../ui/media.js';

/** A phone opens the example in Play, so that a touch meant to scroll or play does not edit the shop. */
export const EXAMPLE: DocumentInit = {
  drawing: drawingOf(FIRST_EXAMPLE, bareShop(FIRST_EXAMPLE.split('\n').map((row) => [...row]))),
  origin: 'example',
  mode: narrow.peek() ? 'play' : 'edit',
};

const current = signal(startSession(documentOf(EXAMPLE, 1)));
export const session: ReadonlySignal<Session> = current;

/** The only way to change the session: `act(goTo, 3)`. */
export function act<Given extends unknown[]>(
  action: (session: Session, ...given: Given) => Session,
  ...given: Given
): void {
  current.value = action(current.peek(), ...given);
}

export function view<T>(of: (session: Session) => T): ReadonlySignal<T> {
  return computed(() => of(current.value));
}

export const drawing = view(({ doc }) => doc.drawing);
export const plan = view(({ doc }) => doc.drawing.plan);
export const puzzleKey = view(({ doc }) => puzzleKeyOf(doc.drawing));
export const mode = view(({ doc }) => doc.mode);
export const search = view((now) => now.search);
export const playing = view((now) => now.playing);
export const hidden = view(shown.hiddenIn);
export const findings = view(shown.shownFindings);
export const result = computed(() => conclusionOf(findings.value));
/** Undefined unless a route is proven shortest. */
export const optimum = computed(() => (result.value?.status === 'optimal' ? result.value.cost : undefined));
export const variation = view(shown.shownVariation);
export const route = view(shown.shownRoute);
export const steps = view(shown.shownSteps);
export const step = view(shown.shownStep);

/** The puzzles whose code has been loaded. */
export const puzzles = signal<Partial<Record<Plan['kind'], Puzzle>>>({});

/** The puzzle of the plan on show. It is undefined while its code loads. */
export const puzzle = computed(() => puzzles.value[plan.value.kind]);
