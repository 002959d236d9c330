// The second step of reading: `key: value` lines are told from the lines of the grids.
import { oneOf, quote } from '../model/wording.js';
import { type Line, partOfLine } from './clean.js';
import { errorAt, slice, type Span, strip, trim } from './span.js';

const KEYS = [
  'title',
  'puzzle',
  'sofa',
  'count',
  'goal',
  'horizontal',
  'vertical',
  'gates',
  'linked',
  'alike',
  'door',
  'dials',
  'returns',
] as const;

export type Key = (typeof KEYS)[number];

export interface Setting {
  key: Span;
  value: Span;
  /** The lines of its grid, if it takes one. */
  lines?: Line[];
  /** Each time that it was written, if it may be repeated. */
  all?: Setting[];
}

export type Settings = Partial<Record<Key, Setting>>;

export interface Sections {
  settings: Settings;
  /** The lines of the main grid, with whatever heading they have. */
  lines: Line[];
  /** Lines that are neither. */
  notes: Line[];
}

/** What other programs call them. */
const SYNONYMS = new Map<string, Key>([
  ['name', 'title'],
  ...['answer', 'output', 'expected'].map((word) => [word, 'returns'] as const),
  ...['target', 'end', 'final', 'finish'].map((word) => [word, 'goal'] as const),
]);
/** Keys whose value is the grid. */
const GRID_KEY = /^(?:input|start|initial|state|board|grid|plan|layout|tiles)$/i;
/** Keys that say something about a puzzle, and can change nothing in it. */
const DESCRIPTIVE_KEY =
  /^(?:id|author|by|from|to|subject|date|source|level|card|difficulty|notes?|comment|description|example|solution)$/i;
const LACKING_RULE = /^(?:fuel|gas|steps?|[xy]step|rotat\w*|gravity|wrap)$/i;

