import * as v from 'valibot';
import { type Plan, PlanError, writePlan } from '../../lib/index.js';
import { checkPlan, loadEngine, readNamedPlan, rulesOf } from '../../lib/internal.js';
import type { DocumentInit } from '../session/actions/opening.js';
import { drawingOfPlan } from '../session/drawing.js';
import { pushesIn } from '../session/pushes.js';
import type { Puzzle, Step } from '../session/puzzle.js';
import type { Session } from '../session/session.js';
import { hiddenIn, shownStep, shownSteps } from '../session/shown.js';
import { damagedLink, pack, unpack } from './link-codec.js';

/** Format 1. Later releases must go on reading it. */
const ContentsSchema = v.object({
  /** Plan text without its title. */
  plan: v.string(),
  /** Kept apart, since the reader tidies the characters of plan text. */
  title: v.optional(v.string()),
  /** The moves themselves, since a later solver may find another route. */
  moves: v.optional(v.string()),
  /** How many of them are done. */
  step: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  challenge: v.optional(v.boolean()),
});

type LinkContents = v.InferOutput<typeof ContentsSchema>;

interface OpenedLink {
  /** Perhaps an unfinished drawing. */
  plan: Plan;
  steps?: readonly Step[];
  step: number;
  challenge: boolean;
}

/** The part of an address after `#`. Rejects with a `PlanError` if that would be too long. */
export function writeLink(plan: Plan, extras: Omit<LinkContents, 'plan' | 'title'> = {}): Promise<string> {
  const text = writePlan({ ...plan, title: undefined });
  // The puzzle is always named, so that a later release cannot read the text as another one.
  const named = /^puzzle:/m.test(text) ? text : `puzzle: ${plan.kind}\n${text}`;
  return pack({ plan: named, title: plan.title, ...extras } satisfies LinkContents);
}

async function replay(plan: Plan, moves: string): Promise<readonly Step[]> {
  checkPlan(plan);
  const { steps, illegal } = rulesOf(plan)
    .boardOf(await loadEngine(), plan)
    .check(moves);
  if (illegal)
    throw new PlanError('illegal-move', `Its move ${illegal.index + 1} is illegal: ${illegal.reason}`);
  return steps;
}

/** Gives all that the link holds, or rejects with a `PlanError`. It never gives only a part. */
export async function readLink(fragment: string): Promise<OpenedLink> {
  const contents = await unpack(fragment);
  if (!v.is(ContentsSchema, contents)) throw damagedLink();
  const { title, moves, step = 0, challenge = false } = contents;
  const read =
    readNamedPlan(contents.plan) ?? (await import('../session/read-text.js')).readDraft(contents.plan);
  const plan = { ...read, ...(title && { title }) };
  const steps = moves ? await replay(plan, moves) : undefined;
  if (step > (steps?.length ?? 0)) throw damagedLink();
  return { plan, steps, step, challenge };
}

export type LinkKind = 'view' | 'challenge';

/** A challenge stays one, even in a link that holds the user's moves. */
export function linkTo(session: Session, puzzle: Puzzle, kind: LinkKind): Promise<string> {
  const steps = kind === 'view' ? shownSteps(session) : [];
  return writeLink(session.doc.drawing.plan, {
    ...(steps.length > 0 && { moves: puzzle.writeSteps(steps), step: shownStep(session) }),
    ...((kind === 'challenge' || hiddenIn(session) === 'answer') && { challenge: true }),
  });
}

export async function documentOfLink(fragment: string): Promise<DocumentInit> {
  const { plan, steps, step, challenge } = await readLink(fragment);
  const drawing = drawingOfPlan(plan);
  return {
    drawing,
    origin: 'link',
    // A challenge's moves are not the solver's, so they give nothing away.
    variation: steps && { by: challenge ? 'hand' : 'link', steps },
    pushesDone: pushesIn(steps?.slice(0, step) ?? []),
    hidden: challenge ? 'answer' : 'nothing',
    mode: drawing.fault ? 'edit' : 'play',
  };
}
