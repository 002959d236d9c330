import type { Plan } from '../../lib/index.js';
import type { Level } from '../../lib/internal.js';
import type { Flags } from '../arguments/flags.js';
import { EXIT, raiseExitStatus, type Status } from '../exit.js';
import type { Failure, Source } from '../input/question.js';
import type { Answer, Finding } from '../threads/answer.js';
import { describeAnalysis } from './show-analysis.js';
import { describeGrade } from './show-grade.js';
import { compareWithExpected, describeResult, printBoards } from './show-result.js';
import { colours, complain, type StyledLine, print } from './terminal.js';

/** Prints answers and failures as the options want them, and sets the exit status. */
export class Reporter {
  #printedAny = false;
  #lastAssumed = '';
  readonly #namedReadings = new Set<string>();

  constructor(
    private readonly flags: Flags,
    private readonly input: { severalFiles?: boolean; movesFile?: string } = {},
  ) {}

  async report(source: Source, answer: Answer): Promise<void> {
    if (answer.stoppedBy) raiseExitStatus(EXIT.stopped);
    this.nameOtherReadings(source, answer.otherReadings);
    if ('json' in answer) return printJson(source, answer.json);

    const { finding } = answer;
    const { plan } = finding;
    const place = source.alone && !this.input.severalFiles ? '' : `${source.file}:${source.line}`;
    const heading = [place, source.id, plan.title].filter(Boolean).join(': ');
    await print([
      ...(this.#printedAny ? [''] : []),
      ...(heading ? [[{ text: heading, style: colours.bold }]] : []),
      ...describe(finding, this.#notesOn(plan)),
    ]);
    this.#printedAny = true;
    if (this.flags.boards && finding.command === 'solve') await printBoards(plan, finding.found);
  }

  async reportLevel(source: Source, level: Level & { otherReadings?: string[] }): Promise<void> {
    if (this.wantsJson(source)) return printJson(source, JSON.stringify(level));
    await print([...(this.#printedAny ? ['%%'] : []), ...level.plan.trimEnd().split('\n')]);
    this.#printedAny = true;
  }

  /** Each reading is named only once, however many plans have it. */
  nameOtherReadings({ file, line }: Source, names: string[] = []): void {
    const unseen = names.filter((name) => !this.#namedReadings.has(name));
    for (const name of unseen) this.#namedReadings.add(name);
    if (unseen.length > 0)
      complain(
        `${file}:${line}: This can also be read with ${unseen.map((name) => `--as ${name}`).join(' or ')}.`,
      );
  }

  async refuse(source: Source, failure: Failure, status: Status = EXIT.badInput): Promise<void> {
    raiseExitStatus(failure.code === 'failed' ? EXIT.failed : status);
    // The error is not repeated on standard error. A program that reads only the answers would let that pipe fill up.
    if (source.isJsonLine && this.wantsJson(source))
      return printJson(source, JSON.stringify({ error: failure }));
    const place = this.#placeOf(source, failure).filter((part) => part !== undefined);
    complain(`${place.join(':')}: ${failure.message}`);
  }

  /** For a plan that was read. If the work on it was too large, a limit stopped it, and the input is not at fault. */
  refuseWork(source: Source, failure: Failure): Promise<void> {
    return this.refuse(source, failure, failure.code === 'too-large' ? EXIT.stopped : EXIT.badInput);
  }

  wantsJson(source: Source): boolean {
    return this.flags.json ?? Boolean(source.wantsJson && !this.flags.boards);
  }

  #placeOf(source: Source, { field, line, column }: Failure): (string | number | undefined)[] {
    if (field === 'moves' && this.input.movesFile) return [this.input.movesFile, line, column];
    if (line === undefined || source.firstLine === undefined) return [source.file, source.line];
    return [source.file, source.firstLine + line - 1, column];
  }

  #notesOn({ reading }: Plan): StyledLine[] {
    const assumed = reading?.assumptions.length ? `${reading.form}: ${reading.assumptions.join(', ')}.` : '';
    // Assumptions that repeat those of the previous plan are left out, as a database may have thousands of plans.
    const unseen = assumed && assumed !== this.#lastAssumed ? [assumed] : [];
    this.#lastAssumed = assumed;
    return [...unseen, ...(reading?.remarks ?? [])].map((text) => [{ text, style: colours.dim }]);
  }
}

function describe({ command, plan, found }: Finding, notes: StyledLine[]): StyledLine[] {
  switch (command) {
    case 'solve':
      return [...describeResult(plan, found), ...compareWithExpected(plan, found), ...notes];
    case 'check':
      return [...describeGrade(plan, found), ...notes];
    case 'analyze':
      // An analysis ends with a plan. The notes go above it, so that they do not look like part of it.
      return describeAnalysis(plan, found).toSpliced(1, 0, ...notes);
  }
}

/** Prints a JSON object, with the id added before its fields and the file and line after them. */
function printJson({ id, file, line }: Source, json: string): Promise<void> {
  const fields = [id && `"id":${id}`, json.slice(1, -1), JSON.stringify({ file, line }).slice(1, -1)];
  return print([`{${fields.filter(Boolean).join(',')}}`]);
}
