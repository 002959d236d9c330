// Builds a plan from a drawing, the rules that its game implies, and the settings that override them.
import { GOAL_WITH_DOOR } from '../../checks/door-faults.js';
import type { Game } from '../../games/game.js';
import { planOfGame } from '../../games/index.js';
import { isLabel } from '../../model/shop/labels.js';
import { COUNTS, EDGES, LABEL_LISTS } from '../../model/shop/rules.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { joined, quote } from '../../model/wording.js';
import { errorAt } from '../source/span.js';
import { readDoor } from '../tidy/doors.js';
import type { ParsedText } from '../tidy/parsed-text.js';
import { checkSettings, plainValue, readChoice, readLabel, readLabels, SHOP_KEYS } from '../tidy/settings.js';
import type { DrawnPieces } from './drawing.js';
import type { ImportedPlan } from './importer.js';

/** The rules that the text spells out. */
export function writtenRules(
  { settings }: ParsedText,
  { goal, gates, partitions, alike, labels }: DrawnPieces,
): Partial<ShopPlan> {
  checkSettings(settings, SHOP_KEYS, 'a shop');
  const rules: Partial<ShopPlan> = { ...(goal && { goal }), ...(gates && { gates }) };
  if (settings.sofa) {
    const symbol = plainValue(settings.sofa);
    rules.sofa = labels.get(symbol.text)?.[0] ?? readLabel(symbol);
  }
  if (partitions?.length) rules.partitions = partitions;
  if (settings.floor)
    rules.floor = readChoice(settings.floor, ['ice', 'plain']) === 'ice' ? 'ice' : undefined;
  if (rules.floor) rules.count = 'slides';
  if (settings.count) rules.count = readChoice(settings.count, COUNTS);
  if (settings.goal && !goal) rules.goal = readChoice(settings.goal, EDGES);
  for (const key of LABEL_LISTS) if (settings[key]) rules[key] = readLabels(settings[key].value);
  const groups = [...alike, ...(settings.alike?.all ?? []).map(({ value }) => readLabels(value))];
  if (groups.length > 0) rules.alike = groups;
  if (settings.door) {
    if (settings.goal) throw errorAt(settings.goal.key, GOAL_WITH_DOOR.code, GOAL_WITH_DOOR.message);
    rules.doors = settings.door.all?.map((door) => readDoor(plainValue(door)));
    rules.goal = 'top';
  }
  return rules;
}

/** What the text shows without a setting, such as an arrow at the exit or the order of tiles. */
interface Shown {
  sofa?: string;
  goal?: ShopPlan['goal'];
}

/** `describeGoal` puts the goal into words, for when it was not written. */
export function gamePlan(
  game: Game,
  parsed: ParsedText,
  drawing: DrawnPieces,
  describeGoal: (plan: ShopPlan) => string,
  { sofa, goal }: Shown = {},
): Omit<ImportedPlan, 'fit'> & { plan: ShopPlan } {
  const written = writtenRules(parsed, drawing);
  const implied = planOfGame(game, drawing.grid, written.sofa ?? sofa);
  const plan = {
    ...implied,
    ...(goal && { goal }),
    horizontal: implied.horizontal.filter((label) => !written.vertical?.includes(label)),
    vertical: implied.vertical.filter((label) => !written.horizontal?.includes(label)),
    ...written,
  };
  if (!plan.floor) delete plan.floor;
  const rails = [...implied.horizontal, ...implied.vertical];
  const freed = rails.filter((label) => !plan.horizontal.includes(label) && !plan.vertical.includes(label));
  const onFreed = `The written rails replace the assumed ones, which leaves ${freed.join(' ')} free to move any way.`;
  const isDrawn = Array.isArray(written.goal);
  return {
    plan,
    name: game.name,
    form: game.name === 'shop' ? parsed.table.form : game.title,
    summary: `${game.title}: ${plan.doors ? 'out through the doors' : isDrawn ? 'to the goal as drawn' : describeGoal(plan)}`,
    assumptions: [
      ...(rails.length > 0 && !(written.horizontal && written.vertical) ? ['vehicles on rails'] : []),
      ...(written.goal ? [] : [describeGoal(plan)]),
      ...(plan.floor && !written.floor ? ['on ice'] : []),
      ...(written.count ? [] : [`counted in ${plan.count}`]),
      ...symbolsInWords(drawing),
    ],
    remarks: freed.length > 0 ? [onFreed] : [],
    spans: drawing.spans,
  };
}

/** Says which labels each symbol got, so that the user can follow a move list. */
function symbolsInWords({ labels }: DrawnPieces): string[] {
  return [...labels]
    .filter(([symbol]) => !'<^'.includes(symbol[0]))
    .map(([symbol, given]) => `${isLabel(symbol) ? symbol : quote(symbol)} as ${joined(given)}`);
}
