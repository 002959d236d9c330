// Reads an object such as `{"count": "moves", "rows": [...]}`. One key holds the grid, and the others are settings.
import { cleanLines } from '../source/lines.js';
import { normalise } from '../source/normalise.js';
import { errorAt, original, slice, type Span } from '../source/span.js';
import { addSetting, type Key, type Setting, type Settings, takesMarks } from '../tidy/settings.js';
import { type Atom, closerOf, isList, isNull, type Item, type List, parseBrackets } from './brackets.js';
import {
  asKey,
  DESCRIPTIVE_KEY,
  findSections,
  keyOf,
  type Sections,
  severalPlans,
  START_KEY,
  unknownSetting,
} from './sections.js';
import { listsTiles, roleOf } from './words.js';

export function readObject(lines: Span[]): Sections | undefined {
  const start = lines.findIndex((line) => line.text.includes('{') && !keyOf(line));
  if (start < 0) return undefined;
  const opening = lines[start].text.slice(lines[start].text.indexOf('{')) + (lines.at(start + 1)?.text ?? '');
  if (!/^\{\s*["']?[\w$-]+["']?\s*:(?!:)/.test(opening)) return undefined;
  const [object, second] = parseBrackets(lines.slice(start)).flatMap(objectsIn);
  if (!object) return undefined;
  if (second) throw severalPlans(second.opener);

  const around = [...lines.slice(0, start), ...lines.filter(({ line }) => line > closerOf(object).line)];
  const { settings, notes } = findSections(around);
  let grid: Span[] | undefined;
  for (const item of object.items) {
    const name = item.key;
    if (!name) throw errorAt(isList(item) ? item.opener : item.span, 'bad-array', 'This value has no key.');
    if (isNull(item) || isDescription(name.text, item)) continue;
    const key = asKey(name.text);
    if (key) addValue(settings, key, name, item, lines);
    else if (grid || (isList(item) ? isObject(item) : !START_KEY.test(name.text))) throw unknownSetting(name);
    else grid = isList(item) ? linesOf(item, lines) : takeSettings(linesOf(item, lines), settings);
  }
  return { settings, notes, lines: grid ?? [] };
}

/** "from", "to" and "solution" usually only describe a puzzle, but they may also hold its start or its goal. */
function isDescription(name: string, item: Item): boolean {
  const holdsGrid = listsTiles(textOf(item)) || (isList(item) && name !== 'solution');
  return DESCRIPTIVE_KEY.test(name) && !(roleOf(name) && holdsGrid);
}

function addValue(settings: Settings, key: Key, name: Span, item: Item, lines: Span[]): void {
  // The object's own title or answer replaces one in the text of its plan.
  if (key === 'title' || key === 'returns') delete settings[key];
  const isRepeated = isList(item) && (key === 'door' || (key === 'alike' && item.items.every(isList)));
  for (const one of isRepeated ? item.items : [item]) {
    if (isList(one) && objectsIn(one).length > 0) {
      const message = `Beside plan text, "${name.text}" takes text as in a setting, and no object.`;
      throw errorAt(one.opener, 'unknown-value', message);
    }
    const isGrid = takesMarks(key) || (key === 'goal' && (isList(one) || /[^a-z]/i.test(one.span.text)));
    const value = isList(one) ? { ...one.opener, text: textOf(one) } : unescaped(one);
    addSetting(settings, key, { key: name, value, lines: isGrid ? linesOf(one, lines) : undefined });
  }
}

/** Adds the settings of a plan's text to the object's, and returns the lines of its grid. */
function takeSettings(planLines: Span[], settings: Settings): Span[] {
  const sections = findSections(planLines);
  for (const [key, setting] of Object.entries(sections.settings) as [Key, Setting][])
    for (const one of setting.all ?? [setting]) addSetting(settings, key, one);
  return sections.lines;
}

/** Returns the source lines of an array, or the lines within a string. Those all keep the string's line number. */
function linesOf(item: Item, lines: Span[]): Span[] {
  if (!isList(item)) {
    if (!item.span.text.includes('\\')) return [item.span];
    return cleanLines(unescaped(item).raw).map((line) => ({ ...line, line: item.span.line }));
  }
  const [first, last] = [item.opener, closerOf(item)];
  return lines
    .filter(({ line }) => line >= first.line && line <= last.line)
    .map((line) => (line.line === last.line ? slice(line, 0, last.start + 1 - line.start) : line))
    .map((line) => (line.line === first.line ? slice(line, first.start - line.start) : line));
}

function unescaped({ span }: Atom): Span {
  if (!span.text.includes('\\')) return span;
  let raw = original(span);
  try {
    raw = JSON.parse(`"${raw}"`) as string;
  } catch {
    // The escapes are not JSON's, so they stay as written.
  }
  return { ...span, raw, text: normalise(raw), start: 0 };
}

function isObject({ items }: List): boolean {
  return items.some(({ key }) => key);
}

function objectsIn(list: List): List[] {
  return isObject(list) ? [list] : list.items.filter(isList).flatMap(objectsIn);
}

function textOf(item: Item): string {
  return isList(item) ? item.items.map(textOf).join(' ') : item.span.text;
}
