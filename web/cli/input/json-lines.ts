import { isSettingKey, MAX_TEXT_BYTES } from '../../lib/internal.js';
import { readCount } from '../arguments/values.js';
import type { Entry, Fault, Question } from './question.js';

/** Room for a plan and a move list at their limits, with their escapes. */
const LONGEST_LINE = 4 * MAX_TEXT_BYTES;
/** JSON of any depth can be parsed, but not written again or sent to a thread. */
const DEEPEST = 100;
const LINES_THAT_TELL = 10;
/** What else the reader takes from an object, which a line without an id is as much as it is a record. */
const CAPTION_KEYS = ['title', 'name', 'returns', 'answer'];

type Fields = Record<string, unknown>;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => nestsWithin(part, depth - 1));
}

function parse(line: string): Fields | undefined {
  if (!line.trimStart().startsWith('{')) return undefined;
  try {
    const record = JSON.parse(line) as Fields;
    return nestsWithin(record, DEEPEST) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the start of a file is too short to show if it holds JSON Lines. */
export const isTooShortToTell = (start: string): boolean =>
  start.length <= MAX_TEXT_BYTES && /^(\{[^\n]*)?$/.test(start.trimStart());

/** Cuts JSON Lines into entries, each as soon as its line ends. */
export class JsonLines {
  #line = 1;
  /** Absent while the rest of a line that is too long goes by. */
  #held: string | undefined = '';

  private constructor(
    private readonly file: string,
    private readonly hasIds: boolean,
  ) {}

  /** A reader for the file that starts so, unless it holds other text. */
  static for(file: string, start: string): JsonLines | undefined {
    const lines = start
      .split('\n')
      .filter((line) => line.trim())
      .slice(0, LINES_THAT_TELL);
    const records = lines.map(parse);
    const opensWithId = records[0] ? 'id' in records[0] : /^\s*\{\s*"id"\s*:/.test(lines[0] ?? '');
    if (opensWithId || records.some((record) => record && 'id' in record && 'plan' in record)) {
      return new JsonLines(file, true);
    }
    // Without an id, an object that has other text after it is one more way to write a plan.
    const isOneOfMany =
      records[0] && 'plan' in records[0] && (lines.at(1) ?? '{').trimStart().startsWith('{');
    return isOneOfMany ? new JsonLines(file, false) : undefined;
  }

  push(text: string): Entry[] {
    const entries: Entry[] = [];
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) entries.push(...this.end());
      if (this.#held === undefined) continue;
      this.#held += part;
      if (this.#held.length <= LONGEST_LINE) continue;
      const fault = { code: 'too-large', message: 'The line is past the limit of 4 MB.' };
      entries.push(this.#entry(this.#held, undefined, { fault }));
      this.#held = undefined;
    }
    return entries;
  }

  end(): Entry[] {
    const text = this.#held?.trim();
    const record = text ? parse(text) : undefined;
    const entries = text && text !== '%%' ? [this.#entry(text, record, readRecord(record))] : [];
    this.#held = '';
    this.#line++;
    return entries;
  }

  #entry(
    text: string,
    record: Fields | undefined,
    content: { question: Question } | { fault: Fault },
  ): Entry {
    return {
      source: {
        file: this.file,
        line: this.#line,
        isJsonLine: true,
        id: idOf(text, record),
        wantsJson: this.hasIds,
      },
      ...content,
    };
  }
}

/** The text has the id of a line that does not parse, and the digits of a number that is too long for JavaScript. */
function idOf(text: string, record?: Fields): string | undefined {
  const isRounded = typeof record?.id === 'number' && Math.abs(record.id) > Number.MAX_SAFE_INTEGER;
  if (record && !isRounded) return JSON.stringify(record.id);
  const written = /[{,]\s*"id"\s*:\s*("(?:[^"\\]|\\.){0,1000}"|[-+.\deE]+)\s*[,}]/.exec(text)?.[1];
  return written && parse(`{"id":${written}}`) ? written : undefined;
}

function readRecord(record?: Fields): { question: Question } | { fault: Fault } {
  const refuse = (message: string) => ({ fault: { code: 'bad-line', message } });
  if (!record) return refuse(`The line is not a JSON object, or is nested more than ${DEEPEST} deep.`);
  const { plan, moves, as } = record;
  if (plan == null) return refuse('The line has no "plan".');
  if (as != null && typeof as !== 'string') return refuse('The "as" must be the name of a reading.');
  const count = typeof record.count === 'string' ? readCount(record.count) : undefined;

  // A data set's own fields are ignored. But to ignore a `goal` would be to answer another puzzle.
  const isForReader = (key: string) =>
    key === 'count' ? !count : isSettingKey(key) || (!('id' in record) && CAPTION_KEYS.includes(key));
  const settings = Object.entries(record).filter(([key, value]) => value !== null && isForReader(key));
  const whole = settings.length > 0 ? { plan, ...Object.fromEntries(settings) } : plan;
  const text = typeof whole === 'string' ? whole : JSON.stringify(whole);
  return { question: { plan: text, moves, count, as: as ?? undefined } };
}
