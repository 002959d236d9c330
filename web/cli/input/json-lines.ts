import { asKey, isPlanField, MAX_TEXT_BYTES, mayBeRule } from '../../lib/internal.js';
import { readCount } from '../arguments/values.js';
import { MAX_JSON_LINE } from './lines.js';
import type { Entry, Failure, Question } from './question.js';

/** Deeper JSON could be parsed, but not written again or sent to a thread. */
const MAX_DEPTH = 100;
/** How many lines, not counting blank ones, are examined to find a file's format. */
const LINES_EXAMINED = 10;

type Fields = Record<string, unknown>;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => nestsWithin(part, depth - 1));
}

function parse(line: string): Fields | undefined {
  if (!line.trimStart().startsWith('{')) return undefined;
  try {
    const record = JSON.parse(line) as Fields;
    return nestsWithin(record, MAX_DEPTH) ? record : undefined;
  } catch {
    return undefined;
  }
}

type Format = 'text' | 'records' | 'records-with-ids';

/** Reads as few lines as it needs to tell the format, and returns them with it. */
export async function findFormat(
  lines: AsyncIterator<string, void>,
): Promise<{ format: Format; read: string[] }> {
  const read: string[] = [];
  let [length, filled, plain] = [0, 0, 0];
  while (filled < LINES_EXAMINED && plain < 2 && length <= MAX_TEXT_BYTES) {
    const { value: line, done } = await lines.next();
    if (done) break;
    read.push(line);
    length += line.length + 1;
    if (line.trim() === '') continue;
    const [record, isFirst] = [parse(line), filled++ === 0];
    // If the first line is damaged, only an id shows that the file is JSON Lines and not one plan.
    const hasId = record
      ? 'id' in record && (isFirst || 'plan' in record)
      : isFirst && /^\s*\{\s*"id"\s*:/.test(line);
    if (hasId) return { format: 'records-with-ids', read };
    if (record && isFirst) return { format: 'plan' in record ? 'records' : 'text', read };
    // The second line of plain text may already complete a plan, so the search for a record stops there.
    if (!line.trimStart().startsWith('{')) plain++;
  }
  return { format: 'text', read };
}

export async function* recordsIn(
  file: string,
  lines: AsyncIterable<string>,
  hasIds: boolean,
): AsyncGenerator<Entry> {
  let line = 0;
  for await (const text of lines) {
    line++;
    if (['', '%%'].includes(text.trim())) continue;
    const isTooLong = text.length > MAX_JSON_LINE;
    const record = isTooLong ? undefined : parse(text);
    const wantsJson = hasIds || (record && 'id' in record);
    const source = { file, line, isJsonLine: true, id: idOf(text, record), wantsJson };
    if (isTooLong)
      yield { source, failure: { code: 'too-large', message: 'The line is past the limit of 4 MB.' } };
    else yield { source, ...readRecord(record) };
  }
}

/** Returns the id as JSON. It is taken from the text if the line does not parse, or if parsing rounded the number. */
function idOf(text: string, record?: Fields): string | undefined {
  const isRounded = typeof record?.id === 'number' && Math.abs(record.id) > Number.MAX_SAFE_INTEGER;
  if (record && !isRounded) return JSON.stringify(record.id);
  const written = /[{,]\s*"id"\s*:\s*("(?:[^"\\]|\\.){0,1000}"|[-+.\deE]+)\s*[,}]/.exec(text)?.[1];
  return written && parse(`{"id":${written}}`) ? written : undefined;
}

function readRecord(record?: Fields): { question: Question } | { failure: Failure } {
  const refuse = (message: string) => ({ failure: { code: 'bad-line', message } });
  if (!record) return refuse(`The line is not a JSON object, or is nested more than ${MAX_DEPTH} deep.`);
  const { plan, moves, as } = record;
  if (plan == null) return refuse('The line has no "plan".');
  if (as != null && typeof as !== 'string') return refuse('The "as" must be the name of a reading.');
  const count = typeof record.count === 'string' ? readCount(record.count) : undefined;

  // A data set's own fields are ignored. Rules such as `goal` are applied, or the answer would be to another puzzle.
  const fields = Object.entries(record).filter(
    ([name, value]) => value !== null && !(name === 'count' && count),
  );
  const valueOf = (key: string) => fields.find(([name]) => asKey(name) === key)?.[1];
  const isRule = (name: string) =>
    !['title', 'returns', undefined].includes(asKey(name) ?? (isPlanField(name) ? name : undefined));
  const statesGoal = (name: string, value: unknown) =>
    /goal|target|exit/i.test(name) &&
    mayBeRule({ text: `${name} ${JSON.stringify(value).replaceAll('[', '')}` });
  const rules = Object.fromEntries(fields.filter(([name, value]) => isRule(name) || statesGoal(name, value)));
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
