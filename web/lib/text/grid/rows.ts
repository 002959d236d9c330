// Splits the lines of a grid into cells, in each way that makes sense.
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { attempt, attemptEach, succeeded } from '../source/attempt.js';
import type { TextLine } from '../source/lines.js';
import { placeOf, type Span, trim } from '../source/span.js';
import type { Table, Variant } from '../tidy/parsed-text.js';
import { checkRectangle, findSeparator, type Separator, splitAlike } from './cells.js';
import { withoutCoordinates, withoutEmptyEdges } from './coordinates.js';
import { splitOneLine } from './one-line.js';
import { withGapInWall, withGapsAsFloor, withIndentsAsWalls, withSpacesAsFloor } from './spaces.js';

export interface TableVariant {
  table: Table;
  variant: Variant;
}

const FORMS: Record<Separator, string> = {
  '': 'Grid',
  ' ': 'Grid',
  '\t': 'Spreadsheet cells',
  ',': 'CSV',
  ';': 'CSV',
  '|': 'Table',
};

/** The fewest numbers, one on each line, that are a run of cells rather than a narrow grid. */
const SHORTEST_COLUMN = 9;

export function isNumber({ text }: Span): boolean {
  return /^\s*\d\d?\s*$/.test(text);
}

export function isColumnOfNumbers(lines: Span[]): boolean {
  if (lines.length < SHORTEST_COLUMN || !lines.every(isNumber)) return false;
  const different = new Set(lines.map(({ text }) => Number(text)));
  return lines.length === SHORTEST_COLUMN || different.size >= lines.length - 2;
}

/** Gives at least one table, or throws. `isNamed` says that the text names its puzzle, so plain rows mean what they say. */
export function splitRows(lines: TextLine[], sofa: string, isNamed: boolean): TableVariant[] {
  if (isColumnOfNumbers(lines))
    return [{ table: { rows: [lines.map(trim)], form: 'Grid', isFlat: true }, variant: {} }];
  if (lines.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE])));
  if (lines.length === 1) return [{ table: splitOneLine(lines[0], sofa), variant: {} }];

  const separator = findSeparator(lines);
  const form = FORMS[separator];
  const isSpreadsheet = form !== 'Grid';
  const rows = splitAlike(lines, separator);
  const ways: [Span[][] | undefined, Variant][] = [[rows, {}]];

  const unpadded = isSpreadsheet ? withoutEmptyEdges(rows) : undefined;
  const unnumbered =
    isSpreadsheet || !isNamed ? withoutCoordinates(unpadded?.rows ?? rows, isSpreadsheet) : undefined;
  const trimmed = unnumbered ?? unpadded;
  const words = unnumbered ? 'row and column names left out' : 'empty cells at the edges left out';
  ways.push([trimmed?.rows, { name: 'trimmed', words, isFallback: trimmed?.certainty === 'unlikely' }]);
  if (trimmed?.certainty === 'sure') {
    ways.shift();
    ways.push([rows, { name: 'whole', words: 'every cell as written', isFallback: true }]);
  }

  if (!isSpreadsheet && !(isNamed && succeeded(attempt(() => checkRectangle(rows))))) {
    const spaced = withSpacesAsFloor(lines) ?? withGapsAsFloor(lines) ?? withGapInWall(lines);
    ways.push([spaced, { name: 'spaces', words: 'spaces as floor' }]);
    ways.push([withIndentsAsWalls(lines), { name: 'stepped', words: 'indents as walls' }]);
  }
  return attemptEach(ways, ([cells, variant]) =>
    cells ? [{ table: { rows: checkRectangle(cells), form }, variant }] : [],
  );
}
