import { isEditOf } from '../drawing.js';
import { drawingOfText } from '../read-text.js';
import type { Session } from '../session.js';
import { anew, redrawn, typed } from './editing.js';
import { hiddenOnOpening } from './opening.js';

function keepsNoLine(before: string, after: string): boolean {
  const lines = before.split('\n').filter((line) => line.trim());
  const kept = new Set(after.split('\n'));
  return !after.trim() || (lines.length > 1 && !lines.some((line) => kept.has(line)));
}

export function typeText(session: Session, text: string, time: number): Session {
  const { work } = session;
  // A reading that was chosen among others outlasts an edit.
  const { name, others } = work.drawing.plan.reading ?? {};
  const drawing = drawingOfText(
    text,
    work.drawing,
    others?.length && isEditOf(work.drawing.text, text) ? name : undefined,
  );
  const next = keepsNoLine(work.drawing.text, text) ? anew(session, drawing) : redrawn(session, drawing);
  const hidden = work.drawing.fault ? hiddenOnOpening(session, next) : next.hidden;
  return typed(session, { ...next, hidden }, 'text', time);
}
