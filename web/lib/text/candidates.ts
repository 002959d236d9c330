// Asks every format about every way to find the grid, and checks what they give.
import { findFault } from '../checks/check-plan.js';
import type { Fault } from '../model/fault.js';
import { GRID_LIMITS, MAX_PLAN_LINES } from '../model/limits.js';
import type { PlanError } from '../model/plan-error.js';
import { COUNTS } from '../model/shop/rules.js';
import { attempt, succeeded } from './attempt.js';
import { cleanLines, type Line, without } from './clean.js';
import { unfence, unquoteWhole } from './fences.js';
import { type Draft, LIKELIHOOD } from './format.js';
import { GRID_FORMATS, LIST_FORMATS } from './formats/index.js';
import { asGame, shop } from './formats/shop.js';
import { asTitle } from './grid/block.js';
import { isLoneRecord } from './grid/tidy.js';
import { LESS_LIKELY, MORE_LIKELY, ONLY_WAY, type Way } from './grid/way.js';
import { kindOf, namedGame } from './kinds.js';
import { findSections, isKnownSetting, type Key, keyOf, readChoice, type Settings } from './settings.js';
import { readSheets, type Sheet, titleOf } from './sheet.js';
import { hasOwnRules } from './shop/draft.js';
import { fitsShop } from './shop/drawing.js';
import { errorAt, type Span, trim } from './span.js';

/** A draft, with what the text around it says. */
export interface Candidate extends Draft {
  way: Way;
  settings: Settings;
  title?: string;
  notes: Span[];
  /** Why it is no plan. */
  fault?: PlanError;
}

export interface Findings {
  candidates: Candidate[];
  /** What to say if none of them is sound. */
  refusal?: PlanError;
}

