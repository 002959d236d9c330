import { asKey, isPlanField, MAX_TEXT_BYTES } from '../../lib/internal.js';
import { readCount } from '../arguments/values.js';
import type { Entry, Fault, Question } from './question.js';

/** Room for a plan and a move list at their limits, with their escapes. */
const LONGEST_LINE = 4 * MAX_TEXT_BYTES;
/** JSON of any depth can be parsed, but not written again or sent to a thread. */
const DEEPEST = 100;
const LINES_THAT_TELL = 10;
const LINE_END = /\r\r?\n|[\r\n]/;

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

/**
 * What a file that starts so holds, or nothing if that cannot be told yet. The first whole line that shows it decides,
 * so the answer never depends on how much has arrived.
 */
export function formatOf(start: string): 'text' | 'records' | 'records-with-ids' | undefined {
  if (/^\s*\{[ \t]*"id"[ \t]*:/.test(start)) return 'records-with-ids';
  const lines = start
    .split(LINE_END)
    .slice(0, -1)
    .filter((line) => line.trim());
  // The first lines may be damaged. Only a record with an id then shows that the file is not one plan.
  let plainLines = 0;
  for (const [index, line] of lines.slice(0, LINES_THAT_TELL).entries()) {
    const record = parse(line);
    if (record && 'id' in record && (index === 0 || 'plan' in record)) return 'records-with-ids';
    if (record && index === 0) return 'plan' in record ? 'records' : 'text';
    // No plan of text is known to have ended before its second line.
    if (!line.trimStart().startsWith('{') && ++plainLines === 2) return 'text';
  }
  return lines.length >= LINES_THAT_TELL || start.length > MAX_TEXT_BYTES ? 'text' : undefined;
}

/** Cuts JSON Lines into entries, each as soon as its line ends. */
export class JsonLines {
  #line = 1;
  /** Absent while the rest of a line that is too long goes by. */
  #held: string | undefined = '';
  #endedInReturn = false;

  constructor(
    private readonly file: string,
    private readonly hasIds: boolean,
  ) {}

  push(text: string): Entry[] {
    const entries: Entry[] = [];
    // A line is answered at its carriage return, and the line feed may come with the next piece.
    const rest = this.#endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text) this.#endedInReturn = text.endsWith('\r');
    for (const [index, part] of rest.split(LINE_END).entries()) {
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
        wantsJson: this.hasIds || (record && 'id' in record),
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
  const fields = Object.entries(record).filter(
    ([name, value]) => value !== null && !(name === 'count' && count),
  );
  const valueOf = (key: string) => fields.find(([name]) => asKey(name) === key)?.[1];
  const isRule = (name: string) =>
    !['title', 'returns', undefined].includes(asKey(name) ?? (isPlanField(name) ? name : undefined));
  const rules = Object.fromEntries(fields.filter(([name]) => isRule(name)));
  const isObject = typeof plan === 'object' && !Array.isArray(plan);
  const whole = isObject ? { ...plan, ...rules } : Object.keys(rules).length > 0 ? { plan, ...rules } : plan;
  const text = typeof whole === 'string' ? whole : JSON.stringify(whole);

  const [title, expected] = [valueOf('title'), valueOf('returns')];
  const addsAnswer = Number.isInteger(expected) && !/\b(?:returns|output|answer|expected)"?:/i.test(text);
  return {
    question: {
      plan: addsAnswer ? `${text}\nReturns: ${Number(expected)}` : text,
      title: typeof title === 'string' ? title : undefined,
      moves,
      count,
      as: as ?? undefined,
    },
  };
}
