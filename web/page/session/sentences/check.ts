import type { AnyBoard, Puzzle, Step } from '../puzzle.js';
import type { CheckedList, Session } from '../session.js';
import { hiddenIn, shownOptimum } from '../shown.js';
import { counted, formatNumber, withFullStop, type Sentence } from '../words.js';

const SAMPLE_STEPS = 2;

/** Where the legal moves lead, without the full stop. */
function summaryOf(
  { steps, cost, solved, arrival, illegal }: CheckedList,
  spent: (cost: number) => string,
): string {
  const subject = illegal ? 'Up to there the list' : 'The list';
  if (solved) return `${subject} reaches the goal in ${spent(cost)}`;
  if (!arrival) return `${subject} is legal, and after ${spent(cost)} has not reached the goal`;
  if (arrival.done === 0)
    return `${subject} ${steps.length > 0 ? 'leaves' : 'stays at'} the goal, where it starts`;
  return `${subject} reaches the goal at move ${arrival.done}, in ${spent(arrival.cost)}, and then leaves it`;
}

function findingOn(list: CheckedList, session: Session, puzzle: Puzzle): Sentence {
  const { plan } = session.work.drawing;
  const spent = (cost: number): string => counted(cost, puzzle.unit(plan));
  const { judgement, illegal, steps } = list;
  if (!judgement) return { text: 'Checking…' };
  const challenge = hiddenIn(session) === 'answer';
  const summary = summaryOf(list, spent);

  const faults: string[] = [];
  if (judgement.kind === 'lost-ground' && !challenge) {
    const move = `Move ${judgement.index + 1} (${puzzle.describeStep(steps[judgement.index], plan, steps.slice(0, judgement.index))})`;
    faults.push(
      `${move} ${judgement.surelyFirst ? 'is the first that lost ground' : 'lost ground, or one before it did'}.`,
    );
  }
  if (illegal) {
    faults.push(withFullStop(`Move ${illegal.index + 1} (${illegal.move}) is illegal. ${illegal.reason}`));
    return { text: [...faults, ...(list.arrival ? [`${summary}.`] : [])].join(' '), tone: 'bad' };
  }
  if (judgement.kind === 'optimal') {
    return {
      text: `Optimal: the list reaches the goal in ${spent(list.cost)}, and no shorter way exists.`,
      tone: 'good',
    };
  }
  if (challenge) {
    return {
      text: `${summary}.${list.solved && judgement.kind === 'lost-ground' ? ' There is a shorter way.' : ''}`,
    };
  }
  switch (judgement.kind) {
    case 'on-course': {
      const rest =
        judgement.remaining > 0 ? `${spent(judgement.remaining)} to go` : 'its last move only has to go on';
      return { text: `${summary}. No ground is lost: ${rest}.`, tone: 'good' };
    }
    case 'impossible':
      return { text: `${summary}. No list can.` };
    case 'unproven':
      return { text: `${summary}. The search could not tell in time whether it lost ground.` };
    case 'lost-ground': {
      const best = shownOptimum(session);
      const against = list.solved && best !== undefined ? `; ${formatNumber(best)} would do` : '';
      return { text: `${faults[0]} ${summary}${against}.`, tone: 'bad' };
    }
  }
}

/** What the Check panel says. In a challenge it gives no distance away. */
export function findingOf(session: Session, puzzle: Puzzle): Sentence | undefined {
  const { outcome } = session.check;
  if (!outcome) return undefined;
  return 'problem' in outcome ? { text: outcome.problem, tone: 'bad' } : findingOn(outcome, session, puzzle);
}

/** Shows how moves are written, with some that are legal here. They owe nothing to the solver, and never reach the goal. */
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
