// Splits a text of several plans: at lines of `%%`, by a judge's count of cases, or line by line in a database.
import { MAX_TEXT_BYTES } from '../model/limits.js';
import { findCases } from './cases.js';
import { type EntryKind, entryOn, mayBeEntry } from './database.js';
import { asKey } from './grid/sections.js';
import { roleOf } from './grid/words.js';
import { readings } from './read-plan.js';
import { emptyIfRefused } from './source/attempt.js';
import { cleanLines, LINE_BREAK } from './source/lines.js';

export interface PlanText {
  text: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
  /** The first of its lines that is not blank. Messages name the plan by this line. */
  line: number;
  /** Whether it is the only plan in the file. */
  alone: boolean;
}

export function splitPlans(text: string): PlanText[] {
  const splitter = new PlanSplitter();
  return [...splitter.push(text), ...splitter.end()];
}

/** Returns each plan of a stream as soon as its end is seen, so it never holds more than one plan's text. */
export class PlanSplitter {
  #part = new Part(1);
  #lineNumber = 0;
  #isEmpty = true;

  /** Takes one or more whole lines, without the line break after the last. */
  push(lines: string): PlanText[] {
    return lines.split(LINE_BREAK).flatMap((text) => {
      this.#lineNumber++;
      if (text.trim() === '%%') {
        const plans = this.#part.end(false);
        this.#part = new Part(this.#lineNumber + 1);
        return plans;
      }
      this.#isEmpty &&= text.trim() === '';
      return this.#part.add(text);
    });
  }

  /** An empty text gives one empty plan, which the reader then refuses. */
  end(): PlanText[] {
    if (this.#isEmpty) return [{ text: '', firstLine: 1, line: 1, alone: true }];
    return this.#part.end(this.#part.firstLine === 1);
  }
}

/** The lines between two `%%`. They are one plan, a judge's cases, or a database with a plan on each line. */
class Part {
  #state: 'gathering' | 'database' | 'too-large' = 'gathering';
  #lines: string[] = [];
  #length = 0;
  #entries: EntryKind[] = [];
  #hasGoalHeading = false;
  #hasRule = false;

  /** `firstLine` is the number of the first line that has not been returned yet. */
  constructor(public firstLine: number) {}

  /** Takes a line, and returns the plans that it completes. */
  add(text: string): PlanText[] {
    if (this.#state === 'too-large') return [];
    this.#lines.push(text);
    if (this.#state === 'database') return this.#takeEachLine();

    this.#length += text.length + 1;
    if (this.#length - 1 > MAX_TEXT_BYTES) {
      this.#state = 'too-large';
      return [this.#planText()];
    }
    this.#hasRule ||= isRule(text);
    const entry = this.#hasRule ? undefined : entryOn(text);
    this.#hasGoalHeading ||= !entry && roleOf(text.slice(0, 100)) === 'goal';
    if (!entry) return [];
    this.#entries.push(entry);
    // Two lines of tiles are a start and its goal if the second is in order, or if a heading says so.
    const mayBePair = entry === 'ordered-tiles' || (entry === 'tiles' && this.#hasGoalHeading);
    return this.#entries.length > (mayBePair ? 2 : 1) ? this.#takeEachLine() : [];
  }

  end(alone: boolean): PlanText[] {
    if (this.#state !== 'gathering') return [];
    const whole = { ...this.#planText(), alone };
    if (whole.text.trim() === '') return [];
    const cases = /^\D{0,99}\d/.test(whole.text)
      ? emptyIfRefused(() => findCases(cleanLines(whole.text)))
      : [];
    if (cases.length > 0) return cases.map((lines) => this.#planText(lines[0].line - 1, lines.at(-1)?.line));
    // The lines around a single entry may be its title and fence, or they may be damaged entries.
    const isDatabase =
      this.#entries.length > 0 &&
      !this.#hasRule &&
      this.#lines.filter(mayBeEntry).length > 1 &&
      (this.#entries[0] === 'rush-hour' || emptyIfRefused(() => readings(whole.text)).length === 0);
    return isDatabase ? this.#takeEachLine() : [whole];
  }

  #planText(from = 0, to?: number): PlanText {
    const [lines, firstLine] = [this.#lines.slice(from, to), this.firstLine + from];
    const firstFilled = lines.findIndex((text) => text.trim() !== '');
    return { text: lines.join('\n'), firstLine, line: firstLine + Math.max(0, firstFilled), alone: false };
  }

  /** Notes are skipped. A rule is returned as a plan and so refused, or the user would think that it applied. */
  #takeEachLine(): PlanText[] {
    this.#state = 'database';
    return this.#lines.splice(0).flatMap((text) => {
      const line = this.firstLine++;
      return mayBeEntry(text) || isRule(text) ? [{ text, firstLine: line, line, alone: false }] : [];
    });
  }
}

/** Whether the line is a setting that changes the puzzle. */
function isRule(text: string): boolean {
  const key = asKey(/^\W{0,8}(\w{1,12})(?: state)? {0,8}[:=]/i.exec(text)?.[1] ?? '');
  return key !== undefined && key !== 'title' && key !== 'returns';
}
