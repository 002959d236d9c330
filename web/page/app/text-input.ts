// Handles text that is pasted, dropped, picked or typed. It loads on demand, together with the text reader.
import { batch } from '@preact/signals';
import { splitPlans } from '../../lib/internal.js';
import { checkMoves, isMoveList, typeMoves } from '../session/actions/checking.js';
import { usersDocument } from '../session/actions/opening.js';
import { choosePanel } from '../session/actions/panels.js';
import { setMode } from '../session/actions/playing.js';
import { typeText } from '../session/actions/typing.js';
import { isPlanText, isEditOf, type Drawing } from '../session/drawing.js';
import { drawingOfText } from '../session/read-text.js';
import { narrow } from '../ui/media.js';
import { showNotice } from '../ui/notices.js';
import { loadRules, startBoard } from './boards.js';
import { closeDialog } from './dialogs.js';
import { followLink } from './persistence.js';
import { levelOf } from './puzzle-list.js';
import { openDocument } from './open.js';
import { act, drawing, puzzle } from './store.js';

export { editKeepingText, withNotesOf } from '../session/actions/typing.js';
export { levelOf, showLevel } from './puzzle-list.js';

/** A shorter text is read and drawn well within a frame. */
const LONG_TEXT = 1000;

/** The first use of the reader takes about 25 ms more, to compile its code. This text reaches most of that code. */
const WARM_UP_TEXT = 'B1 B1 .\n. . .\n. A A';

/** How many texts have been given. If two are being opened at once, the later one wins. */
let textsGiven = 0;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Says whether the text was a move list for the plan on show. */
function checkedAsMoves(read: Drawing): boolean {
  const [shown, start] = [puzzle.peek(), startBoard.peek()];
  if (!shown || !start || !isMoveList(shown, start, read)) return false;
  closeDialog();
  batch(() => {
    act(typeMoves, read.text.trim());
    act(checkMoves, shown, start);
    act(choosePanel, 'check');
    if (narrow.peek()) act(setMode, 'play');
  });
  showNotice({
    text: 'That is a list of moves, so it is checked against this plan.',
    action: isPlanText(read)
      ? { name: 'Open it as a plan', run: () => openDocument(usersDocument(read)) }
      : undefined,
  });
  return true;
}

/** Shows the first of several plans, ready to play, with buttons to reach the others. */
function openPack(texts: readonly string[]): void {
  openDocument({ ...levelOf({ texts, index: 0 }), mode: 'play', hidden: 'route' });
}

export async function importText(text: string): Promise<void> {
  if (followLink(text)) return;
  const [turn, isLong] = [++textsGiven, text.length >= LONG_TEXT];
  const plans = splitPlans(text);
  if (plans.length > 1) return openPack(plans.map((plan) => plan.text.replace(/^ *\n+|\n+$/g, '')));
  const before = drawing.peek();
  // For a long text, compiling, reading and drawing each get a task of their own, so that none is long.
  if (isLong) {
    drawingOfText(WARM_UP_TEXT, before);
    await nextTask();
  }
  const read = drawingOfText(text, before);
  if (isLong) await nextTask();
  // A plan does not wait for the engine, which only a move list needs.
  if (!isPlanText(read)) await loadRules();
  if (turn !== textsGiven) return;
  if (drawing.peek() !== before || !checkedAsMoves(read)) openDocument(usersDocument(read));
}

export const holdsSeveralPlans = (text: string): boolean => splitPlans(text).length > 1;

/** A phone's keyboard or a drop may put a whole pack in the box without a paste. */
export function importTyped(text: string): void {
  if (!isEditOf(drawing.peek().text, text) && holdsSeveralPlans(text)) void importText(text);
  else act(typeText, text, performance.now());
}
