// The first of meaning.ts's rules: a text that names its puzzle. It needs only a third of the reader's code.
import type { Fit } from '../games/game.js';
import { GAMES } from '../games/index.js';
import type { GameName } from '../model/shop/types.js';
import type { Plan } from '../model/types.js';
import { RUSH_HOUR_FORM } from './grid/forms.js';
import { clocks } from './importers/clocks.js';
import { delivery } from './importers/delivery.js';
import type { GridImporter } from './importers/importer.js';
import { klotski } from './importers/klotski.js';
import { robots } from './importers/robots.js';
import { rushHour } from './importers/rush-hour.js';
import { shop } from './importers/shop.js';
import { tiles } from './importers/tiles.js';
import { type Checked, checked } from './interpret.js';
import { attempt, succeeded } from './source/attempt.js';
import { cleanLines } from './source/lines.js';
import { errorAt } from './source/span.js';
import { parseTidy } from './tidy/parse.js';
import type { ParsedText } from './tidy/parsed-text.js';
import { readChoice } from './tidy/settings.js';

export interface Meaning {
  /** One if the text is clear, and several if it is ambiguous. If it is no plan, one with a fault. */
  choices: Checked[];
  /** Every interpretation, chosen or not. */
  all: Checked[];
}

export type PuzzleName = GameName | Plan['kind'];

/** What `puzzle:` may name. */
const NAMED: Record<PuzzleName, GridImporter> = {
  shop,
  'rush-hour': rushHour,
  klotski,
  tiles,
  robots,
  delivery,
  clocks,
};
export const PUZZLE_NAMES = Object.keys(NAMED) as PuzzleName[];

export const isSound = ({ fault }: Checked) => !fault;
export const fitting = (found: Checked[], ...fits: Fit[]) => found.filter(({ fit }) => fits.includes(fit));

export function firstOf(...lists: Checked[][]): Checked[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** `asked` overrides the text's `puzzle:` line. Gives nothing if there is neither. */
export function meaningByName(parsed: ParsedText, asked?: PuzzleName): Meaning | undefined {
  const { puzzle } = parsed.settings;
  const name = asked ?? (puzzle && readChoice(puzzle, PUZZLE_NAMES));
  if (!name) return undefined;
  const importer = name === 'shop' && !asked ? storedShop : NAMED[name];
  return chooseByFit(
    importer(parsed, true).map((found) => checked(found, parsed)),
    parsed,
  );
}

/**
 * The plan that `readPlan` would give, without its `reading`, if the text is tidy, sound and names its puzzle, as a
 * link's usually does. Any other text needs the whole reader.
 */
export function readNamedPlan(text: string): Plan | undefined {
  const found = attempt(() => {
    const tidy = parseTidy(cleanLines(text));
    return (tidy && meaningByName(tidy)?.choices) ?? [];
  });
  if (!succeeded(found) || found.length !== 1 || found[0].fault) return undefined;
  const [{ plan, context }] = found;
  return { ...plan, ...(context.title && { title: context.title }) };
}

/** In plan files of version 1, `puzzle: shop` also stood over a line of Rush Hour, and over tiles with 0 as the blank. */
const storedShop: GridImporter = (parsed) => {
  const { table, settings } = parsed;
  if (table.form === RUSH_HOUR_FORM) return rushHour(parsed, true);
  const hasZero = table.rows.some((row) => row.some(({ text }) => text === '0'));
  const areTiles =
    hasZero &&
    !settings.sofa &&
    !settings.door &&
    GAMES.tiles.fit(table.rows.map((row) => row.map(({ text }) => text))) === 'exact';
  return (areTiles ? tiles : shop)(parsed, true);
};

/** For the results of one importer. */
export function chooseByFit(all: Checked[], parsed: ParsedText): Meaning {
  const best = firstOf(...(['exact', 'ambiguous', 'possible'] as const).map((fit) => fitting(all, fit)));
  if (best.length === 0)
    throw errorAt(
      parsed.exit?.mark ?? parsed.table.rows[0][0],
      'not-a-plan',
      'This grid cannot be the puzzle that is named.',
    );
  return { choices: firstOf(best.filter(isSound), best.slice(0, 1)), all };
}
