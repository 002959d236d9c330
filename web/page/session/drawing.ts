import { type Plan, PlanError, writePlan } from '../../lib/index.js';
import { checkPlan, piecesOf } from '../../lib/internal.js';
import { cacheByOwner } from './cached.js';

/** The plan text and the diagram, which follow each other. */
export interface Drawing {
  text: string;
  /** What is drawn. While the text cannot be read, this is the last plan that could. */
  plan: Plan;
  /**
   * A fault in the `choice` means that the text is ambiguous. Its first reading is drawn, but has no answer until the
   * user chooses.
   */
  fault?: { error: PlanError; in: 'text' | 'diagram' | 'choice' };
  /** The number on the text's `Returns:` line. */
  expected?: number;
  /** The text's readings, if it has several and the user has not settled on one. `plan` is one of them. */
  readings?: readonly Plan[];
  /** The name of the reading that the user chose, which outlasts edits of the text. */
  choice?: string;
  /** The text's notes and comments, if they are known without reading it again. */
  notes?: readonly string[];
}

/** Whether the diagram is of the puzzle that the text means. If not, only the text may be edited, shared or relied on. */
export function showsItsText({ fault }: Drawing): boolean {
  return !fault || fault.in === 'diagram';
}

/** Whether the text is a plan, even if it is not yet known which. */
export function isPlanText({ plan, fault }: Drawing): boolean {
  return (!fault || fault.in === 'choice') && hasRoomToMove(plan);
}

export function asPlanError(error: unknown): PlanError {
  if (error instanceof PlanError) return error;
  throw error;
}

/** The package treats a level as solved if no piece has to leave. The editor treats it as unfinished. */
function checkSomePieceLeaves(plan: Plan): void {
  if (plan.kind !== 'shop' || !plan.doors?.length) return;
  const labels = [...piecesOf(plan.grid).keys()];
  if (labels.length === 0) throw new PlanError('nothing-leaves', 'There are no pieces yet.');
  if (!plan.doors.some(({ pieces = labels }) => pieces.length > 0))
    throw new PlanError('nothing-leaves', 'No piece has a door yet.');
}

/** Pairs a plan with a text, without reading the text. Throws if the plan lacks a field. */
export function drawingOf(text: string, plan: Plan, expected = plan.reading?.expected): Drawing {
  try {
    checkPlan(plan);
    checkSomePieceLeaves(plan);
    return { text, plan, expected };
  } catch (error) {
    writePlan(plan);
    return { text, plan, expected, fault: { error: asPlanError(error), in: 'diagram' } };
  }
}

export function drawingOfPlan(source: Plan, expected?: number): Drawing {
  const plan = { ...source, reading: undefined };
  return drawingOf(
    writePlan(plan) + (expected === undefined ? '' : `\nReturns: ${expected}`),
    plan,
    expected,
  );
}

/** Any stray word can be read as a row of pieces. Unlike a real plan, it has no floor. */
export function hasRoomToMove(plan: Plan): boolean {
  return plan.kind !== 'shop' || plan.grid.some((row) => row.includes('.'));
}

/** Whether at least half of the longer text is unchanged, counting from its start and its end. */
export function isEditOf(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return (start + end) * 2 >= Math.max(before.length, after.length);
}

const [keyOnce, rulesOnce] = [cacheByOwner<string>(), cacheByOwner<string>()];

/** Changes when the puzzle does, and not for a new title or spelling. Undefined while there is a fault. */
export function puzzleKeyOf({ plan, fault }: Drawing): string | undefined {
  return fault ? undefined : keyOnce(plan, undefined, () => writePlan({ ...plan, title: undefined }));
}

/** Whether the same moves are legal in both and reach the goal, however they are counted and whatever game is named. */
export function haveSameRules(one: Drawing, other: Drawing): boolean {
  const rulesOf = ({ plan }: Drawing): string =>
    rulesOnce(plan, undefined, () =>
      writePlan({
        ...plan,
        title: undefined,
        ...(plan.kind === 'shop' && { game: undefined, count: 'pushes' }),
      }),
    );
  return !one.fault && !other.fault && rulesOf(one) === rulesOf(other);
}

/** Whether it has control characters, which text written by a person never has. */
export function isBinary(text: string): boolean {
  return /[^\P{Cc}\t\n\v\f\r\x7f-\x9f]/u.test(text);
}
