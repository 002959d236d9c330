// Reads an object such as `{"count": "moves", "rows": [...]}`, whose other keys are settings.
import { cleanLines, type Line } from '../clean.js';
import {
  addSetting,
  asKey,
  findSections,
  isDescriptive,
  isKnownSetting,
  type Sections,
  severalPlans,
  unknownSetting,
} from '../settings.js';
import { errorAt, type Span } from '../span.js';
import { type Atom, closerOf, isList, type Item, type List, parseBrackets } from './brackets.js';
import { parseJson } from './json.js';
import { MAX_PLAN_LINES, GRID_LIMITS } from '../../model/limits.js';

export interface ObjectSections extends Sections {
  /** The value of each key that holds an array. */
  grids: Partial<Record<'main' | 'goal' | 'gates', List>>;
  /** As it was meant, with its escapes undone. */
  title?: string;
}

const GRID_KEYS = /^(?:plan|grid|rows|board|map|input|start|state|tiles|layout)$/i;

export function readObject(lines: Line[]): ObjectSections | undefined {
  const start = lines.findIndex((line) => line.text.includes('{') && !isKnownSetting(line));
  if (start < 0) return undefined;
  const opening = lines[start].text.slice(lines[start].text.indexOf('{')) + (lines.at(start + 1)?.text ?? '');
  if (!/^\{\s*["']?[\w$-]+["']?\s*:(?!:)/.test(opening)) return undefined;
  const json = parseJson(lines.slice(start));
  const objects = (json ? [json] : parseBrackets(lines.slice(start))).flatMap(objectsIn);
  if (objects.length === 0) return undefined;
  if (objects.length > 1) throw severalPlans(objects[1].opener);
  const [object] = objects;
  const end = closerOf(object).line;

  const around = [...lines.slice(0, start), ...lines.filter(({ line }) => line > end)];
  const sections: ObjectSections = { ...findSections(around), lines: [], grids: {} };
  for (const item of object.items) {
    const name = item.key;
    if (!name) throw errorAt(isList(item) ? item.opener : item.span, 'bad-array', 'This value has no key.');
    const key = asKey(name.text);
    if (key === 'title' && !isList(item)) sections.title = item.value?.trim();
    if (key) addValue(sections, key, name, item);
    else if (!isDescriptive(name.text)) addGrid(sections, name, item);
  }
  return sections;
}

function addValue(
  sections: ObjectSections,
  key: NonNullable<ReturnType<typeof asKey>>,
  name: Span,
  item: Item,
): void {
  const isRepeated = isList(item) && (key === 'door' || (key === 'alike' && item.items.every(isList)));
  for (const one of isRepeated ? item.items : [item]) {
    const isGrid = key === 'gates' || (key === 'goal' && (isList(one) || /[^a-z]/i.test(one.span.text)));
    if (isGrid && isList(one)) sections.grids[key] = one;
    const lines = isGrid && !isList(one) ? linesOf(one) : undefined;
    addSetting(sections.settings, key, { key: name, value: isList(one) ? joined(one) : one.span, lines });
  }
}

function addGrid(sections: ObjectSections, name: Span, item: Item): void {
  if (sections.grids.main || sections.lines.length > 0 || !(isList(item) || GRID_KEYS.test(name.text)))
    throw unknownSetting(name);
  if (isList(item)) {
    sections.grids.main = item;
  } else {
    const { settings, lines } = findSections(linesOf(item));
    sections.lines = lines;
    sections.settings = { ...settings, ...sections.settings };
  }
}

/** The lines within a string. All are blamed on the line where it stands. */
function linesOf({ span }: Atom): Line[] {
  if (!/[\n\r]/.test(span.text)) return [{ ...span, afterGap: false }];
  const lines = cleanLines(span.text, { lines: MAX_PLAN_LINES, reason: GRID_LIMITS });
  return lines.map((line) => ({ ...line, line: span.line }));
}

function objectsIn(list: List): List[] {
  return list.items.some((item) => item.key) ? [list] : list.items.filter(isList).flatMap(objectsIn);
}

function joined({ opener, items }: List): Span {
  return { ...opener, text: items.map((item) => (isList(item) ? '[' : item.span.text)).join(' ') };
}
