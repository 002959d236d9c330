// Parses the brackets, strings and comments that programming languages have in common.
import { gridTooLarge, MAX_MAP_SIDE, MAX_NESTING } from '../../model/limits.js';
import { errorAt, placeOf, slice, type Span } from '../source/span.js';

export interface Atom {
  span: Span;
  isQuoted: boolean;
  /** Its key, if it is a value in an object. */
  key?: Span;
}

export interface List {
  opener: Span;
  /** What comes before it on its line. */
  after: 'nothing' | 'name' | 'punctuation';
  /** Absent if the text ends before the list is closed. */
  closer?: Span;
  items: Item[];
  key?: Span;
}

export type Item = Atom | List;

const MAX_TOKENS = 4 * MAX_MAP_SIDE * MAX_MAP_SIDE;

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//|/\*)`,
    // A subscript or an array's declared size, as in `int tiles[3][3]`.
    String.raw`(?<skipped>(?<=\w)(?:\[\w*\])+|::)`,
    // An apostrophe inside a word opens no string.
    String.raw`(?<quoted>"(?:[^"\\]|\\.){0,20000}"|(?<!\w\w)'[^']*')`,
    String.raw`(?<loneQuote>"|(?<=[\s,[{])')`,
    String.raw`(?<opener>[[{(])`,
    String.raw`(?<closer>[\]})])`,
    String.raw`(?<colon>:)`,
    String.raw`(?<word>[^\s,;:"'[\]{}()/]+)`,
  ].join('|'),
  'g',
);

export function isList(item: Item): item is List {
  return 'items' in item;
}

export function closerOf({ opener, closer }: List): Span {
  if (closer) return closer;
  throw errorAt(opener, 'unclosed-bracket', 'This bracket is never closed. Is the end missing?');
}

export function isNull(item: Item): boolean {
  return !isList(item) && !item.isQuoted && /^(?:null|None|nil|nullptr|NULL|undefined)$/.test(item.span.text);
}

/** Returns the outermost lists of the text. Whatever lies outside all brackets is left out. */
export function parseBrackets(lines: Span[]): List[] {
  const outermost: List[] = [];
  const open: List[] = [];
  const hasStrings = lines.some(({ text }) => /["']/.test(text));
  let key: Span | undefined;
  let tokenCount = 0;
  let isInComment = false;

  for (const line of lines) {
    TOKEN.lastIndex = 0;
    for (;;) {
      if (isInComment) {
        const end = line.text.indexOf('*/', TOKEN.lastIndex);
        if (end < 0) break;
        TOKEN.lastIndex = end + 2;
        isInComment = false;
      }
      const match = TOKEN.exec(line.text);
      if (!match) break;
      const span = slice(line, match.index, TOKEN.lastIndex);
      const { comment, quoted, loneQuote, opener, closer, colon, word }: Partial<Record<string, string>> =
        match.groups ?? {};
      if (++tokenCount > MAX_TOKENS) throw gridTooLarge(placeOf(span));
      if (comment === '//' || (word?.startsWith('#') && startsComment(line, match.index, hasStrings))) break;

      const parent = open.at(-1);
      if (comment) {
        isInComment = true;
      } else if (loneQuote && parent && parent.opener.text !== '(') {
        throw errorAt(span, 'unclosed-quote', 'This quote is not closed on its line.');
      } else if (opener) {
        if (open.length === MAX_NESTING)
          throw errorAt(span, 'too-large', `The nesting of brackets is past the limit of ${MAX_NESTING}.`);
        const list: List = { opener: span, after: whatPrecedes(line, match.index), items: [], key };
        (parent?.items ?? outermost).push(list);
        open.push(list);
      } else if (closer && parent) {
        parent.closer = span;
        open.pop();
      } else if (quoted ?? word) {
        parent?.items.push({ span: quoted ? slice(span, 1, -1) : span, isQuoted: Boolean(quoted), key });
      }
      key = colon && parent ? takeKey(parent) : undefined;
    }
  }
  return outermost;
}

function whatPrecedes({ text }: Span, index: number): List['after'] {
  let last = index - 1;
  while (last >= 0 && ' \t'.includes(text[last])) last--;
  if (last < 0) return 'nothing';
  return /[\p{L}\d>]/u.test(text[last]) ? 'name' : 'punctuation';
}

/** In a list without quotes `#` is a wall, unless a word follows it. Otherwise it starts a Python comment. */
function startsComment(line: Span, index: number, hasStrings: boolean): boolean {
  return hasStrings || /^# +\w\w/.test(line.text.slice(index, index + 8));
}

function takeKey({ opener, items }: List): Span | undefined {
  const last = items.at(-1);
  if (opener.text !== '{' || !last || isList(last)) return undefined;
  items.pop();
  return last.span;
}
