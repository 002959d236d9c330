import { type Analysis, analyze, type Options, type Plan, type Result } from '../../lib/index.js';
import { type Grade, gradeMoves, solveChecked, type StopCause } from '../../lib/internal.js';
import type { Limits } from '../arguments/limits.js';
import { failed, type Failure, otherReadingsOf, type Question, readQuestion } from '../input/question.js';

export type Finding = { plan: Plan } & (
  | { command: 'solve'; found: Result }
  | { command: 'analyze'; found: Analysis }
  | { command: 'check'; found: Grade }
);

/** The thread that found an answer also writes its JSON, because a string is far quicker to send than a route. */
export type Answer = { stoppedBy?: StopCause; otherReadings?: string[] } & (
  { json: string } | { finding: Finding }
);
export type Outcome = Answer | { failure: Failure };

/** A chunk starts no more plans after this time, and no plan in a chunk may search for longer. */
const CHUNK_MS = 50;

/**
 * Answers questions from the start of a chunk until its time is used up. A chunk of one question gets the full time
 * limit. `wasSlow` says that the last question tried was slow, so the next chunks should have one question each.
 */
export async function answerChunk(
  { command, questions, limits }: { command: Finding['command']; questions: Question[]; limits: Limits },
  controls: Options,
): Promise<{ outcomes: Outcome[]; wasSlow: boolean }> {
  const isHurried = questions.length > 1 && (limits.timeLimitMs ?? Infinity) > CHUNK_MS;
  const options = { ...limits, ...controls, ...(isHurried && { timeLimitMs: CHUNK_MS }) };
  const outcomes: Outcome[] = [];
  const started = performance.now();
  for (const question of questions) {
    const asked = performance.now();
    const outcome = await answer(command, question, options);
    if (isHurried && 'stoppedBy' in outcome && outcome.stoppedBy === 'time')
      return { outcomes, wasSlow: true };
    outcomes.push(outcome);
    const now = performance.now();
    if (now - started > CHUNK_MS) return { outcomes, wasSlow: now - asked > CHUNK_MS / 2 };
  }
  return { outcomes, wasSlow: false };
}

async function answer(command: Finding['command'], question: Question, options: Options): Promise<Outcome> {
  let field: Failure['field'] = 'plan';
  try {
    const plan = readQuestion(question);
    if (command === 'check') field = 'moves';
    const finding = await find(command, plan, question.moves, options);
    const otherReadings = otherReadingsOf(plan, question);
    const content = question.inJson
      ? { json: JSON.stringify({ ...finding.found, otherReadings, title: plan.title }) }
      : { finding };
    return { stoppedBy: finding.found.stoppedBy, otherReadings, ...content };
  } catch (error) {
    return failed(error, field);
  }
}

async function find(
  command: Finding['command'],
  plan: Plan,
  moves: unknown,
  options: Options,
): Promise<Finding> {
  switch (command) {
    case 'solve':
      return { command, plan, found: await solveChecked(plan, options) };
    case 'analyze':
      return { command, plan, found: await analyze(plan, options) };
    case 'check':
      // The board checks `moves`, and refuses anything that is not a move list.
      return { command, plan, found: await gradeMoves(plan, moves as string, options) };
  }
}
