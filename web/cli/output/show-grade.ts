import type { Plan } from '../../lib/index.js';
import type { Grade } from '../../lib/internal.js';
import { rendererOf } from './renderers.js';
import { type StyledLine, verdict } from './terminal.js';
import { counted, figure, STOPPED_BY } from './words.js';

export function describeGrade(plan: Plan, grade: Grade): StyledLine[] {
  const { solved, illegal, losesGround, optimum, lowerBound, stoppedBy } = grade;
  const cost = counted(grade.cost, ...rendererOf(plan).unit(plan));
  const name = ({ index, move }: { index: number; move: string }) => `Move ${figure(index + 1)} (${move})`;
  const comparison =
    optimum === undefined
      ? `the optimum is at least ${figure(lowerBound ?? 0)}`
      : optimum < 0
        ? 'the plan is impossible'
        : `the optimum is ${figure(optimum)}`;

  const lines: StyledLine[] = [];
  if (solved && grade.cost === optimum) lines.push(verdict(`solved in ${cost} (optimal)`, 'green'));
  else if (solved) lines.push(verdict(`solved in ${cost} (${comparison})`, 'yellow'));
  else lines.push(verdict(`${illegal ? 'illegal' : 'not solved'} after ${cost} (${comparison})`, 'red'));
  if (losesGround) lines.push(`${name(losesGround)} is the first that loses ground.`);
  if (illegal) lines.push(`${name(illegal)} is illegal. ${illegal.reason}`);
  if (stoppedBy) lines.push(STOPPED_BY[stoppedBy]);
  return lines;
}
