import type { Plan } from '../../lib/index.js';
import type { Flags } from '../arguments/flags.js';
import { entriesIn } from '../input/entries.js';
import { failed, otherReadingsOf, readQuestion, type Source, withFlags } from '../input/question.js';
import type { Reporter } from '../output/reporter.js';

/** The plans of these files, for a command that works on one at a time. Those that cannot be read are reported. */
export async function* plansIn(
  paths: string[],
  flags: Flags,
  reporter: Reporter,
  signal: AbortSignal,
): AsyncGenerator<{ source: Source; plan: Plan; otherReadings?: string[] }> {
  for await (const entry of entriesIn(paths, signal)) {
    const { source } = entry;
    if (signal.aborted) return;
    if ('failure' in entry) {
      await reporter.refuse(source, entry.failure);
      continue;
    }
    const question = withFlags(entry.question, flags);
    let plan: Plan;
    try {
      plan = readQuestion(question);
    } catch (error) {
      await reporter.refuse(source, failed(error, 'plan').failure);
      continue;
    }
    const otherReadings = otherReadingsOf(plan, question);
    reporter.nameOtherReadings(source, otherReadings);
    yield { source, plan, otherReadings };
  }
}
