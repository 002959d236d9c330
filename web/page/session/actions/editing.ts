import { type Cell, type Plan, writePlan } from '../../../lib/index.js';
import {
  drawingOf,
  drawingOfPlan,
  haveSameRules,
  puzzleKeyOf,
  showsItsText,
  type Drawing,
} from '../drawing.js';
import { optimumOf } from '../findings.js';
import type { Session, PuzzleDocument } from '../session.js';
import { tracingAfterEdit } from '../tracing.js';
import { amend, record } from './history.js';
import { hiddenOnOpening, isWorthListing } from './opening.js';
import { goTo } from './playing.js';

const TYPING_PAUSE_MS = 1000;

/** The count that a `Returns:` line was written for. It is kept for as long as the line has the same number. */
function expectedIn(
  { drawing: before, expectedIn }: PuzzleDocument,
  { expected }: Drawing,
): PuzzleDocument['expectedIn'] {
  if (expected === undefined || expected !== before.expected || before.plan.kind !== 'shop') return undefined;
  return expectedIn ?? before.plan.count;
}

/** The document with an edited drawing. A new title keeps its answer and moves, and a new count keeps its moves. */
export function withDrawing({ doc }: Session, drawing: Drawing): PuzzleDocument {
  const edited: PuzzleDocument = {
    ...doc,
    drawing,
    origin: 'user',
    listed: doc.listed || isWorthListing(drawing),
    expectedIn: expectedIn(doc, drawing),
    tracing: doc.tracing && tracingAfterEdit(doc.tracing, doc.drawing.plan, drawing.plan),
  };
  if (!drawing.fault && puzzleKeyOf(drawing) === puzzleKeyOf(doc.drawing)) return edited;
  const unsolved = { ...edited, route: undefined, findings: undefined, beforeMove: undefined };
  const keepsGame = doc.variation && haveSameRules(drawing, doc.drawing);
  return keepsGame ? unsolved : { ...unsolved, variation: undefined, pushesDone: 0 };
}

/** The drawing as a new document. The old one keeps its entry in the list, and a challenge stays with the old one. */
export function asNewDocument(session: Session, drawing: Drawing): PuzzleDocument {
  const { doc, lastId } = session;
  const hidden = doc.hidden === 'answer' ? hiddenOnOpening(session, { drawing }) : doc.hidden;
  return {
    ...withDrawing(session, drawing),
    id: lastId + 1,
    pack: undefined,
    listed: isWorthListing(drawing),
    savedAs: undefined,
    hidden,
    colours: undefined,
    expectedIn: undefined,
  };
}

/** While the text has a fault the diagram shows an earlier plan, and editing that would overwrite the text. */
export function canEdit({ doc }: Session): boolean {
  return showsItsText(doc.drawing);
}

function changes(session: Session, next: Drawing): boolean {
  const { drawing } = session.doc;
  if (!canEdit(session)) return false;
  if (drawing.fault && next.fault) return writePlan(drawing.plan) !== writePlan(next.plan);
  return puzzleKeyOf(drawing) !== puzzleKeyOf(next) || drawing.plan.title !== next.plan.title;
}

/** Replaces the plan, as one undo step. */
export function editPlan(session: Session, plan: Plan): Session {
  const drawing = drawingOfPlan(plan, session.doc.drawing.expected);
  return changes(session, drawing) ? record(session, withDrawing(session, drawing)) : session;
}

/** An edit that adds or removes a row or column, and so moves the board's contents by `shift`. The picture moves too. */
export function resizePlan(session: Session, plan: Plan, shift: Cell): Session {
  const { tracing, drawing } = session.doc;
  const edited = editPlan(session, plan);
  if (!tracing || edited === session) return edited;
  return amend(edited, { tracing: tracingAfterEdit(tracing, drawing.plan, plan, shift) });
}

/** An edit that gives all the pieces new labels, so a picture and its colours no longer fit them. */
export function replacePieces(session: Session, plan: Plan): Session {
  const edited = editPlan(session, plan);
  return edited === session ? session : amend(edited, { colours: undefined, tracing: undefined });
}

/** Replaces the plan by one that keeps nothing of it, such as an empty board. */
export function replacePlan(session: Session, plan: Plan): Session {
  const drawing = drawingOfPlan(plan);
  if (!changes(session, drawing)) return session;
  return record(session, { ...asNewDocument(session, drawing), listed: false });
}

/** Discards a text that cannot be read, and returns to the plan that the board shows. */
export function dropFaultyText(session: Session): Session {
  const { doc } = session;
  if (canEdit(session)) return session;
  const drawing = drawingOfPlan(doc.drawing.plan);
  const hidden = hiddenOnOpening(session, { ...doc, drawing });
  return record(session, { ...withDrawing(session, drawing), listed: doc.listed, hidden });
}

/** Makes a position the plan's start. A picture shows the old start, so it is turned off. */
export function editFrom(session: Session, plan: Plan): Session {
  const edited = editPlan(session, plan);
  return amend(goTo(edited === session ? session : showTracing(edited, false), 0), { mode: 'edit' });
}

/** Keystrokes in one field are one undo step. A pause starts another, and so does a change to a plan that was answered. */
export function recordTyping(session: Session, doc: PuzzleDocument, field: string, time: number): Session {
  const { typing: last, doc: before } = session;
  const isSamePlan = doc.id === before.id && optimumOf(doc.findings) === optimumOf(before.findings);
  const typing = { field, time };
  return last?.field === field && time - last.time < TYPING_PAUSE_MS && isSamePlan
    ? amend(session, doc, { typing })
    : record(session, doc, { typing });
}

function packReadAs({ pack }: PuzzleDocument, { reading }: Plan): PuzzleDocument['pack'] {
  return pack && { ...pack, reading: reading?.name };
}

/** Shows another of the text's readings, as one undo step. */
export function chooseReading(session: Session, plan: Plan): Session {
  const { doc } = session;
  if (plan === doc.drawing.plan && doc.drawing.fault?.in !== 'choice') return session;
  const { text, readings, notes } = doc.drawing;
  const next = withDrawing(session, {
    ...drawingOf(text, plan),
    readings,
    notes,
    choice: plan.reading?.name,
  });
  return record(session, { ...next, pack: packReadAs(doc, plan), hidden: hiddenOnOpening(session, next) });
}

/** Hides the text's other readings. */
export function keepReading(session: Session): Session {
  const { doc } = session;
  if (!canEdit(session)) return session;
  const drawing = { ...doc.drawing, readings: undefined, choice: doc.drawing.plan.reading?.name };
  return amend(session, { drawing, pack: packReadAs(doc, drawing.plan) });
}

export function typeTitle(session: Session, title: string, time: number): Session {
  const { doc } = session;
  const plan = { ...doc.drawing.plan, title: title.trim() || undefined };
  const drawing = drawingOfPlan(plan, doc.drawing.expected);
  return changes(session, drawing)
    ? recordTyping(session, withDrawing(session, drawing), 'title', time)
    : session;
}

export function showTracing(session: Session, shown: boolean): Session {
  const { tracing } = session.doc;
  return tracing ? amend(session, { tracing: { ...tracing, shown } }) : session;
}

/** Without a name, chooses the puzzle's first tool. */
export function chooseTool(session: Session, tool?: string): Session {
  return amend(goTo(session, 0), { mode: 'edit' }, { tool, selection: undefined });
}

export function setSelection(session: Session, selection: number | undefined): Session {
  return { ...session, selection };
}
