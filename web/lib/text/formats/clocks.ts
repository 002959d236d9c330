import { DIAL_COUNT, NOTATIONS } from '../../model/clocks/check.js';
import type { ClocksPlan } from '../../model/clocks/types.js';
import { foldInto } from '../../model/grid.js';
import { oneOf, quote } from '../../model/wording.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { readChoice } from '../settings.js';
import { errorAt, type Span } from '../span.js';

type Dials = ClocksPlan['dials'];

export const SIDE = 3;
/** How each notation writes 0, 1, 2 and 3 quarter turns past twelve. */
export const FACES: Record<Dials, string[]> = {
  hours: ['12', '3', '6', '9'],
  quarters: ['0', '1', '2', '3'],
};
const ASSUMED: Record<Dials, string> = {
  hours: 'dials in hours',
  quarters: 'dials in quarters with 0 as twelve',
};

function quarterOf(text: string, dials: Dials): number {
  return FACES[dials].indexOf(text.replace(/^0(?=\d)/, ''));
}

function countDials(values: string[], dials: Dials): number {
  return values.filter((value) => quarterOf(value, dials) >= 0).length;
}

/** Nine values of which most are dials are claimed too, to have the others named. Tiles have four at most. */
export function areDials(grid: string[][]): boolean {
  const values = grid.flat().filter((text) => text !== '');
  if (values.length !== DIAL_COUNT || values.some((value) => /^a$/i.test(value))) return false;
  return NOTATIONS.some((dials) => countDials(values, dials) >= 6);
}

export const clocks: GridFormat = ({ table, settings }) => {
  const rows = table.rows.map((row) => row.filter(({ text }) => text !== '')).filter((row) => row.length > 0);
  const spans = rows.flat();
  if (spans.length !== DIAL_COUNT) {
    const message = `There must be nine dials, in three rows of three, not ${spans.length}.`;
    throw errorAt(spans[DIAL_COUNT] ?? spans.at(-1) ?? table.rows[0][0], 'wrong-size', message);
  }
  if (settings.dials) return [{ ...read(spans, readChoice(settings.dials, NOTATIONS)), assumptions: [] }];
  const values = spans.map(({ text }) => text);
  const [hours, quarters] = NOTATIONS.map((dials) => countDials(values, dials));
  if (hours < DIAL_COUNT || quarters < DIAL_COUNT)
    return [read(spans, hours >= quarters ? 'hours' : 'quarters')];
  const message =
    'Nine 3s could be three o\'clock or three quarters past twelve. Add "dials: hours" or "dials: quarters".';
  const doubt = errorAt(spans[0], 'ambiguous', message);
  return NOTATIONS.map((dials) => ({ ...read(spans, dials), name: `clocks-${dials}`, doubt }));
};

function read(spans: Span[], dials: Dials): Draft {
  const quarters = spans.map((span, index) => {
    const quarter = quarterOf(span.text, dials);
    if (quarter >= 0) return quarter;
    const faces = FACES[dials].toSorted((first, second) => Number(first) - Number(second));
    const message = `${quote(span.text)} is no dial: in ${dials}, a dial shows ${oneOf(faces)}.`;
    throw errorAt(span, 'bad-dial', message, [{ row: Math.floor(index / SIDE), column: index % SIDE }]);
  });
  return {
    plan: { kind: 'clocks', quarters, dials },
    form: 'The Clocks',
    name: 'clocks',
    summary: `The Clocks: ${ASSUMED[dials]}`,
    likelihood: LIKELIHOOD.certain,
    isLiteral: true,
    assumptions: [ASSUMED[dials]],
    spans: { grid: foldInto(spans, SIDE) },
  };
}
