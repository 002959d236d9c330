// Reads an object such as `{"count": "moves", "rows": [...]}`, whose other keys are settings.
import { cleanLines, type TextLine } from '../source/lines.js';
import { errorAt, original, type Span } from '../source/span.js';
import { addSetting, type Key, type Setting, takesMarks } from '../tidy/settings.js';
import { type Atom, closerOf, isList, isNothing, type Item, type List, parseBrackets } from './brackets.js';
import {
  asKey,
  DESCRIPTIVE_KEY,
  findSections,
  GRID_KEY,
  keyOf,
  type Sections,
  severalPlans,
  unknownSetting,
} from './sections.js';

export interface ObjectSections extends Sections {
  /** The value of each key that holds an array. */
  grids: Partial<Record<'main' | 'goal' | 'gates' | 'partitions', List>>;
  /** As it was meant, with its escapes undone. */
  title?: string;
}

export function readObject(lines: TextLine[]): ObjectSections | undefined {
  const start = lines.findIndex((line) => line.text.includes('{') && !keyOf(line));
  if (start < 0) return undefined;
  const opening = lines[start].text.slice(lines[start].text.indexOf('{')) + (lines.at(start + 1)?.text ?? '');
  if (!/^\{\s*["']?[\w$-]+["']?\s*:(?!:)/.test(opening)) return undefined;
  const [object, second] = parseBrackets(lines.slice(start)).flatMap(objectsIn);
  if (!object) return undefined;
  if (second) throw severalPlans(second.opener);

  const around = [...lines.slice(0, start), ...lines.filter(({ line }) => line > closerOf(object).line)];
  const sections: ObjectSections = { ...findSections(around), lines: [], grids: {} };
  for (const item of object.items) {
    const name = item.key;
    if (!name) throw errorAt(isList(item) ? item.opener : item.span, 'bad-array', 'This value has no key.');
    const key = asKey(name.text);
    if (isNothing(item) || (DESCRIPTIVE_KEY.test(name.text) && !(isList(item) && name.text === 'to')))
      continue;
    // A record's caption and that in its plan's text need not agree.
    if (key === 'title' || key === 'returns') delete sections.settings[key];
    if (key === 'title' && !isList(item)) sections.title = valueOf(item).trim();
    if (key) addValue(sections, key, name, item);
    else addGrid(sections, name, item);
  }
  return sections;
}

function addValue(sections: ObjectSections, key: Key, name: Span, item: Item): void {
  const isRepeated = isList(item) && (key === 'door' || (key === 'alike' && item.items.every(isList)));
  for (const one of isRepeated ? item.items : [item]) {
    if (isList(one) && objectsIn(one).length > 0) {
      const message = `Beside plan text, "${name.text}" takes text as in a setting, and no object.`;
      throw errorAt(one.opener, 'unknown-value', message);
    }
    const isGrid = takesMarks(key) || (key === 'goal' && (isList(one) || /[^a-z]/i.test(one.span.text)));
    if (isGrid && isList(one)) sections.grids[key] = one;
    const lines = isGrid && !isList(one) ? linesOf(one) : undefined;
    addSetting(sections.settings, key, { key: name, value: isList(one) ? joined(one) : one.span, lines });
  }
}

function addGrid(sections: ObjectSections, name: Span, item: Item): void {
  const isObject = isList(item) && item.items.some(({ key }) => key);
  const holdsGrid = isList(item) ? !isObject : GRID_KEY.test(name.text);
  if (sections.grids.main || sections.lines.length > 0 || !holdsGrid) throw unknownSetting(name);
  if (isList(item)) {
    sections.grids.main = item;
    return;
  }
  const { settings, lines } = findSections(linesOf(item));
  sections.lines = lines;
  for (const [key, setting] of Object.entries(settings) as [Key, Setting][])
    for (const one of setting.all ?? [setting]) addSetting(sections.settings, key, one);
}

/** A string's value, with the escapes of JSON undone. */
function valueOf({ span }: Atom): string {
  const text = original(span);
  try {
    return JSON.parse(`"${text}"`) as string;
  } catch {
    return text;
  }
}

/** The lines within a string. All are blamed on the line where it stands. */
function linesOf(atom: Atom): TextLine[] {
  if (!atom.span.text.includes('\\')) return [{ ...atom.span, afterGap: false }];
  return cleanLines(valueOf(atom)).map((line) => ({ ...line, line: atom.span.line }));
}

function objectsIn(list: List): List[] {
  return list.items.some((item) => item.key) ? [list] : list.items.filter(isList).flatMap(objectsIn);
}

function joined({ opener, items }: List): Span {
  return { ...opener, text: items.map((item) => (isList(item) ? '[' : item.span.text)).join(' ') };
}
