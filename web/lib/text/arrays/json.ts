import { gridTooLarge, MAX_NESTING } from '../../model/limits.js';
import { attempt, succeeded } from '../attempt.js';
import type { Line } from '../clean.js';
import { characterFolder, foldText } from '../fold.js';
import { visitJson } from '../libraries.js';
import { errorAt, original, placeOf, type Span } from '../span.js';
import { type Item, type List, MAX_TOKENS, nestedTooDeeply } from './brackets.js';

/** The array or object that the lines are, if they are JSON. Comments and trailing commas are allowed. */
export function parseJson(lines: Line[]): List | undefined {
  if (!/^\s*[[{]/.test(lines.at(0)?.text ?? '')) return undefined;
  const fold = characterFolder();
  const open: List[] = [];
  let root: List | undefined;
  let key: Span | undefined;
  let count = 0;

  const spanAt = (text: string, row: number, column: number): Span => {
    const { line, start } = lines[row] ?? lines[0];
    return { text, line, start: start + column, raw: '' };
  };
  const add = (item: Item, span: Span) => {
    if (++count > MAX_TOKENS) throw gridTooLarge(placeOf(span));
    open.at(-1)?.items.push(item);
    key = undefined;
  };
  const begin = (bracket: string) => (_offset: number, _length: number, row: number, column: number) => {
    const list: List = { opener: spanAt(bracket, row, column), after: 'nothing', items: [], key };
    if (open.length === MAX_NESTING) throw nestedTooDeeply(list.opener);
    add(list, list.opener);
    root ??= list;
    open.push(list);
  };
  const end = (_offset: number, _length: number, row: number, column: number) => {
    (open.pop() as List).closer = spanAt('', row, column);
  };
  // Strings are taken as typed, since folding would turn the curly quotes of a title into its end.
  const text = lines
    .map(original)
    .join('\n')
    .replace(/^\ufeff/, '');
  const outcome = attempt(() => {
    visitJson(
      text,
      {
        onArrayBegin: begin('['),
        onObjectBegin: begin('{'),
        onArrayEnd: end,
        onObjectEnd: end,
        onObjectProperty(name, _offset, _length, row, column) {
          key = spanAt(name, row, column + 1);
        },
        onLiteralValue(value: unknown, _offset, _length, row, column) {
          const isQuoted = typeof value === 'string';
          const span = spanAt(foldText(String(value), fold), row, column + Number(isQuoted));
          add({ span, isQuoted, key, value: String(value) }, span);
        },
        onError(_error, _offset, _length, row, column) {
          throw errorAt(spanAt('', row, column), 'bad-array', 'This is not valid JSON.');
        },
      },
      { allowTrailingComma: true },
    );
  });
  if (succeeded(outcome)) return root;
  if (outcome.code === 'too-large') throw outcome;
  return undefined;
}
