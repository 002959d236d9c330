// Decides which puzzle a text means, by the five rules in docs/plan-format.md. Nothing else in the product does.
import type { Fit } from '../games/game.js';
import { GAMES } from '../games/index.js';
import type { PlanError } from '../model/plan-error.js';
import type { GameName } from '../model/shop/types.js';
import type { Plan } from '../model/types.js';
import { unfence, unquoteWhole } from './grid/fences.js';
import { RUSH_HOUR_FORM } from './grid/one-line.js';
import { parseFound } from './grid/parse.js';
import { keyOf } from './grid/sections.js';
import { clocks } from './importers/clocks.js';
import { delivery } from './importers/delivery.js';
import type { GridImporter } from './importers/importer.js';
import { klotski } from './importers/klotski.js';
import { robots } from './importers/robots.js';
import { rushHour, rushHourRecord } from './importers/rush-hour.js';
import { shop } from './importers/shop.js';
import { letteredTiles, tiles } from './importers/tiles.js';
import { type Checked, checked, importList } from './interpret.js';
import { attempt, succeeded } from './source/attempt.js';
import type { TextLine } from './source/lines.js';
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
/** These grids cannot be shops. The first importer to own one has it alone. */
const UNMISTAKABLE = [delivery, clocks, tiles, rushHourRecord];
/** These could be shops too. */
const SHOP_LIKE = [rushHour, klotski, letteredTiles];
/** Settings that go with a grid of any game, and so do not say which it is. */
const NEUTRAL_KEYS = ['title', 'count', 'sofa', 'returns'];

const isSound = ({ fault }: Checked) => !fault;
const fitting = (found: Checked[], ...fits: Fit[]) => found.filter(({ fit }) => fits.includes(fit));

/** `named` overrides the text's `puzzle:` line. Throws if the text cannot even be spelt out as a plan. */
export function meaningOf(lines: TextLine[], named?: PuzzleName): Meaning {
  const tidy = parseTidy(lines);
  if (tidy?.settings.puzzle) return meaningOfCells(tidy, named);
  const plain = tidy && attempt(() => meaningOfCells(tidy, named));
  if (plain && succeeded(plain) && plain.choices.every(isSound)) return plain;

  const { inside, talk } = withoutTalk(lines);
  const listed = importList(inside);
  const meaning = listed
    ? { choices: firstOf(listed.filter(isSound), listed.slice(0, 1)), all: listed }
    : amongVariants(parseFound(inside).map((parsed) => attempt(() => meaningOfCells(parsed, named))));
  for (const context of new Set(meaning.all.map((found) => found.context))) context.notes.unshift(...talk);
  return meaning;
}

function meaningOfCells(parsed: ParsedText, asked?: PuzzleName): Meaning {
  const { settings, goal, exit } = parsed;
  const run = (importer: GridImporter, isNamed = false) =>
    importer(parsed, isNamed).map((found) => checked(found, parsed));

  // Rule 1: a name settles it.
  const named = asked ?? (settings.puzzle && readChoice(settings.puzzle, PUZZLE_NAMES));
  if (named) return chooseByFit(run(named === 'shop' && !asked ? storedShop : NAMED[named], true), parsed);
  // Rules 3 and 4, for the grids that rules 1 and 2 cannot make shops of.
  for (const importer of UNMISTAKABLE) {
    const found = run(importer);
    if (found.length > 0) return chooseByFit(found, parsed);
  }

  const asShop = attempt(() => run(shop));
  const shops = succeeded(asShop) ? asShop : [];
  const soundShops = fitting(shops, 'exact', 'possible').filter(isSound);
  // Rule 1: so do written rules, if they make a shop.
  const hasRules = goal || Object.keys(settings).some((key) => !NEUTRAL_KEYS.includes(key));
  if (hasRules && !exit && soundShops.length > 0) return { choices: soundShops, all: shops };
  // Rule 2: a valid FurnitureRobbery input.
  if (fitting(soundShops, 'exact').length > 0) return { choices: soundShops, all: shops };

  const games = SHOP_LIKE.map((importer) => attempt(() => run(importer)))
    .filter(succeeded)
    .flat();
  const doubtful = fitting(games, 'ambiguous').filter(isSound);
  const choices = firstOf(
    // Rule 3: a game that fits. If it has a slip, that is reported.
    fitting(games, 'exact').filter(isSound),
    fitting(games, 'exact').slice(0, 1),
    doubtful.length > 0 ? [...doubtful, ...soundShops] : [],
    // Rule 5: a shop, in each way that works.
    soundShops,
    fitting(games, 'possible').filter(isSound).slice(0, 1),
    shops.slice(0, 1),
  );
  if (choices.length === 0 && !succeeded(asShop)) throw asShop;
  return { choices, all: [...games, ...shops] };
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
function chooseByFit(all: Checked[], parsed: ParsedText): Meaning {
  const best = firstOf(...(['exact', 'ambiguous', 'possible'] as const).map((fit) => fitting(all, fit)));
  if (best.length === 0)
    throw errorAt(
      parsed.exit?.mark ?? parsed.table.rows[0][0],
      'not-a-plan',
      'This grid cannot be the puzzle that is named.',
    );
  return { choices: firstOf(best.filter(isSound), best.slice(0, 1)), all };
}

/** Where the cells can be found in several ways, a game again comes before a shop, and equals are ambiguous. */
function amongVariants(outcomes: (Meaning | PlanError)[]): Meaning {
  const meanings = outcomes.filter(succeeded);
  const choices = meanings.flatMap((meaning) => meaning.choices);
  const [usual, fallbacks] = [false, true].map((wanted) =>
    choices.filter(({ context }) => Boolean(context.variant.isFallback) === wanted),
  );
  const sound = firstOf(usual.filter(isSound), fallbacks.filter(isSound));
  if (sound.length === 0 && !succeeded(outcomes[0])) throw outcomes[0];
  const games = sound.filter(({ name, fit }) => fit === 'exact' && !name.startsWith('shop'));
  return { choices: firstOf(games, sound, choices.slice(0, 1)), all: meanings.flatMap(({ all }) => all) };
}

function firstOf(...lists: Checked[][]): Checked[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** Parts what lies in code fences from the conversation around it. */
function withoutTalk(lines: TextLine[]): { inside: TextLine[]; talk: TextLine[] } {
  // In JSON a backtick is only a character of a title.
  const isJson = /^\s*\{\s*"\w+":/.test(
    lines
      .slice(0, 2)
      .map(({ text }) => text)
      .join(''),
  );
  const inside = isJson ? lines : unquoteWhole(unfence(lines, (line) => keyOf(line) !== undefined));
  const kept = new Set(inside.map(({ line }) => line));
  return { inside, talk: lines.filter(({ line, text }) => !kept.has(line) && !/```|~~~|"""|'''/.test(text)) };
}
