// Parts a text of several plans: at lines of `%%`, by a judge's count of cases, or line by line in a database of Rush Hour or tiles.
import { MAX_TEXT_BYTES } from '../model/limits.js';
import { findCases } from './cases.js';
import { type EntryKind, entryOn, mayBeEntry } from './database.js';
import { asKey } from './grid/sections.js';
import { roleOf } from './grid/words.js';
import { readings } from './read-plan.js';
import { attempt, succeeded } from './source/attempt.js';
import { cleanLines } from './source/lines.js';

export interface PlanText {
  text: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
  /** The first of its lines that is not blank, by which the plan is named. */
  line: number;
  /** Whether it is all that the file holds. */
  alone: boolean;
}

// The same breaks as the reader counts, so that its line numbers hold for the file.
const LINE_BREAK = /\r\r?\n|[\n\r\v\f\x85\u2028\u2029]/;

const isBlank = (text: string) => text.trim() === '';

/** Whether the line is a setting that changes the puzzle. */
function isSetting(text: string): boolean {
  const key = asKey(/^\W{0,8}(\w{1,12})(?: state)? {0,8}[:=]/i.exec(text)?.[1] ?? '');
  return key !== undefined && key !== 'title' && key !== 'returns';
}

export function splitPlans(text: string): PlanText[] {
  const splitter = new PlanSplitter();
  return [...splitter.push(text), ...splitter.end()];
}

/** Takes text in pieces, and gives each plan as soon as its end is seen. It holds no more than one plan's text. */
export class PlanSplitter {
  #section = new Section(1);
  #lineNumber = 0;
  #isEmpty = true;
  /** The line so far. One that is past the limit for a plan is handed on at once, and the rest of it skipped. */
  #line = '';
  #isCut = false;
  /** Carriage returns whose line feed may yet come. */
  #held = '';

  push(piece: string): PlanText[] {
    const text = this.#held + piece;
    this.#held = ['\r\r', '\r'].find((ending) => text.endsWith(ending)) ?? '';
    return text
      .slice(0, text.length - this.#held.length)
      .split(LINE_BREAK)
      .flatMap((part, index) => [...(index > 0 ? this.#endLine() : []), ...this.#extendLine(part)]);
  }

  /** An empty text gives one plan, for the reader to refuse. */
  end(): PlanText[] {
    const plans = this.#endLine();
    if (this.#isEmpty) return [{ text: '', firstLine: 1, line: 1, alone: true }];
    return [...plans, ...this.#section.end(this.#section.isFirst)];
  }

  #extendLine(part: string): PlanText[] {
    if (this.#isCut) return [];
    this.#line += part;
    if (this.#line.length <= MAX_TEXT_BYTES) return [];
    const plans = this.#endLine();
    this.#isCut = true;
    return plans;
  }

  #endLine(): PlanText[] {
    const [text, wasCut] = [this.#line, this.#isCut];
    [this.#line, this.#isCut] = ['', false];
    if (wasCut) return [];
    this.#lineNumber++;
    if (text.trim() !== '%%') {
      this.#isEmpty &&= isBlank(text);
      return this.#section.add(text);
    }
    const plans = this.#section.end(false);
    this.#section = new Section(this.#lineNumber + 1);
    return plans;
  }
}

/** The lines between two separators: one plan, or a database with one on each line. */
class Section {
  readonly isFirst: boolean;
  #state: 'gathering' | 'database' | 'too-large' = 'gathering';
  /** The number of the first of the lines that are held. */
  #firstLine: number;
  #lines: string[] = [];
  #length = 0;
  #entries: EntryKind[] = [];
  #hasGoalHeading = false;
  #hasSetting = false;

  constructor(firstLine: number) {
    this.#firstLine = firstLine;
    this.isFirst = firstLine === 1;
  }

  /** Takes a line, and gives the plans that it completes. */
  add(text: string): PlanText[] {
    if (this.#state === 'too-large') return [];
    this.#lines.push(text);
    if (this.#state === 'database') return this.#takeEachLine();

    this.#length += text.length + 1;
    if (this.#length - 1 > MAX_TEXT_BYTES) {
      this.#state = 'too-large';
      return [this.#whole(false)];
    }
    this.#hasSetting ||= isSetting(text);
    const entry = this.#hasSetting ? undefined : entryOn(text);
    this.#hasGoalHeading ||= !entry && roleOf(text.slice(0, 100)) === 'goal';
    if (!entry) return [];
    this.#entries.push(entry);
    // Two lines of tiles are a start and its goal where the second is in order, or a heading says so.
    const mayBePair = entry === 'ordered-tiles' || (entry === 'tiles' && this.#hasGoalHeading);
    return this.#entries.length > (mayBePair ? 2 : 1) ? this.#takeEachLine() : [];
  }

  end(alone: boolean): PlanText[] {
    if (this.#state !== 'gathering' || this.#lines.every(isBlank)) return [];
    const whole = this.#whole(alone);
    const cases = this.#cases(whole);
    if (cases.length > 0) return cases;
    // What stands around a single entry is its title or fence, or else damaged entries.
    const mayBeDatabase =
      this.#entries.length > 0 && !this.#hasSetting && this.#lines.filter(mayBeEntry).length > 1;
    const isDatabase =
      mayBeDatabase && (this.#entries[0] === 'rush-hour' || !succeeded(attempt(() => readings(whole.text))));
    return isDatabase ? this.#takeEachLine() : [whole];
  }

  #cases({ text, firstLine }: PlanText): PlanText[] {
    const found = /^\D{0,99}\d/.test(text) ? attempt(() => findCases(cleanLines(text))) : [];
    return (succeeded(found) ? found : []).map((lines) => {
      const [first, last] = [lines[0].line, lines[lines.length - 1].line];
      const line = firstLine + first - 1;
      return { text: this.#lines.slice(first - 1, last).join('\n'), firstLine: line, line, alone: false };
    });
  }

  #whole(alone: boolean): PlanText {
    const blankLines = Math.max(
      0,
      this.#lines.findIndex((text) => !isBlank(text)),
    );
    return {
      text: this.#lines.join('\n'),
      firstLine: this.#firstLine,
      line: this.#firstLine + blankLines,
      alone,
    };
  }

  /** Notes are skipped. A setting is not, since it would otherwise be thought to apply. */
  #takeEachLine(): PlanText[] {
    this.#state = 'database';
    return this.#lines.splice(0).flatMap((text) => {
      const line = this.#firstLine++;
      return mayBeEntry(text) || isSetting(text) ? [{ text, firstLine: line, line, alone: false }] : [];
    });
  }
}
