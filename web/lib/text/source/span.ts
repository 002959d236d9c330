import { type Place, PlanError } from '../../model/plan-error.js';
import { normalise } from './normalise.js';

/** A normalised line, or a part of one. It can always be traced back to its place in the text as given. */
export interface Span {
  text: string;
  /** Its offset in the normalised line. */
  start: number;
  line: number;
  /** The whole line as it was given. */
  raw: string;
  /** Whether a blank line comes before its line. */
  afterGap: boolean;
  /** For a whole line, the lengths of the blank lines next to it. They may be rows where floor is a space. */
  blanks?: { above: number; below: number };
}

export const textsOf = (spans: Span[]): string[] => spans.map(({ text }) => text);

export function slice({ text, start, line, raw, afterGap }: Span, from: number, to?: number): Span {
  return { text: text.slice(from, to), start: start + from, line, raw, afterGap };
}

export function trim(span: Span): Span {
  const from = span.text.length - span.text.trimStart().length;
  return slice(span, from, Math.max(from, span.text.trimEnd().length));
}

/** Drops any of these characters from both ends. A regular expression would take quadratic time. */
export function strip(span: Span, characters: string): Span {
  let from = 0;
  let to = span.text.length;
  while (from < to && characters.includes(span.text[from])) from++;
  while (from < to && characters.includes(span.text[to - 1])) to--;
  return slice(span, from, to);
}

/** Drops one pair of quotes from around the span, if it has them. */
export function unquote(span: Span): Span {
  return /^(?:"[^"]*"|'[^']*')$/.test(span.text) ? slice(span, 1, -1) : span;
}

/** The first `limit` matches of a global pattern that cannot match the empty text. */
export function matches(span: Span, pattern: RegExp, limit: number): Span[] {
  const found: Span[] = [];
  pattern.lastIndex = 0;
  for (let match; found.length < limit && (match = pattern.exec(span.text));)
    found.push(slice(span, match.index, pattern.lastIndex));
  return found;
}

/** Accents and skin tones belong to the character before them. */
const CHARACTER = /.[\p{M}\p{Emoji_Modifier}]*/gsu;

export function characters(span: Span, limit: number): Span[] {
  return matches(span, CHARACTER, limit);
}

/** The first `limit` parts between separators, empty ones included. */
export function split(span: Span, separator: string, limit: number): Span[] {
  let from = 0;
  return span.text.split(separator, limit).map((text) => {
    const part = slice(span, from, from + text.length);
    from += text.length + separator.length;
    return part;
  });
}

/** Returns the span as it was typed. Titles and notes are shown in this form. */
export function original(span: Span): string {
  return span.raw.slice(locate(span, span.start).index, locate(span, span.start + span.text.length).index);
}

export function placeOf(span: Span): Place {
  return { line: span.line, column: locate(span, span.start).column };
}

export function errorAt(span: Span, code: string, message: string, cells?: Place['cells']): PlanError {
  return new PlanError(code, message, { ...placeOf(span), cells });
}

/** Maps an offset in the normalised line to the line as given. Only errors and titles need this, so no table is kept. */
function locate({ raw }: Span, offset: number): { index: number; column: number } {
  if (!/[^\t -~]/.test(raw)) return { index: offset, column: offset + 1 };
  const lengths = new Map([...new Set(raw)].map((character) => [character, normalise(character).length]));
  const place = { index: 0, column: 1 };
  let normalised = 0;
  for (const character of raw) {
    normalised += lengths.get(character) ?? 0;
    if (normalised > offset) break;
    // An editor does not show the byte-order mark.
    if (place.index > 0 || character !== '\ufeff') place.column++;
    place.index += character.length;
  }
  return place;
}
