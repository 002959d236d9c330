// Splits the lines of a grid into cells, in each way that makes sense.
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import type { PlanError } from '../../model/plan-error.js';
import { attempt, succeeded } from '../attempt.js';
import type { Line } from '../clean.js';
import { placeOf, type Span, trim } from '../span.js';
import { findSeparator, type Separator, splitAlike } from './cells.js';
import { withoutCoordinates, withoutEmptyEdges } from './coordinates.js';
import { splitOneLine } from './one-line.js';
import { withGapInWall, withGapsAsFloor, withIndentsAsWalls, withSpacesAsFloor } from './spaces.js';
import { checkRectangle, type Table } from './table.js';
import { unwrapRows } from './unwrap.js';
import { LESS_LIKELY, MORE_LIKELY, ONLY_WAY, type Way } from './way.js';

export interface Split {
  way: Way;
  table: Table | PlanError;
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

export function isColumnOfNumbers(lines: Span[]): boolean {
  if (lines.length < SHORTEST_COLUMN || !lines.every(({ text }) => /^\s*\d\d?\s*$/.test(text))) return false;
  return (
    lines.length === SHORTEST_COLUMN ||
    new Set(lines.map(({ text }) => Number(text))).size >= lines.length - 2
  );
}

/** `isDeclared` says that the text names its puzzle, so that plain rows mean what they say. */
export function splitRows(lines: Line[], sofa: string, isDeclared: boolean): Split[] {
  if (isColumnOfNumbers(lines))
    return [{ way: ONLY_WAY, table: { rows: [lines.map(trim)], form: 'Grid', isFlat: true } }];
  if (lines.length > MAX_MAP_SIDE)
    return [{ way: ONLY_WAY, table: gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE]))) }];
  if (lines.length === 1) return [{ way: ONLY_WAY, table: attempt(() => splitOneLine(lines[0], sofa)) }];

  const unwrapped = unwrapRows(lines);
  const separator = findSeparator(unwrapped);
  const form = FORMS[separator];
  const tableOf = (rows: Span[][] | PlanError) =>
    succeeded(rows) ? attempt(() => ({ rows: checkRectangle(rows), form, isFlat: false })) : rows;
  const rows = attempt(() => splitAlike(unwrapped, separator));
  const splits: Split[] = [{ way: ONLY_WAY, table: tableOf(rows) }];
  const offer = (cells: Span[][] | undefined, way: Way) => {
    const table = cells && tableOf(cells);
    if (!table || !succeeded(table)) return;
    splits.push({ way, table });
  };

  const isSpreadsheet = form !== 'Grid';
  if (succeeded(rows)) {
    const unpadded = isSpreadsheet ? withoutEmptyEdges(rows) : undefined;
    const unnumbered =
      isSpreadsheet || !isDeclared ? withoutCoordinates(unpadded?.rows ?? rows, isSpreadsheet) : undefined;
    const trimmed = unnumbered ?? unpadded;
    const words = unnumbered ? 'row and column names left out' : 'empty cells at the edges left out';
    const isLastResort = trimmed?.isLastResort;
    offer(trimmed?.rows, {
      name: 'trimmed',
      words,
      likelihood: isLastResort ? LESS_LIKELY : MORE_LIKELY,
      isLiteral: false,
      isLastResort,
    });
    if (trimmed?.isPlain && splits.length > 1)
      splits[0].way = { name: 'whole', words: 'every cell as written', likelihood: 1, isLiteral: false };
  }
  if (!isSpreadsheet && !(isDeclared && succeeded(splits[0].table))) {
    const spaces = { name: 'spaces', words: 'spaces as floor', likelihood: MORE_LIKELY, isLiteral: false };
    offer(withSpacesAsFloor(lines) ?? withGapsAsFloor(lines) ?? withGapInWall(lines), spaces);
    offer(withIndentsAsWalls(lines), {
      name: 'stepped',
      words: 'indents as walls',
      likelihood: LESS_LIKELY,
      isLiteral: false,
    });
  }
  return splits;
}
