// Decides which puzzle a text means, by the five rules in docs/plan-format.md. No other code makes that decision.
import type { PlanError } from '../model/plan-error.js';
import { withinFences } from './grid/fences.js';
import { parseFound } from './grid/parse.js';
import { importList } from './import-list.js';
import { clocks } from './importers/clocks.js';
import { delivery } from './importers/delivery.js';
import { klotski } from './importers/klotski.js';
import { rushHour, rushHourRecord } from './importers/rush-hour.js';
import { shop } from './importers/shop.js';
import { letteredTiles, tiles } from './importers/tiles.js';
import { firstNonEmpty, fitting, interpret, type Meaning, valid, validOrFirst } from './interpretation.js';
import { chooseByFit, meaningByName, type PuzzleName } from './named.js';
import { attempt, emptyIfRefused, succeeded } from './source/attempt.js';
import type { Span } from './source/span.js';
import { parseTidy } from './tidy/parse.js';
import type { ParsedText } from './tidy/parsed-text.js';

/** The grids that these recognise cannot be shops. Only the first importer that recognises a grid is used. */
const NEVER_SHOPS = [delivery, clocks, tiles, rushHourRecord];
const MAYBE_SHOPS = [rushHour, klotski, letteredTiles];
/** These settings suit every game, so they do not say which game a grid is. */
const NEUTRAL_KEYS = ['title', 'count', 'sofa', 'returns'];

/** `asked` overrides the text's `puzzle:` line. Throws if the text does not give even an invalid plan. */
export function meaningOf(lines: Span[], asked?: PuzzleName): Meaning {
  // Comments at the end are never rows, whatever their width. The page keeps a user's notes there.
  const end = lines.findLastIndex(({ text }) => !/^\s*\/\/ /.test(text)) + 1 || lines.length;
  const { inside, outside } = withinFences(lines.slice(0, end));
  const meaning = meaningOfLines(inside, asked);
  for (const { notes } of new Set(meaning.all.map(({ context }) => context)))
    notes.push(...outside, ...lines.slice(end));
  return meaning;
}

function meaningOfLines(lines: Span[], asked?: PuzzleName): Meaning {
  const tidy = parseTidy(lines);
  if (tidy?.settings.puzzle) return meaningOfCells(tidy, asked);
  const plain = tidy && attempt(() => meaningOfCells(tidy, asked));
  if (plain && succeeded(plain) && !plain.choices[0].error) return plain;
  const listed = importList(lines);
  if (listed) return { choices: validOrFirst(listed), all: listed };
  return chooseVariants(parseFound(lines).map((parsed) => attempt(() => meaningOfCells(parsed, asked))));
}

function meaningOfCells(parsed: ParsedText, asked?: PuzzleName): Meaning {
  const { settings, goal, exit } = parsed;
  // Rule 1: a name settles it.
  const named = meaningByName(parsed, asked);
  if (named) return named;
  // Rules 3 and 4 come first for the grids that rules 1 and 2 could not make shops of.
  for (const importer of NEVER_SHOPS) {
    const found = interpret(importer, parsed);
    if (found.length > 0) return chooseByFit(found, parsed);
  }

  const asShop = attempt(() => interpret(shop, parsed));
  const shops = succeeded(asShop) ? asShop : [];
  const validShops = valid(fitting(shops, 'exact', 'possible'));
  // Rule 1: written rules settle it too, if they make a valid shop.
  const hasRules = goal || Object.keys(settings).some((key) => !NEUTRAL_KEYS.includes(key));
  if (hasRules && !exit && validShops.length > 0) return { choices: validShops, all: shops };
  // Rule 2: a valid FurnitureRobbery input is a shop.
  if (fitting(validShops, 'exact').length > 0) return { choices: validShops, all: shops };

  const games = MAYBE_SHOPS.flatMap((importer) => emptyIfRefused(() => interpret(importer, parsed)));
  const doubtful = valid(fitting(games, 'ambiguous'));
  const choices = firstNonEmpty(
    // Rule 3: a grid that fits a game is that game. If it fits but for a typo, the typo is reported.
    validOrFirst(fitting(games, 'exact')),
    doubtful.length > 0 ? [...doubtful, ...validShops] : [],
    // Rule 5: any other grid is a shop, with one choice for each guess that works.
    validShops,
    valid(fitting(games, 'possible')).slice(0, 1),
    shops.slice(0, 1),
  );
  if (choices.length === 0 && !succeeded(asShop)) throw asShop;
  return { choices, all: [...games, ...shops] };
}

/** Chooses among several ways to find the cells. A game that fits beats a shop, and ways that tie are all choices. */
function chooseVariants(outcomes: (Meaning | PlanError)[]): Meaning {
  const meanings = outcomes.filter(succeeded);
  const choices = meanings.flatMap((meaning) => meaning.choices);
  const usual = choices.filter(({ context }) => !context.variant.isFallback);
  const best = firstNonEmpty(valid(usual), valid(choices));
  if (best.length === 0 && !succeeded(outcomes[0])) throw outcomes[0];
  const games = fitting(best, 'exact').filter(({ name }) => !name.startsWith('shop'));
  return {
    choices: firstNonEmpty(games, best, choices.slice(0, 1)),
    all: meanings.flatMap(({ all }) => all),
  };
}
