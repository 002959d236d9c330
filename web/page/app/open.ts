import { batch } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import type { Step } from '../session/puzzle.js';
import { forgetCost } from './cost-change.js';
import { drawing, drawingOfPlan, drawingOfText, edits, plan, type Drawing, type Origin } from './drawing.js';
import { setAside } from './earlier-drawings.js';
import { goTo, showOwnSteps } from './line.js';
import { mode, type Mode } from './mode.js';
import { showNotice } from '../ui/notices.js';
import { hidden, hideAsChosen, type Hidden } from './spoilers.js';

export interface Opening {
  /** A `link` is not autosaved until it is edited. `own` by default. */
  origin?: Origin;
  /** Legal steps to show in place of the solver's route. */
  steps?: readonly Step[];
  /** How many of those steps are done. */
  step?: number;
  hide?: Hidden;
  mode?: Mode;
}

/** Shows another plan. The user's own drawing stays one undo away, and among the gallery's earlier drawings. */
export function openPlan(source: string | Plan, opening: Opening = {}): void {
  const origin = opening.origin ?? 'own';
  const next =
    typeof source === 'string' ? drawingOfText(source, origin, plan.peek()) : drawingOfPlan(source, origin);
  openDrawing(next, opening);
}

/** A shorter text is read and drawn well within a frame. */
const LONG_TEXT = 1000;
let pendingText: ReturnType<typeof setTimeout> | undefined;

/** Opens what was pasted or dropped. A long text is read in one task and drawn in the next, so that neither is long. */
export function openText(text: string, opening: Opening = {}): void {
  const before = drawing.peek();
  const next = drawingOfText(text, 'own', before.plan);
  clearTimeout(pendingText);
  if (text.length < LONG_TEXT) return openDrawing(next, opening);
  pendingText = setTimeout(() => {
    // Whatever the user has done meanwhile is newer, and stays.
    if (drawing.peek() === before) openDrawing(next, opening);
  });
}

export function openDrawing(next: Drawing, opening: Opening = {}): void {
  const previous = drawing.peek();
  const replacesOwn = previous.origin === 'own' && previous.text !== next.text;
  if (replacesOwn) setAside(previous);

  batch(() => {
    edits.push(next);
    forgetCost();
    if (opening.hide) hidden.value = opening.hide;
    else hideAsChosen();
    if (opening.mode) mode.value = opening.mode;
  });
  showOwnSteps(opening.steps);
  goTo(opening.step ?? 0);

  if (replacesOwn && next.origin === 'link') {
    showNotice({
      text: 'Your own drawing is kept in the gallery.',
      action: { name: 'Back to it', run: () => openDrawing(previous, { mode: 'edit' }) },
    });
  }
}
