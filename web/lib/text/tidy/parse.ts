// The strict parser of the tidy format, which is what `writePlan` writes. It guesses nothing.
import { MAX_MAP_SIDE, MAX_SHOP_SIDE } from '../../model/limits.js';
import { EDGES } from '../../model/shop/rules.js';
import { characters, matches, original, slice, type Span, trim } from '../source/span.js';
import { tidyCell } from './cell.js';
import type { ParsedText, Table } from './parsed-text.js';
import { addSetting, GRID_KEYS, KEYS, type Settings, takesMarks } from './settings.js';

const CAPITALS = /^[A-Z.#=]+$/;

/** Returns nothing if any line departs from the format. */
export function parseTidy(lines: Span[]): ParsedText | undefined {
  const settings: Settings = {};
  const main: Span[] = [];
  let rows = main;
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
    const takesGrid = takesMarks(key) || (key === 'goal' && !EDGES.some((edge) => edge === value.text));
    if (takesGrid && value.text !== '') return undefined;
    if (takesGrid) rows = [];
    addSetting(settings, key, { key: name, value, lines: takesGrid ? rows : undefined });
  }

  const isNamed = settings.puzzle !== undefined;
  const table = tableOf(main, isNamed);
  const title = (settings.title && original(settings.title.value).trim()) || undefined;
  const parsed: ParsedText | undefined = table && { settings, table, title, notes: [], variant: {} };
  for (const key of GRID_KEYS) {
    if (!parsed || !settings[key]?.lines) continue;
    parsed[key] = tableOf(settings[key].lines, isNamed);
    if (!parsed[key]) return undefined;
  }
  return parsed;
}

/** Without a `puzzle:` line only packed capitals are accepted, because numbers could be sizes or coordinates. */
function tableOf(lines: Span[], isNamed: boolean): Table | undefined {
  if (lines.length < 2 || lines.length > MAX_MAP_SIDE) return undefined;
  if (!isNamed && !lines.every(({ text }) => CAPITALS.test(text))) return undefined;
  const isSpaced = lines.some(({ text }) => text.includes(' '));
  const rows = lines.map((line) =>
    isSpaced ? matches(line, /[^ ]+/g, MAX_MAP_SIDE + 1) : characters(line, MAX_MAP_SIDE + 1),
  );
  const width = rows[0].length;
  const isTidyRow = (row: Span[]) => row.length === width && row.every(({ text }) => tidyCell(text) === text);
  // Rows that are too wide for a shop are a delivery map, unless a red car shows that each is a Rush Hour card.
  const fits =
    width > 1 && width <= (lines.some(({ text }) => /[AXRP]/.test(text)) ? MAX_SHOP_SIDE : MAX_MAP_SIDE);
  return fits && rows.every(isTidyRow) ? { rows, form: 'Grid' } : undefined;
}