// A spreadsheet may put the whole setting in quotes. Two colons are C++, and two slashes an address.
const KEY_AND_COLON =
  /^(?:"|[-*] )?([A-Za-z\u00c0-\u052f][\w\u00c0-\u052f-]{0,60})(?: (?:[Ss]tate|[Bb]oard|[Pp]osition))? {0,8}(:(?!:|\/\/)|=)/;
/** Without its colon a setting would pass for a title. */
const LACKS_COLON = /^(?:count (?:pushes|slides|moves)|goal (?:top|bottom|left|right)|sofa \w)$/;
const PADDING = ' \t,;"\'';

export function asKey(word: string): Key | undefined {
  return KEYS.find((key) => key === word.toLowerCase()) ?? SYNONYMS.get(word.toLowerCase());
}

/** Whether a key of this name changes the puzzle. */
export function isSettingKey(word: string): boolean {
  return KEYS.some((key) => key === word.toLowerCase() && key !== 'title' && key !== 'returns');
}

export function isDescriptive(word: string): boolean {
  return DESCRIPTIVE_KEY.test(word);
}

export function keyOf(line: Span): Key | undefined {
  return asKey(parseSetting(line)?.key.text ?? '');
}

export function isKnownSetting(line: Span): boolean {
  return keyOf(line) !== undefined;
}

export function findSections(allLines: Line[]): Sections {
  const lines = detachAnswers(allLines);
  const sections: Sections = { settings: {}, lines: [], notes: [] };
  let current = sections.lines;
  // TopCoder explains each example below its answer, often with more grids.
  let explained: 'array' | 'rows' | undefined;
  for (const line of lines) {
    const setting = parseSetting(line);
    const key = setting && asKey(setting.key.text);
    if (setting && key) {
      if (takesGrid(key, setting)) {
        if (sections.lines.length === 0) {
          throw errorAt(
            setting.key,
            'misplaced-setting',
            `"${key}:" and its grid must come after the shop's own grid.`,
          );
        }
        setting.lines = current = plainValue(setting).text ? [{ ...line, ...setting.value }] : [];
      }
      addSetting(sections.settings, key, setting);
      const isAnswer = key === 'returns' && current.length > 0;
      explained = isAnswer ? (current.some(({ text }) => /[{[]/.test(text)) ? 'array' : 'rows') : undefined;
    } else if (setting && GRID_KEY.test(setting.key.text) && !isDeclaration(setting) && !explained) {
      if (setting.value.text) current.push({ ...line, ...setting.value });
      else sections.notes.push(line);
    } else if (setting && !isDeclaration(setting)) {
      if (!isNote(setting)) throw unknownSetting(setting.key);
      // A heading may part a start from its goal, so it stays in its place.
      (setting.value.text ? sections.notes : current).push(line);
    } else if (line.text.trim() === '%%') {
      if (line !== lines[0] && line !== lines.at(-1)) throw severalPlans(line);
    } else if (LACKS_COLON.test(line.text.trim())) {
      throw errorAt(
        trim(line),
        'ambiguous',
        'This could be a setting or a title. Add a colon after its first word, or "title:" before it.',
      );
    } else if (explained === 'array') {
      if (/^\s*[{[]\s*["']/.test(line.text)) throw severalPlans(line);
    } else {
      (explained && /\p{Ll}{3}.* /u.test(line.text.slice(0, 200)) ? sections.notes : current).push(line);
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
  return value.text === '' || isDescriptive(key.text) || (isSentence && !namesRule);
}

/** Gives `Returns:` a line of its own, with its number, where a web page's copy has joined or parted them. */
function detachAnswers(lines: Line[]): Line[] {
  const isBareKey = (line?: Line) => /^(?:returns|output):$/i.test(line?.text.trim() ?? '');
  const isNumber = (line?: Line) => /^-?\d+$/.test(line?.text.trim() ?? '');
  return lines.flatMap((line, index) => {
    if (isBareKey(line) && isNumber(lines[index + 1]))
      return { ...line, text: line.text + lines[index + 1].text };
    if (isNumber(line) && isBareKey(lines[index - 1])) return [];
    const at = line.text.search(/(?<=[}\]])\s{0,8}(?:Returns|Output):/);
    if (at < 0 || isKnownSetting(line)) return line;
    return [partOfLine(line, 0, at), partOfLine(line, at)];
  });
}

export function addSetting(settings: Settings, key: Key, setting: Setting): void {
  const earlier = settings[key];
  if (key === 'alike' || key === 'door') {
    if (plainValue(setting).text || key === 'door')
      (settings[key] ??= { ...setting, all: [] }).all?.push(setting);
    return;
  }
  if (earlier && (setting.lines || earlier.value.text.toLowerCase() !== setting.value.text.toLowerCase())) {
    throw errorAt(setting.key, 'repeated-setting', `"${key}:" is given twice. Keep one.`);
  }
  settings[key] = setting;
}

/** The value without a spreadsheet's quotes and empty cells. */
export function plainValue(setting: Setting): Span {
  return strip(setting.value, PADDING);
}

export function readChoice<Choice extends string>(setting: Setting, choices: readonly Choice[]): Choice {
  const value = plainValue(setting);
  const choice = choices.find((known) => known === value.text.toLowerCase());
  if (choice) return choice;
  const key = setting.key.text.toLowerCase();
  throw errorAt(value, 'unknown-value', `"${key}:" takes ${oneOf(choices)}, not ${quote(value.text)}.`);
}

export function unknownSetting(key: Span): Error {
  if (LACKING_RULE.test(key.text))
    return errorAt(
      key,
      'unsupported-rule',
      `${quote(key.text)} is a rule that Sofa Heist lacks. Delete it to solve the plan without.`,
    );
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
  const key = slice(content, lead.indexOf(word), lead.indexOf(word) + word.length);
  const value = trim(slice(content, lead.length));
  // A program's variable may share a setting's name, as in `puzzle = [...]`.
  const isVariable =
    !['goal', 'gates', 'title'].includes(asKey(word) ?? '') &&
    (/[[{(]|"""|`/.test(value.text) || value.text.length > 32);
  if (mark === '=' && (!asKey(word) || isVariable)) return undefined;
  // Another program's word for a setting is one only with a value that suits it.
  const synonym = SYNONYMS.get(word.toLowerCase());
  const isCode = mark === '=' && !(synonym === 'goal' && /^(?:[[{("']|\d{4})/.test(value.text));
  if (synonym && (isCode || (synonym === 'title' && /^[[{]/.test(value.text)))) return undefined;
  return { key, value };
}

/** A name with a type or an array after it, as in `plan: list[str] = [`. */
function isDeclaration({ value }: Setting): boolean {
  return /^[[{]|= ?[[{(]/.test(value.text);
}

function takesGrid(key: Key, setting: Setting): boolean {
  const { text } = plainValue(setting);
  return key === 'gates' || (key === 'goal' && (text === '' || /[/[{(|_]|\..|\d\W*\d/.test(text)));
}
