import { press, release } from '../board/board-input.js';
import { askForHint } from '../app/advice.js';
import { dialog } from '../app/dialogs.js';
import { puzzle } from '../app/drawing.js';
import { chooseTool, RESIZE, tools } from '../app/editing.js';
import { goTo, step, steps } from '../app/line.js';
import { mode } from '../app/mode.js';
import { togglePlaying } from '../app/playback.js';
import { history } from '../app/undo.js';

/** Elements for which a key has a meaning of its own. */
export const TEXT_FIELDS =
  'textarea, input[type=text], input[type=search], input[type=url], input:not([type])';
const USES_ARROWS = 'select, input[type=range], input[type=radio], [role=tab]';
const USES_SPACE = 'button, summary, a, select, input[type=checkbox]';

const STEP_KEYS: Partial<Record<string, () => void>> = {
  ArrowLeft: () => goTo(step.peek() - 1),
  ArrowRight: () => goTo(step.peek() + 1),
  Home: () => goTo(0),
  End: () => goTo(steps.peek().length),
};

let clicked: EventTarget | null = null;
let pointerIsNewest = false;

/** A control that got the focus by a click does not keep the arrows and Space to itself. */
export function wasClicked(target: EventTarget | null): boolean {
  return target === clicked;
}

export function undoKeyOf({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === 'y' && ctrlKey) return 'redo';
  return letter === 'z' ? (shiftKey ? 'redo' : 'undo') : undefined;
}

function letterAction(key: string): (() => void) | undefined {
  if (key === '?') return () => (dialog.value = 'keys');
  if (key === 'p' && puzzle.peek()?.hand)
    return () => (mode.value = mode.peek() === 'edit' ? 'play' : 'edit');
  if (key === 'h' && mode.peek() === 'play') return askForHint;
  if (key === RESIZE.key && puzzle.peek()?.resize) return () => chooseTool(RESIZE.name);
  const tool = tools.peek().find((candidate) => candidate.key === key);
  return tool && (() => chooseTool(tool.name));
}

function actionFor(event: KeyboardEvent, target: Element): (() => void) | undefined {
  if (press.peek()) return event.key === 'Escape' ? () => release(false) : undefined;
  if (event.altKey || target.matches(TEXT_FIELDS)) return undefined;
  const undoKey = undoKeyOf(event);
  if (event.ctrlKey || event.metaKey) return undoKey && (() => history.peek()[undoKey]());
  const keeps = (selector: string) =>
    target.matches(selector) && (!wasClicked(target) || target.matches('select'));
  if (event.key === ' ') return keeps(USES_SPACE) ? undefined : togglePlaying;
  if (event.key in STEP_KEYS) return keeps(USES_ARROWS) ? undefined : STEP_KEYS[event.key];
  return target.matches('select') ? undefined : letterAction(event.key.toLowerCase());
}

export function listenForKeys(): void {
  addEventListener('pointerdown', () => (pointerIsNewest = true), true);
  addEventListener('focusin', (event) => (clicked = pointerIsNewest ? event.target : null));
  addEventListener('keydown', (event) => {
    pointerIsNewest = false;
    if (event.defaultPrevented || dialog.peek() || !(event.target instanceof Element)) return;
    const action = actionFor(event, event.target);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
