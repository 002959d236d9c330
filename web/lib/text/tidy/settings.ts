// The `key: value` lines of a plan.
import { MAX_LABEL_LENGTH, MAX_PIECES, MAX_SHOP_SIDE } from '../../model/limits.js';
import { isLabel } from '../../model/shop/labels.js';
import { LABEL_LISTS } from '../../model/shop/rules.js';
import { oneOf, quote } from '../../model/wording.js';
import { errorAt, matches, type Span, strip } from '../source/span.js';

const COMMON_KEYS = ['title', 'puzzle', 'returns'] as const;
/** The settings that may have a grid below them. */
export const GRID_KEYS = ['goal', 'gates', 'partitions'] as const;
const PIECE_KEYS = ['sofa', ...LABEL_LISTS, 'alike', 'door'] as const;
export const SHOP_KEYS = ['count', 'floor', ...PIECE_KEYS, ...GRID_KEYS] as const;
export const KEYS = [...COMMON_KEYS, ...SHOP_KEYS, 'dials'] as const;
export type Key = (typeof KEYS)[number];

/** The settings that always take a grid of marks. `goal:` takes a grid or an edge. */
export function takesMarks(key: Key): key is 'gates' | 'partitions' {
  return key === 'gates' || key === 'partitions';
}

export interface Setting {
  key: Span;
  value: Span;
  /** The lines of its grid, if it takes one. */
  lines?: Span[];
  /** Every occurrence, for a setting that may be repeated. */
  all?: Setting[];
}

export type Settings = Partial<Record<Key, Setting>>;

/** This is above the limit on pieces, so that a drawing with too many can still be read as a draft. */
const MAX_LISTED = MAX_SHOP_SIDE * MAX_SHOP_SIDE;

export function addSetting(settings: Settings, key: Key, setting: Setting): void {
  if (key === 'alike' || key === 'door') {
    if (plainValue(setting).text || key === 'door')
      (settings[key] ??= { ...setting, all: [] }).all?.push(setting);
    return;
  }
  const earlier = settings[key];
  if (earlier && (setting.lines || earlier.value.text.toLowerCase() !== setting.value.text.toLowerCase())) {
    throw errorAt(setting.key, 'repeated-setting', `"${key}:" is given twice. Keep one.`);
  }
  settings[key] = setting;
}

/** Refuses a setting that is not among a puzzle's own. `puzzle` completes "does not apply to ...". */
export function checkSettings(settings: Settings, own: readonly Key[], puzzle: string): void {
  const isAllowed = (key: Key) => own.includes(key) || COMMON_KEYS.some((common) => common === key);
  const stray = (Object.keys(settings) as Key[]).find((key) => !isAllowed(key));
  if (!stray) return;
  const advice = settings.puzzle ? '' : ' Delete it, or say with "puzzle:" what the grid is.';
  throw errorAt(
    settings[stray]!.key,
    'misplaced-setting',
    `"${stray}:" does not apply to ${puzzle}.${advice}`,
  );
}

/** The value without a spreadsheet's quotes and empty cells. */
export function plainValue(setting: Setting): Span {
  return strip(setting.value, ' \t,;"\'');
}

export function readChoice<Choice extends string>(setting: Setting, choices: readonly Choice[]): Choice {
  const value = plainValue(setting);
  const choice = choices.find((known) => known === value.text.toLowerCase().replace(' ', '-'));
  if (choice) return choice;
  const key = setting.key.text.toLowerCase();
  throw errorAt(value, 'unknown-value', `"${key}:" takes ${oneOf(choices)}, not ${quote(value.text)}.`);
}

export function readLabels(value: Span): string[] {
  const labels = matches(value, /[^\s,;"'[\]]+/g, MAX_LISTED + 1);
  if (labels.length > MAX_LISTED) {
    throw errorAt(labels[MAX_LISTED], 'too-large', `The list is past the limit of ${MAX_PIECES} pieces.`);
  }
  return [...new Set(labels.map(readLabel))];
}

export function readLabel(span: Span): string {
  if (isLabel(span.text)) return span.text.toUpperCase();
  const message = `${quote(span.text)} is no label: a label has one to ${MAX_LABEL_LENGTH} letters or digits.`;
  throw errorAt(span, 'unknown-value', message);
}

/** The number on a `Returns:` line. */
export function expectedAnswer({ returns }: Settings): number | undefined {
  const number = returns && /^-?\d{1,9}(?!\d)/.exec(plainValue(returns).text);
  return number ? Number(number[0]) : undefined;
}
