import type { Drawing } from '../drawing.js';
import { drawingOfText } from '../read-text.js';
import type { Pack, Session } from '../session.js';
import { record } from './history.js';
import { hiddenOnOpening, open, type Opening, workOf } from './opening.js';

/** One plan of a pack. The pack is the user's to lose, so it takes a card. */
export function packOpening(pack: Pack, before: Drawing): Opening {
  return { drawing: drawingOfText(pack.texts[pack.index], before), pack, unsaved: true };
}

/** Shows another plan of the pack, as one undo step. One that was edited or played keeps a card of its own. */
export function goToPlan(session: Session, index: number): Session {
  const { id, pack, drawing, line, mode, hidden } = session.work;
  if (!pack || index === pack.index || pack.texts[index] === undefined) return session;
  const opening = { ...packOpening({ ...pack, index }, drawing), mode, hidden };
  if (line || drawing.text !== pack.texts[pack.index]) return open(session, opening);
  const work = workOf({ ...opening, hidden: hiddenOnOpening(session, opening) }, id);
  return record(session, work, { showsChoices: false });
}
