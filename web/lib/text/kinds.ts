// Which puzzle a grid belongs to.
import { KINDS } from '../checks/plan-fields.js';
import { GAME_NAMES, GAMES } from '../games/index.js';
import type { Game } from '../games/game.js';
import type { Plan } from '../model/types.js';
import { textsOf } from './grid/table.js';
import { guessKind } from './guess-kind.js';
import { type Key, readChoice, type Setting, type Settings } from './settings.js';
import type { Sheet } from './sheet.js';
import { errorAt } from './span.js';

type Kind = Plan['kind'];

interface Traits {
  /** As in "this does not apply to a shop". */
  name: string;
  /** Its own settings. */
  keys: readonly Key[];
}

const TRAITS: Record<Kind, Traits> = {
  shop: {
    name: 'a shop',
    keys: ['sofa', 'count', 'goal', 'horizontal', 'vertical', 'gates', 'linked', 'alike', 'door'],
  },
  delivery: { name: 'a delivery', keys: [] },
  clocks: { name: 'clocks', keys: ['dials'] },
};
const COMMON_KEYS: readonly Key[] = ['title', 'puzzle', 'returns'];

function puzzleOf({ puzzle }: Settings): string | undefined {
  return puzzle && readChoice(puzzle, [...new Set([...GAME_NAMES, ...KINDS])]);
}

/** The game that `puzzle:` names, unless it is the plain shop. */
export function namedGame(settings: Settings): Game | undefined {
  return Object.values(GAMES).find(({ name }) => name !== 'shop' && name === puzzleOf(settings));
}

/** Throws if a setting does not apply to it. */
export function kindOf({ settings, table, goal }: Sheet): Kind {
  // These settings make sense of a grid that has no A, which the guess would otherwise go by.
  const told = (settings.door ?? settings.sofa ?? goal) ? 'shop' : settings.dials && 'clocks';
  const kind = settings.puzzle
    ? (KINDS.find((name) => name === puzzleOf(settings)) ?? 'shop')
    : (told ?? guessKind(textsOf(table.rows)));
  const { name, keys } = TRAITS[kind];
  for (const [key, setting] of Object.entries(settings) as [Key, Setting][]) {
    if (COMMON_KEYS.includes(key) || keys.includes(key)) continue;
    const advice = settings.puzzle ? '' : ' Delete it, or say with "puzzle:" what the grid is.';
    throw errorAt(setting.key, 'misplaced-setting', `"${key}:" does not apply to ${name}.${advice}`);
  }
  return kind;
}
