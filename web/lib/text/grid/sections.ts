// Separates the settings of a pasted text from the lines of its grids.
import { oneOf, quote } from '../../model/wording.js';
import { errorAt, slice, type Span, trim } from '../source/span.js';
import {
  addSetting,
  GRID_KEYS,
  type Key,
  KEYS,
  plainValue,
  type Setting,
  type Settings,
  takesMarks,
} from '../tidy/settings.js';
import { isProse, listsTiles, roleOf } from './words.js';

export interface Sections {
  settings: Settings;
  /** The lines of the main grid, with whatever heading they have. */
  lines: Span[];
  /** The lines that are neither settings nor part of a grid. */
  notes: Span[];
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
/** Keys whose value is the main grid. */
export const START_KEY = /^(?:input|start|starting|initial|state|board|grid|rows|map|plan|layout|tiles)$/i;
/** Keys that describe a puzzle and cannot change it. */
export const DESCRIPTIVE_KEY =
  /^(?:id|author|by|from|to|subject|date|source|level|card|difficulty|notes?|comment|description|example|solution)$/i;
const UNSUPPORTED_RULE = /^(?:fuel|gas|steps?|[xy]step|rotat\w*|gravity|wrap|mirrors?|deflectors?)$/i;

// A spreadsheet may put the whole setting in quotes. A colon is not a setting's in C++'s `::` or a link's `://`.
const KEY_AND_COLON =
  /^(?:"|[-*] )?([A-Za-z\u00c0-\u052f][\w\u00c0-\u052f-]{0,60})(?: (?:[Ss]tate|[Bb]oard|[Pp]osition))? {0,8}(:(?!:|\/\/)|=)/;
/** Settings in forms that the reader does not parse, such as "goal bottom", "**count:** moves" and "sofa,B". */
const MISWRITTEN_SETTINGS = [
  /^(?:count\W+(?:pushes|slides|moves)|floor\W+ice)\W*$/i,
  /^(?:goal|target|exit|doors?)\W+(?:edge\W+)?(?:top|bottom|left|right)\b[\W\d]*(?:$|for )/i,
  /^(?:[Ss]ofa|[Hh]orizontal|[Vv]ertical|[Ll]inked|[Aa]like)(?:\W+[A-Z])+\W*$/,
  /^(?:red|red car|target) ?[:=]\W*\w\W*$/i,
  /^(?:puzzle (?:rush-hour|klotski|tiles|robots|shop)|[Pp]artitions|sofa \w)$/,
];

/** Whether a line that would be left out as a title or a note may really state a rule or a goal. */
export function mayBeRule({ text }: Pick<Span, 'text'>): boolean {
  const content = text.trim().slice(0, 400);
  if (!/[[{(]/.test(content) && listsTiles(content) && roleOf(content) === 'goal') return true;
  // A setting behind "#" or "//" is commented out, so those marks are not skipped.
  const words = content.replace(/^[-*"'`\d. ]*(?:the |const |let |var )?/i, '');
  return MISWRITTEN_SETTINGS.some((pattern) => pattern.test(words));
}

/** The setting that a word names, under its own name or an alias. */
export function asKey(word: string): Key | undefined {
  return KEYS.find((key) => key === word.toLowerCase()) ?? ALIASES.get(word.toLowerCase());
}

export function keyOf(line: Span): Key | undefined {
  return asKey(parseSetting(line)?.key.text ?? '');
}

export function findSections(allLines: Span[]): Sections {
  const lines = detachAnswers(allLines);
  const sections: Sections = { settings: {}, lines: [], notes: [] };
  let current = sections.lines;
  // TopCoder explains each example below its answer, often with more grids. This is the form of the example's own grid.
  let explained: 'array' | 'rows' | undefined;
  for (const line of lines) {
    const setting = parseSetting(line);
    const key = setting && !describesFloor(setting) && asKey(setting.key.text);
    const valueLines = setting && plainValue(setting).text ? [{ ...line, ...setting.value }] : [];
    if (setting && key === 'goal' && takesGrid(setting) && sections.lines.every(isProse)) {
      // Above the start, `goal:` is only a heading. pairs.ts uses it to tell the two grids apart.
      current.push({ ...line, text: 'Goal:' }, ...valueLines);
    } else if (setting && key) {
      if (takesMarks(key) || (key === 'goal' && takesGrid(setting))) setting.lines = current = valueLines;
      addSetting(sections.settings, key, setting);
      const isArray = current.some(({ text }) => text.includes('{') || text.includes('['));
      explained = key === 'returns' && current.length > 0 ? (isArray ? 'array' : 'rows') : undefined;
    } else if ((!setting || /^(?:to|solution)$/i.test(setting.key.text)) && mayBeRule(line)) {
      const message =
        'This could be a setting or a note. Add a colon after its key, as in "goal: top", or put "note:" before it.';
      throw errorAt(trim(line), 'ambiguous', message);
    } else if (setting && !isDeclaration(setting)) {
      const holdsGrid = START_KEY.test(setting.key.text) && !explained;
      if (!holdsGrid && !isNote(setting)) throw unknownSetting(setting.key);
      // The heading may separate a start from its goal, so it keeps its place among the lines.
      if (holdsGrid) current.push({ ...line, text: 'Start:' }, ...valueLines);
      else (valueLines.length > 0 ? sections.notes : current).push(line);
    } else if (line.text.trim() === '%%') {
      if (line !== lines[0] && line !== lines.at(-1)) throw severalPlans(line);
    } else if (explained === 'array') {
      if (/^\s*[{[]\s*["']/.test(line.text)) throw severalPlans(line);
    } else {
      (explained && isProse(line) && line.text.trim().includes(' ') ? sections.notes : current).push(line);
    }
  }
  return sections;
}

/** Whether an unknown `key: value` is a heading or a sentence. Any other is refused, as it may be a misspelt rule. */
function isNote({ key, value }: Setting): boolean {
  if (UNSUPPORTED_RULE.test(key.text)) return false;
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

/** Puts `Returns:` and its number on a line of their own. Copying from a web page may join or split these lines. */
function detachAnswers(lines: Span[]): Span[] {
  const isBareKey = (line?: Span) => /^(?:returns|output):$/i.test(line?.text.trim() ?? '');
  const isAnswer = (line?: Span) => /^-?\d+$/.test(line?.text.trim() ?? '');
  return lines.flatMap((line, index) => {
    if (isBareKey(line) && isAnswer(lines[index + 1]))
      return { ...line, text: line.text + lines[index + 1].text };
    if (isAnswer(line) && isBareKey(lines[index - 1])) return [];
    const at = line.text.search(/(?<=[}\]])\s{0,8}(?:Returns|Output):/);
    return at < 0 || keyOf(line) ? line : [slice(line, 0, at), slice(line, at)];
  });
}

export function unknownSetting(key: Span): Error {
  if (UNSUPPORTED_RULE.test(key.text)) {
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
  const at = lead.indexOf(word);
  const setting = { key: slice(content, at, at + word.length), value: trim(slice(content, lead.length)) };
  const [key, isAlias, { text }] = [asKey(word), ALIASES.has(word.toLowerCase()), setting.value];
  if (mark === ':') return isAlias && key === 'title' && isDeclaration(setting) ? undefined : setting;
  // A program's variable may share a setting's name, as in `puzzle = [...]`.
  if (isAlias) return key === 'goal' && /^(?:[[{("']|\d{4})/.test(text) ? setting : undefined;
  const isData = /[[{(`]|"""/.test(text) || text.length > 32;
  return key && (!isData || ['title', ...GRID_KEYS].includes(key)) ? setting : undefined;
}

/** Whether a type or an array follows the name, as in `plan: list[str] = [`. */
function isDeclaration({ value }: Setting): boolean {
  return /^[[{]|= ?[[{(]/.test(value.text);
}

function takesGrid(goal: Setting): boolean {
  return /^$|[/[{(|_]|\..|\d\W*\d/.test(plainValue(goal).text);
}
