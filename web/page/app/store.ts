// The tab's one session, and views of it that wake a component only when their part changes.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import { bareShop } from '../../lib/internal.js';
import { startSession, workOf, type NewWork } from '../session/actions/opening.js';
import { drawingOf, keyOf } from '../session/drawing.js';
import { conclusionOf } from '../session/findings.js';
import { OPENING_SHOP } from '../session/opening-shop.js';
import type { Puzzle } from '../session/puzzle.js';
import type { Session } from '../session/session.js';
import * as shown from '../session/shown.js';
import { narrow } from '../ui/media.js';

/** A finger that means to scroll or to play should not redraw the shop. */
export const EXAMPLE: NewWork = {
  drawing: drawingOf(OPENING_SHOP, bareShop(OPENING_SHOP.split('\n').map((row) => [...row]))),
  origin: 'example',
  mode: narrow.peek() ? 'play' : 'edit',
};

const current = signal(startSession(workOf(EXAMPLE, 1)));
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

export const drawing = view(({ work }) => work.drawing);
export const plan = view(({ work }) => work.drawing.plan);
export const puzzleKey = view(({ work }) => keyOf(work.drawing));
export const mode = view(({ work }) => work.mode);
export const search = view((now) => now.search);
export const playing = view((now) => now.playing);
export const hidden = view(shown.hiddenIn);
export const findings = view(shown.shownFindings);
export const result = computed(() => conclusionOf(findings.value));
/** Undefined unless a route is proven shortest. */
export const optimum = computed(() => (result.value?.status === 'optimal' ? result.value.cost : undefined));
export const line = view(shown.shownLine);
export const route = view(shown.shownRoute);
export const steps = view(shown.shownSteps);
export const step = view(shown.shownStep);

/** The puzzles whose code has been loaded. */
export const puzzles = signal<Partial<Record<Plan['kind'], Puzzle>>>({});

/** That of the plan on show; undefined while its code loads. */
export const puzzle = computed(() => puzzles.value[plan.value.kind]);
