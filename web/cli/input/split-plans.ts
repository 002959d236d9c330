import { PlanError, readPlan } from '../../lib/index.js';
import { MAX_TEXT_BYTES } from '../../lib/internal.js';

export interface PlanText {
  text: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
  /** The first of its lines that is not blank, by which the plan is named. */
  line: number;
  /** Whether it is all that the file holds. */
  alone: boolean;
}

// A lot's 36 cells with the red car in the third row, perhaps between a database's numbers.
const RUSH_HOUR_LINE = /^["\d\s,;]*[a-z.#_-]{12}(?=.{0,4}(aa|xx))[a-z.#_-]{24}["\d\s,;]*$/i;
const LONGEST_RUSH_HOUR_LINE = 200;

const isBlank = (text: string) => text.trim() === '';
const isRushHour = (text: string) => text.length <= LONGEST_RUSH_HOUR_LINE && RUSH_HOUR_LINE.test(text);

/** The plans of a file, each as soon as its end is seen. An empty file gives one, for the reader to refuse. */
export class PlanSplitter {
  #section = new Section(1);
  #number = 0;
  #isEmpty = true;
  #line = '';
  #isCut = false;

  push(text: string): PlanText[] {
    const plans: PlanText[] = [];
    for (const [index, part] of text.split(/\r\r?\n|[\n\r\v\f\x85\u2028\u2029]/).entries()) {
      if (index > 0) {
        if (!this.#isCut) plans.push(...this.#take());
        [this.#line, this.#isCut] = ['', false];
      }
      if (this.#isCut) continue;
      this.#line += part;
      this.#isCut = this.#line.length > MAX_TEXT_BYTES;
      if (this.#isCut) plans.push(...this.#take());
    }
    return plans;
  }

  pause(): PlanText[] {
    return this.#line ? [] : this.#section.pause();
  }

  end(): PlanText[] {
    const last = this.#line && !this.#isCut ? this.#take() : [];
    if (this.#isEmpty) return [{ text: '', firstLine: 1, line: 1, alone: true }];
    return [...last, ...this.#section.end(this.#section.isFirst)];
  }

  #take(): PlanText[] {
    this.#number++;
    if (this.#line.trim() !== '%%') {
      this.#isEmpty &&= isBlank(this.#line);
      return this.#section.add(this.#line);
    }
    const plans = this.#section.end(false);
    this.#section = new Section(this.#number + 1);
    return plans;
  }
}

/** The lines between two separators: one plan, or a Rush Hour database with one on each line. */
class Section {
  readonly isFirst: boolean;
  #state: 'gathering' | 'database' | 'too-large' = 'gathering';
  /** The number of the first of the lines that are held. */
  #firstLine: number;
  #lines: string[] = [];
  #length = 0;
  #rushHourLines = 0;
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
    this.#hasSetting ||= text.includes(':');
    if (isRushHour(text)) this.#rushHourLines++;
    if (this.#rushHourLines < 2 || this.#hasSetting) return [];
    this.#state = 'database';
    return this.#takeEachLine();
  }

  pause(): PlanText[] {
    if (this.#rushHourLines !== 1 || this.#lines.filter((text) => !isBlank(text)).length !== 1) return [];
    this.#state = 'database';
    return this.#takeEachLine();
  }

  end(alone: boolean): PlanText[] {
    if (this.#state !== 'gathering' || this.#lines.every(isBlank)) return [];
    const whole = this.#whole(alone);
    // What stands around a single Rush Hour line is its title or fence, or else damaged entries.
    const mayBeDatabase = this.#rushHourLines === 1 && !this.#hasSetting;
    return mayBeDatabase && !isReadable(whole.text) ? this.#takeEachLine() : [whole];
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

  #takeEachLine(): PlanText[] {
    return this.#lines.splice(0).flatMap((text) => {
      const line = this.#firstLine++;
      return isBlank(text) ? [] : [{ text, firstLine: line, line, alone: false }];
    });
  }
}

function isReadable(text: string): boolean {
  try {
    readPlan(text);
    return true;
  } catch (error) {
    if (error instanceof PlanError) return false;
    throw error;
  }
}
