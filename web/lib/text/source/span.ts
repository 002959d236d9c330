import { type Place, PlanError } from '../../model/plan-error.js';
import { characterFolder } from './fold.js';

/** A stretch of one cleaned line, which can always say where it stood in the text as given. */
export interface Span {
  text: string;
  /** Its offset in the cleaned line. */
  start: number;
  line: number;
  /** The whole line before cleaning. */
  raw: string;
}

export function slice(span: Span, from: number, to?: number): Span {
  return { text: span.text.slice(from, to), start: span.start + from, line: span.line, raw: span.raw };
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

/** The first `limit` matches of a global pattern. */
export function matches(span: Span, pattern: RegExp, limit: number): Span[] {
  const found: Span[] = [];
  for (const match of span.text.matchAll(pattern)) {
    if (found.length === limit) break;
    found.push(slice(span, match.index, match.index + match[0].length));
  }
  return found;
}

/** Accents and skin tones. */
const ATTACHED = /[\p{M}\p{Emoji_Modifier}]/u;

/** The first `limit` characters, each with what is attached to it. */
export function characters({ text, start, line, raw }: Span, limit: number): Span[] {
  const found: Span[] = [];
  let offset = start;
  for (const character of text) {
    const last = found.at(-1);
    if (last && character > '\x7f' && ATTACHED.test(character)) last.text += character;
    else if (found.length === limit) break;
    else found.push({ text: character, start: offset, line, raw });
    offset += character.length;
  }
  return found;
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

/** The span as it was typed, for text that is shown and not interpreted. */
export function original(span: Span): string {
  return span.raw.slice(locate(span, span.start).index, locate(span, span.start + span.text.length).index);
}

export function placeOf(span: Span): Place {
  return { line: span.line, column: locate(span, span.start).column };
}

export function errorAt(span: Span, code: string, message: string, cells?: Place['cells']): PlanError {
  return new PlanError(code, message, { ...placeOf(span), cells });
}

/** Cleans the line again up to an offset. Only errors and titles need this, so no table is kept. */
function locate({ raw }: Span, offset: number): { index: number; column: number } {
  if (!/[^\t -~]/.test(raw)) return { index: offset, column: offset + 1 };
  const fold = characterFolder();
  let cleaned = 0;
  let index = 0;
  let column = 1;
  for (const character of raw) {
    cleaned += fold(character).length;
    if (cleaned > offset) break;
    // An editor shows no byte-order mark.
    if (index > 0 || character !== '\ufeff') column++;
    index += character.length;
  }
  return { index, column };
}
