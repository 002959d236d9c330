// Tells the settings of a found text from the lines of its grids.
import { oneOf, quote } from '../../model/wording.js';
import { partOfLine, type TextLine } from '../source/lines.js';
import { errorAt, slice, type Span, trim } from '../source/span.js';
import {
  addSetting,
  type Key,
  KEYS,
  plainValue,
  type Setting,
  type Settings,
  takesMarks,
} from '../tidy/settings.js';
import { isProse } from './words.js';

export interface Sections {
  settings: Settings;
  /** The lines of the main grid, with whatever heading they have. */
  lines: TextLine[];
  /** Lines that are neither. */
  notes: TextLine[];
}

/** What other programs call the settings. */
const ALIASES = new Map<string, Key>([
  ['name', 'title'],
  ['game', 'puzzle'],
  ['doors', 'door'],
  ['partition', 'partitions'],
  ...['answer', 'output', 'expected'].map((word) => [word, 'returns'] as const),
  ...['target', 'end', 'final', 'finish'].map((word) => [word, 'goal'] as const),
]);
/** Keys whose value is the grid. */
export const GRID_KEY = /^(?:input|start|starting|initial|state|board|grid|rows|map|plan|layout|tiles)$/i;
/** Keys that say something about a puzzle, and can change nothing in it. */
export const DESCRIPTIVE_KEY =
  /^(?:id|author|by|from|to|subject|date|source|level|card|difficulty|notes?|comment|description|example|solution)$/i;
const LACKING_RULE = /^(?:fuel|gas|steps?|[xy]step|rotat\w*|gravity|wrap|mirrors?|deflectors?)$/i;

