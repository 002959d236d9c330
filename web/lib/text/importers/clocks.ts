import { DIAL_COUNT, DIALS_IN_ROW, FACES, type Notation, NOTATIONS } from '../../model/clocks/dials.js';
import { foldInto } from '../../model/grid.js';
import { oneOf, quote } from '../../model/wording.js';
import { errorAt, type Span } from '../source/span.js';
import { hasSofa } from '../tidy/cell.js';
import { checkSettings, readChoice } from '../tidy/settings.js';
import type { GridImporter, ImportedPlan } from './importer.js';

const ASSUMED: Record<Notation, string> = {
  hours: 'dials in hours',
  quarters: 'dials in quarters with 0 as twelve',
};
/** Nine values of which this many are dials are read as clocks, so that a typo is reported. Tiles have four at most. */
const FEWEST_DIALS = 6;

const quarterOf = ({ text }: Span, notation: Notation) =>
  FACES[notation].indexOf(text.replace(/^0(?=\d)/, ''));

export const clocks: GridImporter = ({ table, settings, goal }, isNamed) => {
  const isTold = isNamed || settings.dials !== undefined;
  if (!isTold && (settings.door ?? settings.sofa ?? goal ?? hasSofa(table.rows))) return [];
  const spans = table.rows.flat().filter(({ text }) => text !== '');
  if (!isTold && spans.length !== DIAL_COUNT) return [];
  const counts = NOTATIONS.map((notation) => spans.filter((span) => quarterOf(span, notation) >= 0).length);
  const most = Math.max(...counts);
  if (!isTold && most < FEWEST_DIALS) return [];

  checkSettings(settings, ['dials'], 'clocks');
  if (spans.length !== DIAL_COUNT) {
    const message = `There must be nine dials, in three rows of three, not ${spans.length}.`;
    throw errorAt(spans[DIAL_COUNT] ?? spans.at(-1) ?? table.rows[0][0], 'wrong-size', message);
  }
  if (settings.dials) return [{ ...read(spans, readChoice(settings.dials, NOTATIONS)), assumptions: [] }];
  // Nine 3s fit both notations.
  const fitting = NOTATIONS.filter((_, index) => counts[index] === most);
  if (fitting.length === 1) return [read(spans, fitting[0])];
  return fitting.map((notation) => ({
    ...read(spans, notation),
    name: `clocks-${notation}`,
    summary: `The Clocks, as with "dials: ${notation}"`,
  }));
};

function read(spans: Span[], dials: Notation): ImportedPlan {
  const quarters = spans.map((span, index) => {
    const quarter = quarterOf(span, dials);
    if (quarter >= 0) return quarter;
    const faces = FACES[dials].toSorted((first, second) => Number(first) - Number(second));
    const message = `${quote(span.text)} is no dial: in ${dials}, a dial shows ${oneOf(faces)}.`;
    const cell = { row: Math.floor(index / DIALS_IN_ROW), column: index % DIALS_IN_ROW };
    throw errorAt(span, 'bad-dial', message, [cell]);
  });
  return {
    plan: { kind: 'clocks', quarters, dials },
    name: 'clocks',
    fit: 'exact',
    form: 'The Clocks',
    summary: `The Clocks: ${ASSUMED[dials]}`,
    assumptions: [ASSUMED[dials]],
    spans: { grid: foldInto(spans, DIALS_IN_ROW) },
  };
}
