// Joins a drawing, the rules that its format assumes and the settings that override them.
import { bareShop } from '../../games/index.js';
import { COUNTS, EDGES } from '../../model/shop/rules.js';
import { isLabel } from '../../model/shop/labels.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { joined, quote } from '../../model/wording.js';
import type { Draft } from '../format.js';
import { plainValue, readChoice, type Settings } from '../settings.js';
import type { Sheet } from '../sheet.js';
import { errorAt } from '../span.js';
import { readDoor } from './doors.js';
import type { Drawing } from './drawing.js';
import { readLabel, readLabels } from './labels.js';

export type ShopDraft = Draft & { plan: ShopPlan };
type Rules = Omit<ShopPlan, 'kind' | 'grid'>;

export interface Dialect extends Omit<Draft, 'plan' | 'spans' | 'assumptions'> {
  rules: Partial<Rules>;
  /** Each assumed rule in words, after the setting that would override it. */
  words: [keyof Rules, string][];
}

/** Whether the settings go beyond what a grid of another format would come with. */
export function hasOwnRules(settings: Settings): boolean {
  return Object.keys(settings).some((key) => !['title', 'count', 'sofa', 'returns'].includes(key));
}

export function writtenRules({ settings }: Sheet, { goal, gates, alike, labels }: Drawing): Partial<Rules> {
  const rules: Partial<Rules> = { ...(goal && { goal }), ...(gates && { gates }) };
  if (settings.sofa) {
    const symbol = plainValue(settings.sofa);
    rules.sofa = labels.get(symbol.text)?.[0] ?? readLabel(symbol);
  }
  if (settings.count) rules.count = readChoice(settings.count, COUNTS);
  if (settings.goal && !goal) rules.goal = readChoice(settings.goal, EDGES);
  if (settings.horizontal) rules.horizontal = readLabels(settings.horizontal.value);
  if (settings.vertical) rules.vertical = readLabels(settings.vertical.value);
  if (settings.linked) rules.linked = readLabels(settings.linked.value);
  const groups = [...alike, ...(settings.alike?.all ?? []).map(({ value }) => readLabels(value))];
  if (groups.length > 0) rules.alike = groups;
  if (settings.door) {
    const message = 'With doors, the goal is that their pieces leave. Delete "goal:", or the doors.';
    if (settings.goal) throw errorAt(settings.goal.key, 'goal-with-door', message);
    rules.doors = settings.door.all?.map((door) => readDoor(plainValue(door)));
    rules.goal = 'top';
  }
  return rules;
}

export function shopDraft(
  sheet: Sheet,
  drawing: Drawing,
  { rules, words, ...draft }: Dialect,
  written = writtenRules(sheet, drawing),
): ShopDraft {
  return {
    ...draft,
    plan: { ...bareShop(drawing.grid), ...rules, ...written },
    assumptions: [
      ...words.filter(([key]) => !(key in written)).map(([, text]) => text),
      ...symbolsInWords(drawing),
    ],
    spans: drawing.spans,
  };
}

/** Which label each symbol got, so that a list of moves can be followed. */
function symbolsInWords({ labels }: Drawing): string[] {
  return [...labels]
    .filter(([symbol]) => !/^[<^]/.test(symbol))
    .map(([symbol, given]) => `${isLabel(symbol) ? symbol : quote(symbol)} as ${joined(given)}`);
}
