// The strict parser of the tidy format, which is what `writePlan` writes. It guesses nothing.
import { MAX_MAP_SIDE, MAX_SHOP_SIDE } from '../../model/limits.js';
import { EDGES } from '../../model/shop/rules.js';
import type { TextLine } from '../source/lines.js';
import { characters, matches, original, slice, type Span, trim } from '../source/span.js';
import { tidyCell } from './cell.js';
import type { ParsedText, Table } from './parsed-text.js';
import { addSetting, KEYS, type Settings, takesMarks } from './settings.js';

const CAPITALS = /^[A-Z.#=]+$/;

/** Gives nothing if any line departs from the format. */
export function parseTidy(lines: TextLine[]): ParsedText | undefined {
  const settings: Settings = {};
  const grids: Record<'main' | 'goal' | 'gates' | 'partitions', TextLine[]> = {
    main: [],
    goal: [],
    gates: [],
    partitions: [],
  };
  let rows = grids.main;
  for (const line of lines) {
    const colon = line.text.indexOf(':');
    if (colon < 0) {
      if (line.afterGap && rows.length > 0) return undefined;
      rows.push(line);
      continue;
    }
    const [name, value] = [slice(line, 0, colon), trim(slice(line, colon + 1))];
    const key = KEYS.find((known) => known === name.text.toLowerCase());
    // Any other `floor:` may be a heading or a note.
    if (!key || (key === 'floor' && value.text !== 'ice')) return undefined;
    if (takesMarks(key) || (key === 'goal' && !EDGES.some((edge) => edge === value.text))) {
      if (value.text !== '') return undefined;
      rows = grids[key];
    }
    addSetting(settings, key, {
      key: name,
      value,
      ...(rows.length === 0 && rows !== grids.main && { lines: rows }),
    });
  }

  const [table, goal, gates, partitions] = Object.values(grids).map((own) =>
    tableOf(own, settings.puzzle !== undefined),
  );
  if (!table || (settings.goal?.lines && !goal) || (settings.gates && !gates)) return undefined;
  if (settings.partitions && !partitions) return undefined;
  const title = (settings.title && original(settings.title.value).trim()) || undefined;
  return { settings, table, goal, gates, partitions, title, notes: [], variant: {} };
}

/** Unless the text names its puzzle, only packed capitals are taken as they stand: numbers may be sizes or coordinates. */
function tableOf(lines: TextLine[], isNamed: boolean): Table | undefined {
  if (lines.length < 2 || lines.length > MAX_MAP_SIDE) return undefined;
  if (!isNamed && !lines.every(({ text }) => CAPITALS.test(text))) return undefined;
  const isSpaced = lines.some(({ text }) => text.includes(' '));
  const rows = lines.map((line) =>
    isSpaced ? matches(line, /[^ ]+/g, MAX_MAP_SIDE + 1) : characters(line, MAX_MAP_SIDE + 1),
  );
  const width = rows[0].length;
  const isTidyRow = (row: Span[]) => row.length === width && row.every(({ text }) => tidyCell(text) === text);
  // Wider rows may each be a whole card of Rush Hour, which has an A where a delivery map has none.
  const fits =
    width > 1 && width <= (lines.some(({ text }) => /[AXRP]/.test(text)) ? MAX_SHOP_SIDE : MAX_MAP_SIDE);
  return fits && rows.every(isTidyRow) ? { rows, form: 'Grid' } : undefined;
}