// A spreadsheet may put the whole setting in quotes. Two colons are C++, and two slashes an address.
const KEY_AND_COLON =
  /^(?:"|[-*] )?([A-Za-z\u00c0-\u052f][\w\u00c0-\u052f-]{0,60})(?: (?:[Ss]tate|[Bb]oard|[Pp]osition))? {0,8}(:(?!:|\/\/)|=)/;
/** Without its colon a setting would pass for a title. */
const LACKS_COLON =
  /^(?:count (?:pushes|slides|moves)|goal (?:top|bottom|left|right)|sofa \w|[Ff]loor [Ii]ce|[Pp]artitions)$/;

/** The setting that a word names, under its own name or an alias. */
export function asKey(word: string): Key | undefined {
  return KEYS.find((key) => key === word.toLowerCase()) ?? ALIASES.get(word.toLowerCase());
}

export function keyOf(line: Span): Key | undefined {
  return asKey(parseSetting(line)?.key.text ?? '');
}

export function findSections(allLines: TextLine[]): Sections {
  const lines = detachAnswers(allLines);
  const sections: Sections = { settings: {}, lines: [], notes: [] };
  let current = sections.lines;
  // TopCoder explains each example below its answer, often with more grids.
  let explained: 'array' | 'rows' | undefined;
  for (const line of lines) {
    const setting = parseSetting(line);
    const key = setting && !describesFloor(setting) && asKey(setting.key.text);
    const valueLines = setting && plainValue(setting).text ? [{ ...line, ...setting.value }] : [];
    if (setting && key === 'goal' && takesGrid(setting) && sections.lines.every(isProse)) {
      // Ahead of the start it is only a heading, by which the two grids are told apart later.
      current.push({ ...line, text: 'Goal:' }, ...valueLines);
    } else if (setting && key) {
      if (takesMarks(key) || (key === 'goal' && takesGrid(setting))) setting.lines = current = valueLines;
      addSetting(sections.settings, key, setting);
      const isArray = current.some(({ text }) => text.includes('{') || text.includes('['));
      explained = key === 'returns' && current.length > 0 ? (isArray ? 'array' : 'rows') : undefined;
    } else if (setting && !isDeclaration(setting)) {
      const holdsGrid = GRID_KEY.test(setting.key.text) && !explained;
      if (!holdsGrid && !isNote(setting)) throw unknownSetting(setting.key);
      // A heading may part a start from its goal, so it stays in its place.
      if (holdsGrid) current.push({ ...line, text: 'Start:' }, ...valueLines);
      else (valueLines.length > 0 ? sections.notes : current).push(line);
    } else if (line.text.trim() === '%%') {
      if (line !== lines[0] && line !== lines.at(-1)) throw severalPlans(line);
    } else if (LACKS_COLON.test(line.text.trim())) {
      const message =
        'This could be a setting or a title. Add a colon after its first word, or "title:" before it.';
      throw errorAt(trim(line), 'ambiguous', message);
    } else if (explained === 'array') {
      if (/^\s*[{[]\s*["']/.test(line.text)) throw severalPlans(line);
    } else {
      (explained && isProse(line) && line.text.trim().includes(' ') ? sections.notes : current).push(line);
    }
  }
  return sections;
}

/** A heading or a sentence. What has the form of a setting is refused instead, as it may be a misspelt rule. */
function isNote({ key, value }: Setting): boolean {
  if (LACKING_RULE.test(key.text)) return false;
  const words = value.text.split(/\s+/, 5);
  const isSentence = words.length > 1 && words.some((word) => /\p{Ll}{3}|[^\P{L}A-Za-z]/u.test(word));
  const namesRule = words.length < 5 && /\b(?:top|bottom|left|right|pushes|slides|moves)\b/i.test(value.text);
  return value.text === '' || DESCRIPTIVE_KEY.test(key.text) || (isSentence && !namesRule);
}

/** `Floor:` may also head a grid, or begin a note that has nothing to do with ice. */
function describesFloor(setting: Setting): boolean {
  const mayBeRule = /\b(?:ic[ey]|plain|slip|froz)/i.test(setting.value.text);
  return asKey(setting.key.text) === 'floor' && !mayBeRule && (isNote(setting) || isDeclaration(setting));
}

/** Gives `Returns:` a line of its own, with its number, where a web page's copy has joined or parted them. */
function detachAnswers(lines: TextLine[]): TextLine[] {
  const isBareKey = (line?: TextLine) => /^(?:returns|output):$/i.test(line?.text.trim() ?? '');
  const isNumber = (line?: TextLine) => /^-?\d+$/.test(line?.text.trim() ?? '');
  return lines.flatMap((line, index) => {
    if (isBareKey(line) && isNumber(lines[index + 1]))
      return { ...line, text: line.text + lines[index + 1].text };
    if (isNumber(line) && isBareKey(lines[index - 1])) return [];
    const at = line.text.search(/(?<=[}\]])\s{0,8}(?:Returns|Output):/);
    return at < 0 || keyOf(line) ? line : [partOfLine(line, 0, at), partOfLine(line, at)];
  });
}

export function unknownSetting(key: Span): Error {
  if (LACKING_RULE.test(key.text)) {
    const message = `${quote(key.text)} is a rule that Sofa Heist lacks. Delete it to solve the plan without.`;
    return errorAt(key, 'unsupported-rule', message);
  }
  const known = oneOf(KEYS.filter((name) => name !== 'returns'));
  return errorAt(key, 'unknown-setting', `${quote(key.text)} is no setting. Use ${known}.`);
}

export function severalPlans(second: Span): Error {
  return errorAt(trim(second), 'several-plans', 'A second plan starts here. Give one at a time.');
}

function parseSetting(line: Span): Setting | undefined {
  const content = trim(line);
  const match = KEY_AND_COLON.exec(content.text);
  if (!match) return undefined;
  const [lead, word, mark] = match;
  const setting = {
    key: slice(content, lead.indexOf(word), lead.indexOf(word) + word.length),
    value: trim(slice(content, lead.length)),
  };
  const [key, isAlias, { text }] = [asKey(word), ALIASES.has(word.toLowerCase()), setting.value];
  if (mark === ':') return isAlias && key === 'title' && isDeclaration(setting) ? undefined : setting;
  // A program's variable may share a setting's name, as in `puzzle = [...]`.
  if (isAlias) return key === 'goal' && /^(?:[[{("']|\d{4})/.test(text) ? setting : undefined;
  const isData = /[[{(`]|"""/.test(text) || text.length > 32;
  return key && (!isData || ['goal', 'gates', 'partitions', 'title'].includes(key)) ? setting : undefined;
}

/** A name with a type or an array after it, as in `plan: list[str] = [`. */
function isDeclaration({ value }: Setting): boolean {
  return /^[[{]|= ?[[{(]/.test(value.text);
}

function takesGrid(goal: Setting): boolean {
  return /^$|[/[{(|_]|\..|\d\W*\d/.test(plainValue(goal).text);
}
