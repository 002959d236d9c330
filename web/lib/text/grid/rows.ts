// Splits the lines of a grid into cells, in each way that makes sense.
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { attemptEach } from '../source/attempt.js';
import { placeOf, type Span, trim } from '../source/span.js';
import type { TableVariant, Variant } from '../tidy/parsed-text.js';
import { checkRectangle, findSeparator, splitAll } from './cells.js';
import { withoutCoordinates, withoutEmptyEdges } from './coordinates.js';
import { splitOneLine } from './one-line.js';
import { withGapInWall, withGapsAsFloor, withIndentsAsWalls, withSpacesAsFloor } from './spaces.js';
import { isColumnOfNumbers } from './words.js';

const FORMS = { '': 'Grid', ' ': 'Grid', '\t': 'Spreadsheet cells', ',': 'CSV', ';': 'CSV', '|': 'Table' };

/** Returns at least one table, or throws. */
export function splitRows(lines: Span[]): TableVariant[] {
  if (isColumnOfNumbers(lines))
    return [{ table: { rows: [lines.map(trim)], form: 'Grid', isFlat: true }, variant: {} }];
  if (lines.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE])));
  if (lines.length === 1) return [{ table: splitOneLine(lines[0]), variant: {} }];

  const separator = findSeparator(lines);
  const form = FORMS[separator];
  const isSpreadsheet = form !== 'Grid';
  const rows = splitAll(lines, separator);
  const unpadded = isSpreadsheet ? withoutEmptyEdges(rows) : undefined;
  const unnumbered = withoutCoordinates(unpadded?.rows ?? rows, isSpreadsheet);
  const trimmed = unnumbered ?? unpadded;
  const assumption = unnumbered ? 'row and column names left out' : 'empty cells at the edges left out';
  const ways: [Span[][] | undefined, Variant][] = [
    [trimmed?.rows, { name: 'trimmed', assumption, isFallback: trimmed?.certainty === 'unlikely' }],
  ];
  if (trimmed?.certainty !== 'sure') ways.unshift([rows, {}]);
  else ways.push([rows, { name: 'whole', assumption: 'every cell as written', isFallback: true }]);
  if (!isSpreadsheet) {
    const spaced = withSpacesAsFloor(lines) ?? withGapsAsFloor(lines) ?? withGapInWall(lines);
    ways.push([spaced, { name: 'spaces', assumption: 'spaces as floor' }]);
    ways.push([withIndentsAsWalls(lines), { name: 'stepped', assumption: 'indents as walls' }]);
  }
  return attemptEach(ways, ([cells, variant]) =>
    cells ? [{ table: { rows: checkRectangle(cells), form }, variant }] : [],
  );
}
