import { type Plan, writePlan } from '../../../lib/index.js';
import { notesOf } from '../../../lib/internal.js';
import { asPlanError, drawingOfPlan, haveSameRules, isEditOf, type Drawing } from '../drawing.js';
import { drawingOfText } from '../read-text.js';
import type { Session } from '../session.js';
import { asNewDocument, editPlan, withDrawing, recordTyping } from './editing.js';
import { amend, record } from './history.js';
import { hiddenOnOpening } from './opening.js';

/** Whether a text was typed over, rather than edited. */
function isReplaced(before: string, after: string): boolean {
  const lines = before.split('\n').filter((line) => line.trim());
  const kept = new Set(after.split('\n'));
  if (!after.trim()) return true;
  if (lines.length > 1) return !lines.some((line) => kept.has(line));
  return !isEditOf(before, after) && !after.includes(before.trim());
}

export function typeText(session: Session, text: string, time: number): Session {
  const { doc } = session;
  const { text: before, choice } = doc.drawing;
  const drawing = drawingOfText(text, doc.drawing, isEditOf(before, text) ? choice : undefined);
  const next = isReplaced(before, text) ? asNewDocument(session, drawing) : withDrawing(session, drawing);
  const hidden = doc.drawing.fault ? hiddenOnOpening(session, next) : next.hidden;
  return recordTyping(session, { ...next, hidden }, 'text', time);
}

const WRITTEN_COUNT = /(\bcount"?\s*[:=]\s*"?)(?:pushes|slides|moves)/i;

/** As `editPlan`, but a change of count alone is written into the user's own text, so that its layout stays. */
export function editKeepingText(session: Session, plan: Plan): Session {
  const { drawing } = session.doc;
  const wanted = drawingOfPlan(plan);
  const countOf = ({ plan: own }: Drawing) => own.kind === 'shop' && own.count;
  const isRecounted = haveSameRules(drawing, wanted) && countOf(drawing) !== countOf(wanted);
  if (plan.kind === 'shop' && isRecounted && drawing.text !== writePlan(drawing.plan)) {
    const { text } = drawing;
    const setting = `count: ${plan.count}`;
    for (const edited of [
      text.replace(WRITTEN_COUNT, `$1${plan.count}`),
      `${setting}\n${text}`,
      `${text}\n${setting}`,
    ]) {
      const read = drawingOfText(edited, drawing, drawing.plan.reading?.name);
      if (haveSameRules(read, wanted) && countOf(read) === plan.count && read.plan.title === plan.title)
        return record(session, withDrawing(session, { ...read, readings: undefined }));
    }
  }
  return editPlan(session, plan);
}

function notesIn({ text, plan, notes }: Drawing): readonly string[] {
  if (notes) return notes;
  if (text === writePlan(plan)) return [];
  try {
    return notesOf(text);
  } catch (error) {
    // An unfinished drawing may be unreadable. Its notes are then the comment lines that the last edit wrote.
    asPlanError(error);
    return text.match(/(?<=^\/\/ ).*/gm) ?? [];
  }
}

/** An edit writes the plan's text anew. This adds the notes of the text before it, as comments at the end. */
export function withNotesOf(before: Session, edited: Session): Session {
  const { id, drawing } = edited.doc;
  const isRewritten = drawing !== before.doc.drawing && !drawing.plan.reading;
  const notes = id === before.doc.id && isRewritten ? notesIn(before.doc.drawing) : [];
  if (notes.length === 0) return edited;
  const text = [drawing.text, ...notes.map((note) => `// ${note}`)].join('\n');
  return amend(edited, { drawing: { ...drawing, text, notes } });
}
