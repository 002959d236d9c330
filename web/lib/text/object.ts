// Reads an object such as `{"count": "moves", "rows": [...]}`, whose other keys are settings.
import { closerOf, isList, type Item, type List, parseBrackets } from './brackets.js';
import type { Line } from './clean.js';
import {
  addSetting,
  asKey,
  findSections,
  isKnownSetting,
  type Key,
  type Settings,
  severalPlans,
  unknownSetting,
} from './settings.js';
import { errorAt, type Span } from './span.js';

export interface ObjectSections {
  settings: Settings;
  /** The value of each key that holds a grid. */
  grids: Partial<Record<'main' | 'goal' | 'gates', Item>>;
}

const SYNONYMS = new Map<string, Key>([
  ['name', 'title'],
  ['answer', 'returns'],
]);
const GRID_KEYS = /^(?:plan|grid|rows|board|map|input)$/i;

export function readObject(lines: Line[]): ObjectSections | undefined {
  const start = lines.findIndex((line) => line.text.includes('{') && !isKnownSetting(line));
  if (start < 0) return undefined;
  const opening = lines[start].text.slice(lines[start].text.indexOf('{')) + (lines.at(start + 1)?.text ?? '');
  if (!/^\{\s*["']?\w+["']?\s*:(?!:)/.test(opening)) return undefined;
  const objects = parseBrackets(lines.slice(start)).flatMap(objectsIn);
  if (objects.length === 0) return undefined;
  if (objects.length > 1) throw severalPlans(objects[1].opener);
  const [object] = objects;
  const end = closerOf(object).line;

  const around = [...lines.slice(0, start), ...lines.filter(({ line }) => line > end)];
  const sections: ObjectSections = { settings: findSections(around).settings, grids: {} };
  for (const item of object.items) {
    const name = item.key;
    if (!name) throw errorAt(isList(item) ? item.opener : item.span, 'bad-array', 'This value has no key.');
    const key = asKey(name.text) ?? SYNONYMS.get(name.text);

    if (!key) {
      if (sections.grids.main || !(isList(item) || GRID_KEYS.test(name.text))) throw unknownSetting(name);
      sections.grids.main = item;
      continue;
    }
    if (key === 'gates' || (key === 'goal' && isList(item))) sections.grids[key] = item;
    addSetting(sections.settings, key, { key: name, value: isList(item) ? joined(item) : item.span });
  }
  return sections;
}

function objectsIn(list: List): List[] {
  return list.items.some((item) => item.key) ? [list] : list.items.filter(isList).flatMap(objectsIn);
}

function joined({ opener, items }: List): Span {
  return { ...opener, text: items.map((item) => (isList(item) ? '[' : item.span.text)).join(' ') };
}
