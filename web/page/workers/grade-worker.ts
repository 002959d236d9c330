// This is separate from the search's worker, since grading needs the text reader, which the first load leaves out.
import { expose } from 'comlink';
import { openBoard, type Plan } from '../../lib/index.js';
import { findArrival, gradeMoves, type GradeOptions } from '../../lib/internal.js';
import type { Step } from '../session/puzzle.js';
import type { ListGrade } from '../session/session.js';

const api = {
  ping(): void {},

  async grade(plan: Plan, steps: readonly Step[], options: GradeOptions): Promise<ListGrade> {
    const grade = await gradeMoves(plan, steps, options);
    return { ...grade, arrival: grade.solved ? undefined : findArrival(await openBoard(plan), steps) };
  },
};

export type GradeApi = typeof api;

expose(api);
