// Reads a text that names its puzzle. This needs only a third of the reader's code, so it can be loaded by itself.
import { GAMES } from '../games/index.js';
import type { Plan } from '../model/types.js';
import { clocks } from './importers/clocks.js';
import { delivery } from './importers/delivery.js';
import type { GridImporter } from './importers/importer.js';
import { klotski } from './importers/klotski.js';
import { robots } from './importers/robots.js';
import { rushHour } from './importers/rush-hour.js';
import { shop } from './importers/shop.js';
import { tiles } from './importers/tiles.js';
import {
  firstNonEmpty,
  fitting,
  interpret,
  type Interpretation,
  type Meaning,
  validOrFirst,
} from './interpretation.js';
import { emptyIfRefused } from './source/attempt.js';
import { cleanLines } from './source/lines.js';
import { errorAt, textsOf } from './source/span.js';
import { parseTidy } from './tidy/parse.js';
import { type ParsedText, RUSH_HOUR_FORM } from './tidy/parsed-text.js';
import { readChoice } from './tidy/settings.js';

const IMPORTERS = { shop, 'rush-hour': rushHour, klotski, tiles, robots, delivery, clocks };
export type PuzzleName = keyof typeof IMPORTERS;
export const PUZZLE_NAMES = Object.keys(IMPORTERS) as PuzzleName[];

/** `asked` overrides the text's `puzzle:` line. Returns nothing if there is neither. */
export function meaningByName(parsed: ParsedText, asked?: PuzzleName): Meaning | undefined {
  const { puzzle } = parsed.settings;
  const name = asked ?? (puzzle && readChoice(puzzle, PUZZLE_NAMES));
  if (!name) return undefined;
  return chooseByFit(
    interpret(name === 'shop' && !asked ? storedShop : IMPORTERS[name], parsed, true),
    parsed,
  );
}

/**
 * Returns the same plan as `readPlan`, but without its `reading`, if the text is tidy, valid and names its puzzle.
 * A link's text usually is. For any other text it returns nothing, and the whole reader is needed.
 */
export function readNamedPlan(text: string): Plan | undefined {
  const choices = emptyIfRefused(() => {
    const tidy = parseTidy(cleanLines(text));
    return (tidy && meaningByName(tidy)?.choices) ?? [];
  });
  if (choices.length !== 1 || choices[0].error) return undefined;
  const [{ plan, context }] = choices;
  return { ...plan, ...(context.title && { title: context.title }) };
}

/** In plan files of version 1, `puzzle: shop` may also stand above a line of Rush Hour, or tiles with 0 as the blank. */
const storedShop: GridImporter = (parsed) => {
  const { table, settings } = parsed;
  if (table.form === RUSH_HOUR_FORM) return rushHour(parsed, true);
  const grid = table.rows.map(textsOf);
  const mayBeTiles = grid.some((row) => row.includes('0')) && !settings.sofa && !settings.door;
  return (mayBeTiles && GAMES.tiles.fit(grid) === 'exact' ? tiles : shop)(parsed, true);
};

/** Chooses among the results of one importer. */
export function chooseByFit(all: Interpretation[], { exit, table }: ParsedText): Meaning {
  const best = firstNonEmpty(fitting(all, 'exact'), fitting(all, 'ambiguous'), fitting(all, 'possible'));
  if (best.length > 0) return { choices: validOrFirst(best), all };
  throw errorAt(
    exit?.mark ?? table.rows[0][0],
    'not-a-plan',
    'This grid cannot be the puzzle that is named.',
  );
}
