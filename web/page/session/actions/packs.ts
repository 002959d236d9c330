import type { Drawing } from '../drawing.js';
import { drawingOfText } from '../read-text.js';
import type { Pack, Session } from '../session.js';
import { record } from './history.js';
import { hiddenOnOpening, open, type Opening, workOf } from './opening.js';

/** One plan of a pack. The pack is the user's to lose, so it takes a card. */
export function packOpening(pack: Pack, before: Drawing): Opening {
  const read = drawingOfText(pack.texts[pack.index], before, pack.reading);
  const isSettled =
    pack.reading !== undefined && read.plan.reading?.name === pack.reading && !before.readings;
  return {
    drawing: isSettled ? { ...read, readings: undefined } : read,
    pack: pack.texts.length > 1 ? pack : undefined,
    unsaved: true,
  };
}

/** As a file that opens as the same pack. */
export function textOfPack(texts: readonly string[]): string {
  return texts.join('\n%%\n');
}

/** Shows another plan of the pack, as one undo step. One that was edited or played keeps a card of its own. */
export function goToPlan(session: Session, index: number): Session {
  const { id, pack, drawing, line, mode, hidden } = session.work;
  if (!pack || index === pack.index || pack.texts[index] === undefined) return session;
  const next = packOpening({ ...pack, index }, drawing);
  const opening = { ...next, mode, hidden: hidden === 'answer' ? 'route' : hidden } as const;
  // Undo within one work leaves what is hidden as it is, so a challenge among the plans is a work of its own.
  const hidesAlike = hidden !== 'answer' && hiddenOnOpening(session, opening) === hidden;
  if (line || drawing.text !== pack.texts[pack.index] || !hidesAlike) return open(session, opening);
  return record(session, workOf(opening, id), { showsChoices: false });
}
