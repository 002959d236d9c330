import { puzzleKeyOf, type Drawing } from '../drawing.js';
import { drawingOfText } from '../read-text.js';
import type { OpenPack, Session } from '../session.js';
import { open, type DocumentInit } from './opening.js';

/** Whether a level has been edited or played. */
export function isTouched({ drawing, pack, variation }: DocumentInit): boolean {
  return variation !== undefined || drawing.text !== pack?.texts[pack.index];
}

/** One plan of a pack. `saved` is that level as the user left it, if they have been there. */
export function documentOfLevel(pack: OpenPack, before: Drawing, saved?: DocumentInit): DocumentInit {
  if (saved && isTouched(saved)) return { ...saved, pack };
  const read = drawingOfText(pack.texts[pack.index], before, pack.reading ?? saved?.drawing.choice);
  const isSettled =
    pack.reading !== undefined && read.plan.reading?.name === pack.reading && !before.readings;
  return {
    drawing: isSettled ? { ...read, readings: undefined } : read,
    pack: pack.texts.length > 1 ? pack : undefined,
    listed: true,
    savedAs: saved?.savedAs,
    findings: saved && puzzleKeyOf(saved.drawing) === puzzleKeyOf(read) ? saved.findings : undefined,
  };
}

/** As a file that opens as the same pack. */
export function textOfPack(texts: readonly string[]): string {
  return texts.join('\n%%\n');
}

/** Shows another level of the pack, as one undo step. The mode stays the same, and a hidden route stays hidden. */
export function goToPlan(
  session: Session,
  index: number,
  savedLevel: (pack: OpenPack) => DocumentInit | undefined,
): Session {
  const { pack, drawing, mode, hidden } = session.doc;
  if (!pack || index === pack.index || pack.texts[index] === undefined) return session;
  const next = { ...pack, index };
  const saved = savedLevel(next);
  const hides = saved?.hidden === 'answer' ? 'answer' : hidden === 'nothing' ? 'nothing' : 'route';
  return open(session, { ...documentOfLevel(next, drawing, saved), mode, hidden: hides });
}
