// Reads and writes the value of `door:`, such as "top 3-4 for B C".
import { MAX_DOORS } from '../../model/limits.js';
import { EDGES } from '../../model/shop/rules.js';
import type { Door } from '../../model/shop/types.js';
import { oneOf, quote } from '../../model/wording.js';
import { errorAt, slice, type Span, strip } from '../source/span.js';
import { readLabels } from './settings.js';

const RANGE = /^(\d{1,3})(?: ?(?:--?|\.\.|to) ?(\d{1,3}))?$/i;
const COLOUR = /\bcolou?r (\d{1,3})$/i;
const NOBODY = 'nobody';
const PADDING = ' \t,;';

export function readDoor(value: Span): Door {
  const match = COLOUR.exec(value.text);
  if (!match) return readOpening(value);
  const colour = Number(match[1]);
  if (colour >= 1 && colour <= MAX_DOORS) return { ...readOpening(slice(value, 0, match.index)), colour };
  throw errorAt(slice(value, match.index), 'bad-door', `A door's colour is a number from 1 to ${MAX_DOORS}.`);
}

function readOpening(value: Span): Door {
  const word = /^[a-z]*/i.exec(value.text)?.[0] ?? '';
  const side = EDGES.find((edge) => edge === word.toLowerCase());
  if (!side) {
    const message = `A door starts with its side, ${oneOf(EDGES)}, as in "door: top 3-4 for B C", not with ${quote(word || value.text)}.`;
    throw errorAt(value, 'bad-door', message);
  }
  const at = value.text.search(/\bfor\b/i);
  const range = strip(slice(value, word.length, at < 0 ? undefined : at), PADDING);
  return {
    side,
    ...(range.text && readRange(range)),
    ...(at >= 0 && { pieces: readPieces(strip(slice(value, at + 'for'.length), PADDING)) }),
  };
}

function readRange(range: Span): Pick<Door, 'first' | 'last'> {
  const match = RANGE.exec(range.text);
  if (!match) {
    const message = `${quote(range.text)} is no place for a door. Write one number or a range, then "for" and the pieces, as in "top 3-4 for B C".`;
    throw errorAt(range, 'bad-door', message);
  }
  const [first, last] = [Number(match[1]), Number(match[2] ?? match[1])];
  if (first === 0) throw errorAt(range, 'bad-door', "A door's columns and rows count from 1.");
  if (last < first) throw errorAt(range, 'bad-door', `The range runs backwards. Write ${last}-${first}.`);
  return { first: first - 1, last: last - 1 };
}

function readPieces(list: Span): string[] {
  if (list.text.toLowerCase() === NOBODY) return [];
  const labels = readLabels(list);
  if (labels.length > 0) return labels;
  throw errorAt(list, 'bad-door', 'Name the pieces after "for", or leave it out to let everyone through.');
}

export function writeDoor({ side, first, last, pieces, colour }: Door): string {
  const ends = [...new Set([first, last])].flatMap((end) => (end === undefined ? [] : end + 1));
  return [side, ends.join('-'), pieces && `for ${pieces.join(' ') || NOBODY}`, colour && `colour ${colour}`]
    .filter(Boolean)
    .join(' ');
}
