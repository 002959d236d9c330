import type { Plan } from '../../../lib/index.js';
import type { AnyBoard, Puzzle, Step } from '../puzzle.js';
import type { CheckedList, ListGrade, Session } from '../session.js';
import { hiddenIn } from '../shown.js';
import { counted, formatNumber, withFullStop, type Sentence } from '../words.js';

const SAMPLE_STEPS = 2;

type Loss = NonNullable<ListGrade['losesGround']>;

/** Where the legal moves lead, without the full stop. */
function summaryOf(
  { steps, cost, solved, grade, illegal }: CheckedList,
  spent: (cost: number) => string,
): string {
  const arrival = grade?.arrival;
  const subject = illegal ? 'Up to there the list' : 'The list';
  if (solved) return `${subject} reaches the goal in ${spent(cost)}`;
  if (!arrival) return `${subject} is legal, and after ${spent(cost)} has not reached the goal`;
  if (arrival.done === 0)
    return `${subject} ${steps.length > 0 ? 'leaves' : 'stays at'} the goal, where it starts`;
  return `${subject} reaches the goal at move ${arrival.done}, in ${spent(arrival.cost)}, and then leaves it`;
}

function describeLoss(steps: readonly Step[], { index, move }: Loss, plan: Plan, puzzle: Puzzle): string {
  const parts = move.split(' ').length;
  return parts > 1
    ? `Moves ${index + 1} to ${index + parts} (${move}) count as one, which is the first that lost ground.`
    : `Move ${index + 1} (${puzzle.describeStep(steps[index], plan, steps.slice(0, index))}) is the first that lost ground.`;
}

function describeCheckedList(list: CheckedList, session: Session, puzzle: Puzzle): Sentence {
  const { drawing, findings } = session.doc;
  const spent = (cost: number): string => counted(cost, puzzle.unit(drawing.plan));
  const { grade, illegal, steps, solved, cost } = list;
  if (!grade) return { text: 'Checking…' };
  const { losesGround, optimum, stoppedBy } = grade;
  const challenge = hiddenIn(session) === 'answer';
  const summary = summaryOf(list, spent);
  const loss = losesGround && !challenge ? `${describeLoss(steps, losesGround, drawing.plan, puzzle)} ` : '';

  if (illegal) {
    const fault = withFullStop(`Move ${illegal.index + 1} (${illegal.move}) is illegal. ${illegal.reason}`);
    return { text: loss + fault + (solved || grade.arrival ? ` ${summary}.` : ''), tone: 'bad' };
  }
  if (solved && cost === optimum)
    return {
      text: `Optimal: the list reaches the goal in ${spent(cost)}, and no shorter way exists.`,
      tone: 'good',
    };
  const best = optimum ?? findings?.best?.cost ?? Infinity;
  const isBeaten = solved && best < cost;
  if (challenge) return { text: `${summary}.${isBeaten ? ' There is a shorter way.' : ''}` };
  if (optimum === -1) return { text: `${summary}. No list can.` };
  if (isBeaten) return { text: `${loss}${summary}; ${formatNumber(best)} would do.`, tone: 'bad' };
  if (loss) return { text: `${loss}${summary}.`, tone: 'bad' };
  if (stoppedBy) return { text: `${summary}. The search could not tell in time whether it lost ground.` };
  const rest = best > cost ? `${spent(best - cost)} to go` : 'its last move only has to go on';
  return { text: `${summary}. No ground is lost: ${rest}.`, tone: 'good' };
}

/** What the Check panel says. In a challenge it gives no distance away. */
export function describeCheck(session: Session, puzzle: Puzzle): Sentence | undefined {
  const { outcome } = session.check;
  if (!outcome) return undefined;
  return 'problem' in outcome
    ? { text: outcome.problem, tone: 'bad' }
    : describeCheckedList(outcome, session, puzzle);
}

/** Shows how moves are written, with some that are legal here. They are not the solver's, so they give nothing away. */
export function sampleMoves(puzzle: Puzzle, start: AnyBoard): string {
  const steps: Step[] = [];
  let board = start;
  while (steps.length < SAMPLE_STEPS) {
    const from = board;
    const legal = from.legalSteps();
    const step = (steps.length === 0 ? legal : legal.toReversed()).find((next) => !from.apply(next).solved);
    if (!step) break;
    steps.push(step);
    board = from.apply(step);
  }
  const inWords = steps.map((step, index) => puzzle.describeStep(step, start.plan, steps.slice(0, index)));
  return steps.length > 0 ? `${puzzle.writeSteps(steps)}\nor\n${inWords.join('; ')}` : '';
}
