// Decides which puzzle a text means, by the five rules in docs/plan-format.md. Nothing else in the product does.
import type { PlanError } from '../model/plan-error.js';
import { unfence, unquoteWhole } from './grid/fences.js';
import { parseFound } from './grid/parse.js';
import { keyOf } from './grid/sections.js';
import { importList } from './import-list.js';
import { clocks } from './importers/clocks.js';
import { delivery } from './importers/delivery.js';
import type { GridImporter } from './importers/importer.js';
import { klotski } from './importers/klotski.js';
import { rushHour, rushHourRecord } from './importers/rush-hour.js';
import { shop } from './importers/shop.js';
import { letteredTiles, tiles } from './importers/tiles.js';
import { checked } from './interpret.js';
import {
  chooseByFit,
  firstOf,
  fitting,
  isSound,
  type Meaning,
  meaningByName,
  type PuzzleName,
} from './named.js';
import { attempt, succeeded } from './source/attempt.js';
import type { TextLine } from './source/lines.js';
import { parseTidy } from './tidy/parse.js';
import type { ParsedText } from './tidy/parsed-text.js';

/** These grids cannot be shops. The first importer to own one has it alone. */
const UNMISTAKABLE = [delivery, clocks, tiles, rushHourRecord];
/** These could be shops too. */
const SHOP_LIKE = [rushHour, klotski, letteredTiles];
/** Settings that go with a grid of any game, and so do not say which it is. */
const NEUTRAL_KEYS = ['title', 'count', 'sofa', 'returns'];

const COMMENT_LINE = /^\s*\/\/ /;

/** `named` overrides the text's `puzzle:` line. Throws if the text cannot even be spelt out as a plan. */
export function meaningOf(lines: TextLine[], named?: PuzzleName): Meaning {
  // Comments at the end are never rows, whatever their width. The page keeps a user's notes there.
  const end = lines.findLastIndex(({ text }) => !COMMENT_LINE.test(text)) + 1 || lines.length;
  const meaning = meaningOfLines(lines.slice(0, end), named);
  for (const context of new Set(meaning.all.map((found) => found.context)))
    context.notes.push(...lines.slice(end));
  return meaning;
}

function meaningOfLines(lines: TextLine[], named?: PuzzleName): Meaning {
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
  const run = (importer: GridImporter) => importer(parsed, false).map((found) => checked(found, parsed));

  // Rule 1: a name settles it.
  const named = meaningByName(parsed, asked);
  if (named) return named;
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
