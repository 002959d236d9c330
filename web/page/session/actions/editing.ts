import { type Cell, type Plan, writePlan } from '../../../lib/index.js';
import { drawingOf, drawingOfPlan, haveSameRules, keyOf, showsItsText, type Drawing } from '../drawing.js';
import { optimumOf } from '../findings.js';
import type { Session, Work } from '../session.js';
import { tracingAfterEdit } from '../tracing.js';
import { amend, record } from './history.js';
import { hiddenOnOpening, isWorthListing } from './opening.js';
import { goTo } from './playing.js';

const TYPING_PAUSE_MS = 1000;

/** A `Returns:` line stays with the count that it came with, for as long as it gives the same number. */
function expectedIn({ drawing: before, expectedIn }: Work, { expected }: Drawing): Work['expectedIn'] {
  if (expected === undefined || expected !== before.expected || before.plan.kind !== 'shop') return undefined;
  return expectedIn ?? before.plan.count;
}

/** The document with an edited drawing. A new title keeps its answer and moves, and a new count keeps its moves. */
export function redrawn({ work }: Session, drawing: Drawing): Work {
  const edited: Work = {
    ...work,
    drawing,
    origin: 'user',
    listed: work.listed || isWorthListing(drawing),
    expectedIn: expectedIn(work, drawing),
    tracing: work.tracing && tracingAfterEdit(work.tracing, work.drawing.plan, drawing.plan),
  };
  if (!drawing.fault && keyOf(drawing) === keyOf(work.drawing)) return edited;
  const unsolved = { ...edited, route: undefined, findings: undefined, beforeMove: undefined };
  const keepsGame = work.line && haveSameRules(drawing, work.drawing);
  return keepsGame ? unsolved : { ...unsolved, line: undefined, place: 0 };
}

/** The drawing as a new document. The old one keeps its entry in the list, and a challenge stays with the old one. */
export function anew(session: Session, drawing: Drawing): Work {
  const { work, lastId } = session;
  const hidden = work.hidden === 'answer' ? hiddenOnOpening(session, { drawing }) : work.hidden;
  return {
    ...redrawn(session, drawing),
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
export function canEdit({ work }: Session): boolean {
  return showsItsText(work.drawing);
}

function changes(session: Session, next: Drawing): boolean {
  const { drawing } = session.work;
  if (!canEdit(session)) return false;
  if (drawing.fault && next.fault) return writePlan(drawing.plan) !== writePlan(next.plan);
  return keyOf(drawing) !== keyOf(next) || drawing.plan.title !== next.plan.title;
}

/** Replaces the plan, as one undo step. */
export function editPlan(session: Session, plan: Plan): Session {
  const drawing = drawingOfPlan(plan, session.work.drawing.expected);
  return changes(session, drawing) ? record(session, redrawn(session, drawing)) : session;
}

/** An edit that adds or removes a row or column, and so moves the board's contents by `shift`. The picture moves too. */
export function resizePlan(session: Session, plan: Plan, shift: Cell): Session {
  const { tracing, drawing } = session.work;
  const edited = editPlan(session, plan);
  if (!tracing || edited === session) return edited;
  return amend(edited, { tracing: tracingAfterEdit(tracing, drawing.plan, plan, shift) });
}

/** An edit that gives all the pieces new labels, so a picture and its colours no longer fit them. */
export function refurnish(session: Session, plan: Plan): Session {
  const edited = editPlan(session, plan);
  return edited === session ? session : amend(edited, { colours: undefined, tracing: undefined });
}

/** Replaces the plan by one that keeps nothing of it, such as an empty board. */
export function replacePlan(session: Session, plan: Plan): Session {
  const drawing = drawingOfPlan(plan);
  if (!changes(session, drawing)) return session;
  return record(session, { ...anew(session, drawing), listed: false });
}

/** Gives up a text that cannot be read, for the plan that the board shows. */
export function dropFaultyText(session: Session): Session {
  const { work } = session;
  if (canEdit(session)) return session;
  const drawing = drawingOfPlan(work.drawing.plan);
  const hidden = hiddenOnOpening(session, { ...work, drawing });
  return record(session, { ...redrawn(session, drawing), listed: work.listed, hidden });
}

/** Makes a position the plan's start. A picture shows the old start, so it is turned off. */
export function editFrom(session: Session, plan: Plan): Session {
  const edited = editPlan(session, plan);
  return amend(goTo(edited === session ? session : showTracing(edited, false), 0), { mode: 'edit' });
}

/** Keystrokes in one field are one undo step. A pause starts another, and so does a change to a plan that was answered. */
export function typed(session: Session, work: Work, field: string, time: number): Session {
  const { typing: last, work: before } = session;
  const isSamePlan = work.id === before.id && optimumOf(work.findings) === optimumOf(before.findings);
  const typing = { field, time };
  return last?.field === field && time - last.time < TYPING_PAUSE_MS && isSamePlan
    ? amend(session, work, { typing })
    : record(session, work, { typing });
}

function packReadAs({ pack }: Work, { reading }: Plan): Work['pack'] {
  return pack && { ...pack, reading: reading?.name };
}

/** Shows another of the text's readings, as one undo step. */
export function chooseReading(session: Session, plan: Plan): Session {
  const { work } = session;
  if (plan === work.drawing.plan && work.drawing.fault?.in !== 'choice') return session;
  const { text, readings } = work.drawing;
  const next = redrawn(session, { ...drawingOf(text, plan), readings, choice: plan.reading?.name });
  return record(session, { ...next, pack: packReadAs(work, plan), hidden: hiddenOnOpening(session, next) });
}

/** Puts the text's other readings away. */
export function keepReading(session: Session): Session {
  const { work } = session;
  if (!canEdit(session)) return session;
  const drawing = { ...work.drawing, readings: undefined, choice: work.drawing.plan.reading?.name };
  return amend(session, { drawing, pack: packReadAs(work, drawing.plan) });
}

export function typeTitle(session: Session, title: string, time: number): Session {
  const { work } = session;
  const plan = { ...work.drawing.plan, title: title.trim() || undefined };
  const drawing = drawingOfPlan(plan, work.drawing.expected);
  return changes(session, drawing) ? typed(session, redrawn(session, drawing), 'title', time) : session;
}

export function showTracing(session: Session, shown: boolean): Session {
  const { tracing } = session.work;
  return tracing ? amend(session, { tracing: { ...tracing, shown } }) : session;
}

/** Without a name, chooses the puzzle's first tool. */
export function chooseTool(session: Session, tool?: string): Session {
  return amend(goTo(session, 0), { mode: 'edit' }, { tool, subject: undefined });
}

export function chooseSubject(session: Session, subject: number | undefined): Session {
  return { ...session, subject };
}