/** The settings that a text of any format may have. */
const COMMON_KEYS: (Key | undefined)[] = ['title', 'count', 'returns'];
const IN_EVERY_LIST = /[\p{N},;{]/u;

/** Readings that are given only on request may be left out, unless `isRequested`. */
export function findCandidates(text: string, isRequested = false): Findings {
  const cleaned = cleanLines(text, { lines: MAX_PLAN_LINES, reason: GRID_LIMITS });
  // In JSON a backtick is only a character of a title.
  const lines = /^\s*\{\s*"\w+":/.test(text) ? cleaned : unquoteWhole(unfence(cleaned, isKnownSetting));
  const kept = new Set(lines.map(({ line }) => line));
  const talk = cleaned.filter(({ line, text: words }) => !kept.has(line) && !/```|~~~|"""|'''/.test(words));

  const mayBeList = IN_EVERY_LIST.test(text) && !isLoneRecord(lines);
  const listed = mayBeList ? attempt(() => readList(lines)) : undefined;
  const findings = listed && succeeded(listed) ? listed : attempt(() => readGrids(lines, isRequested));
  // Rows of numbers and letters may only look like a faulty list.
  const isSoundGrid =
    succeeded(findings) && findings.candidates.some(({ fault, isLiteral }) => isLiteral && !fault);
  if (listed && !succeeded(listed) && !isSoundGrid) throw listed;
  if (!succeeded(findings)) throw findings;
  for (const candidate of findings.candidates) candidate.notes = [...talk, ...candidate.notes];
  return findings;
}

function readList(lines: Line[]): Findings | undefined {
  const common = new Set(lines.filter((line) => COMMON_KEYS.includes(keyOf(line))));
  const rest = without(lines, (line) => common.has(line));
  for (const format of rest.length > 0 ? LIST_FORMATS : []) {
    const { drafts, notes = [], refusal } = format(rest) ?? {};
    if (refusal) return { candidates: [], refusal };
    if (!drafts) continue;
    const stray = notes.find(isKnownSetting);
    if (stray) {
      const message = `This setting does not apply to a list of pieces, which takes only "title:", "count:" and "Returns:".`;
      throw errorAt(trim(stray), 'misplaced-setting', message);
    }
    const { settings } = findSections([...common]);
    const heading = notes.find((note) => note === rest[0] && !settings.title && asTitle(note));
    const candidates = drafts.map((draft) => {
      if (settings.count && draft.plan.kind === 'shop') {
        draft.plan.count = readChoice(settings.count, COUNTS);
        draft.assumptions = draft.assumptions.filter((words) => !words.startsWith('counted in'));
      }
      const title = titleOf(settings, '', heading && asTitle(heading));
      return checked(draft, {
        way: ONLY_WAY,
        settings,
        title,
        notes: notes.filter((note) => note !== heading),
      });
    });
    return { candidates, refusal: candidates[0].fault };
  }
  return undefined;
}

function readGrids(lines: Line[], isRequested: boolean): Findings {
  const sheets = readSheets(lines);
  // Guessing at a tidy plan would take as long as solving a small one.
  const settle = (sheet: Sheet, way: Way) => {
    if (isRequested || sheets.length > 1 || !isExplicit(sheet.settings)) return undefined;
    const findings = interpret({ ...sheet, atFaceValue: true }, way);
    return findings.isSettled ? findings : undefined;
  };
  const ways = sheets.map(({ way, sheet }) => {
    const findings = succeeded(sheet) ? attempt(() => settle(sheet, way) ?? interpret(sheet, way)) : sheet;
    const { candidates = [], refusal } = succeeded(findings) ? findings : { refusal: findings };
    return { candidates, refusal, blame: blameOf(way, succeeded(sheet)) };
  });
  return {
    candidates: ways.flatMap(({ candidates }) => candidates),
    refusal: ways.toSorted((first, second) => second.blame - first.blame).find(({ refusal }) => refusal)
      ?.refusal,
  };
}

/** Where no way gives a plan, the refusal is that of the likeliest way that found a table. */
function blameOf({ isLiteral, isLastResort, likelihood }: Way, hasTable: boolean): number {
  const isFarFetched = isLastResort && likelihood < 1;
  return (hasTable && !isFarFetched ? 10 : 0) + likelihood + (isLiteral ? MORE_LIKELY - LESS_LIKELY : 0);
}

/** A text that names its puzzle or spells out its rules means just that. */
function isExplicit(settings: Settings): boolean {
  return settings.puzzle !== undefined || hasOwnRules(settings);
}

function interpret(sheet: Sheet, way: Way): Findings & { isSettled: boolean } {
  const { settings, title, notes, table } = sheet;
  const candidates: Candidate[] = [];
  let owner: Candidate | PlanError | undefined;
  const [kind, game] = [kindOf(sheet), namedGame(settings)];
  for (const format of game ? [asGame(game)] : GRID_FORMATS[kind]) {
    const isOwned = owner !== undefined && !(succeeded(owner) && owner.doubt);
    // A line of Rush Hour is too long for a shop, and errors are slow to make.
    if (isOwned && !fitsShop(table.rows)) break;
    const drafts = attempt(() => format(sheet));
    if (!succeeded(drafts)) owner ??= drafts;
    for (const draft of succeeded(drafts) ? drafts : []) {
      const candidate = checked({ form: table.form, ...draft }, { way, settings, title, notes });
      if (isOwned && (draft.isLiteral || format === shop)) candidate.likelihood = LIKELIHOOD.onRequest;
      if (draft.isLiteral) owner ??= candidate;
      candidates.push(candidate);
    }
  }
  const literal = owner && succeeded(owner) ? owner : undefined;
  const isSettled =
    literal !== undefined && !literal.doubt && isExplicit(settings) && !(literal.fault && !settings.puzzle);
  for (const candidate of candidates) {
    if (isSettled && candidate !== literal) candidate.likelihood = LIKELIHOOD.onRequest;
    candidate.isLiteral = candidate === literal && way.isLiteral;
  }
  const refusal =
    owner && !succeeded(owner) ? owner : (literal ?? candidates.find(({ fault }) => fault))?.fault;
  return { candidates, refusal, isSettled };
}

function checked(draft: Draft, around: Omit<Candidate, keyof Draft>): Candidate {
  const fault = findFault(draft.plan);
  return { ...draft, ...around, fault: fault && locate(fault, draft, around.settings) };
}

function locate(
  { code, message, cells, key, index = 0 }: Fault,
  { spans }: Draft,
  settings: Settings,
): PlanError {
  const grid = (key === 'goal' && spans.goal) || spans.grid;
  const cell = cells && grid[cells[0].row]?.[cells[0].column];
  const setting = settings[key as Key]?.all?.[index] ?? settings[key as Key];
  const blamed = key === 'goal' ? (cell ?? setting?.key) : (setting?.value ?? cell);
  return errorAt(blamed ?? spans.grid[0][0], code, message, cells);
}
