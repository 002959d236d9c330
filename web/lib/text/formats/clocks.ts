import { DIAL_COUNT, NOTATIONS } from '../../model/clocks/dials.js';

import { foldInto } from '../../model/grid.js';
import { oneOf, quote } from '../../model/wording.js';
import { countDials, type Dials, FACES, quarterOf, SIDE } from '../dials.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { readChoice } from '../settings.js';
import { errorAt, type Span } from '../span.js';

const ASSUMED: Record<Dials, string> = {
  hours: 'dials in hours',
  quarters: 'dials in quarters with 0 as twelve',
};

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
