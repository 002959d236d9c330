import { dialog } from '../app/dialogs.js';
import { tools } from '../app/editing.js';
import { act, mode } from '../app/store.js';
import { press, release } from '../board/board-input.js';
import { zoomBy } from '../board/viewport.js';
import { askForHint } from '../session/actions/hints.js';
import { chooseTool } from '../session/actions/editing.js';
import { redo, undo } from '../session/actions/history.js';
import { goTo, setMode, stepBy, togglePlaying } from '../session/actions/playing.js';
import { TEXT_FIELDS, wasClicked, watchFocus } from '../ui/focus.js';

const ZOOM_STEP = 1.5;
const USES_ARROWS = 'select, input[type=range], input[type=radio], [role=tab]';
const USES_SPACE = 'button, summary, a, select, input[type=checkbox]';

const STEP_KEYS: Partial<Record<string, () => void>> = {
  ArrowLeft: () => act(stepBy, -1),
  ArrowRight: () => act(stepBy, 1),
  Home: () => act(goTo, 0),
  End: () => act(goTo, Infinity),
};

export function undoFor({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): (() => void) | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === 'y' && ctrlKey) return () => act(redo);
  return letter === 'z' ? () => act(shiftKey ? redo : undo) : undefined;
}

type KeyActions = (key: string) => (() => void) | undefined;

/** The keys that an embedded board has too. */
export function boardAction(key: string): (() => void) | undefined {
  if (key === ' ') return () => act(togglePlaying);
  if (key === '+' || key === '=') return () => zoomBy.peek()?.(ZOOM_STEP);
  return key === '-' ? () => zoomBy.peek()?.(1 / ZOOM_STEP) : undefined;
}

export function pageAction(key: string): (() => void) | undefined {
  if (key === '?') return () => (dialog.value = 'keys');
  if (key === 'p') return () => act(setMode, mode.peek() === 'edit' ? 'play' : 'edit');
  if (key === 'h' && mode.peek() === 'play') return () => act(askForHint);
  const tool = tools.peek().find((candidate) => candidate.key === key);
  return tool ? () => act(chooseTool, tool.name) : boardAction(key);
}

/** Holding a key down repeats stepping and undo, but no other action. */
function actionFor(event: KeyboardEvent, target: Element, actions: KeyActions): (() => void) | undefined {
  if (press.peek()) return event.key === 'Escape' ? () => release(false) : undefined;
  if (event.altKey || target.matches(TEXT_FIELDS)) return undefined;
  if (event.ctrlKey || event.metaKey) return undoFor(event);
  const keeps = (selector: string): boolean => target.matches(selector) && !wasClicked(target);
  if (event.key in STEP_KEYS) return keeps(USES_ARROWS) ? undefined : STEP_KEYS[event.key];
  if (keeps(event.key === ' ' ? USES_SPACE : 'select')) return undefined;
  const action = actions(event.key.toLowerCase());
  return action && event.repeat ? () => undefined : action;
}

/** `actions` are those of the keys that neither step nor undo. */
export function listenForKeys(actions: KeyActions): void {
  watchFocus();
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || dialog.peek() || !(event.target instanceof Element)) return;
    const action = actionFor(event, event.target, actions);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
