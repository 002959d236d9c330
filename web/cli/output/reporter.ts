import { analyze, type Options, type Plan, readPlan, solve } from '../../lib/index.js';
import type { BatchRequest } from '../arguments/read-arguments.js';
import { EXIT, raiseExitStatus } from '../exit.js';
import { ProgressLine } from './progress.js';
import { describeAnalysis } from './show-analysis.js';
import { compareWithExpected, describeResult, printBoards } from './show-result.js';
import type { PlanText } from '../input/split-plans.js';
import { print, type Line } from './terminal.js';

/** Solves or analyses plans, and prints each answer as the request wants it. */
export class Answerer {
  readonly #request: BatchRequest;
  readonly #signal: AbortSignal;
  #printedAny = false;
  #lastAssumed = '';

  constructor(request: BatchRequest, signal: AbortSignal) {
    this.#request = request;
    this.#signal = signal;
  }

  async answer(file: string, { text, line, alone }: PlanText): Promise<void> {
    const { command, files, json, boards } = this.#request;
    const plan = this.#withCount(readPlan(text));
    const answer = await (command === 'solve' ? this.#search(solve, plan) : this.#search(analyze, plan));
    if (answer.stoppedBy) raiseExitStatus(EXIT.stopped);
    if (json) return print([JSON.stringify({ ...answer, title: plan.title, file, line })]);

    const heading = [alone && files.length === 1 ? '' : `${file}:${line}`, plan.title]
      .filter(Boolean)
      .join(': ');
    const notes = this.#notesOn(plan);
    await print([
      ...(this.#printedAny ? [''] : []),
      ...(heading ? [[{ text: heading, style: '1' }]] : []),
      // An analysis ends with a plan, which a note must not seem to be part of.
      ...('status' in answer
        ? [...describeResult(plan, answer), ...compareWithExpected(plan, answer), ...notes]
        : describeAnalysis(plan, answer).toSpliced(1, 0, ...notes)),
    ]);
    this.#printedAny = true;
    if (boards && 'status' in answer) await printBoards(plan, answer);
  }

  // The plan carries the count, so that its units, boards and notes follow the option too.
  #withCount(plan: Plan): Plan {
    const { count } = this.#request.options;
    if (!count || !('count' in plan)) return plan;
    const reading = plan.reading && {
      ...plan.reading,
      assumptions: plan.reading.assumptions.filter((assumption) => !assumption.includes(plan.count)),
    };
    return { ...plan, count, reading };
  }

  async #search<Answer>(
    search: (plan: Plan, options: Options) => Promise<Answer>,
    plan: Plan,
  ): Promise<Answer> {
    const progress = new ProgressLine();
    try {
      return await search(plan, {
        ...this.#request.options,
        signal: this.#signal,
        onProgress: (update) => progress.update(update),
      });
    } finally {
      progress.clear();
    }
  }

  #notesOn({ reading }: Plan): Line[] {
    const assumed = reading?.assumptions.length ? `${reading.form}: ${reading.assumptions.join(', ')}.` : '';
    // A database of thousands needs this said once.
    const news = assumed && assumed !== this.#lastAssumed ? [assumed] : [];
    this.#lastAssumed = assumed;
    return [...news, ...(reading?.remarks ?? [])].map((text) => [{ text, style: '2' }]);
  }
}
