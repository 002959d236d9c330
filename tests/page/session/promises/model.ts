// What the random sequences work on. The model knows only what was made, and what was chosen to be hidden.
import { linkOf, Profile, type FakeTab } from '../../support/fake-tab.js';
import type { Plan } from '../../../../web/lib/index.js';
import type { DocumentInit } from '../../../../web/page/session/actions/opening.js';
import { ROBOTS, rows, THIN_ICE } from '../../support/plans.js';

export const PLANS = [
  rows('BB.', 'A.C', '...'),
  rows('count: moves', '#B.', '#..', 'A.C'),
  rows('count: slides', '.B.', '.B.', '.A.'),
  rows('BBB', '.A.'),
  rows('puzzle: delivery', 'SB.', 'W..', 'EB.'),
  rows('9 9 12', '9 9 12', '12 12 12'),
  rows('count: moves', 'door: top 1 for B', 'door: right for A C', 'alike: A C', '..C', 'AB.'),
  rows('puzzle: rush-hour', '...', '...', 'XXB', '..B', '...'),
  ROBOTS,
  THIN_ICE,
  rows('count: moves', 'B..', '.A.', 'partitions:', '.B.', 'R..'),
];
export const JUNK = 'Back in five minutes!';
const TWO_READINGS = rows('1 2 3', '4 0 5');
const AMBIGUOUS = rows('bbBB', '.AA.', '....');
export const PACK = [TWO_READINGS, PLANS[0], PLANS[3], PLANS[6]];
export const NOTE = 'Ask Sam about the piano';
export const WITH_NOTES = rows('Corner shop', '.B.', '.B.', '.A.', 'Returns: 3', NOTE);
export const TEXTS = [
  ...PLANS,
  WITH_NOTES,
  TWO_READINGS,
  AMBIGUOUS,
  JUNK,
  rows('BB.', 'A.', '...'),
  rows('BB.', '...'),
];

/** No other plan has its size, so it is known through any edit. */
const SECRET = rows('BB..', 'A.C.', '....', '....');
export const isSecret = (plan: Plan) => plan.kind === 'shop' && plan.grid.length === 4;

export const LINKS = [
  await linkOf(SECRET, { challenge: true }),
  await linkOf(PLANS[2], { moves: 'B-L A-UU', step: 1 }),
  await linkOf(PLANS[1]),
  await linkOf(ROBOTS, { moves: 'B-L B-U A-RR', step: 2 }),
  '#v1.damaged',
];

/** The text, how it is read, its pack, and the moves of the user's own. */
export const madeIn = ({ drawing, pack, variation }: DocumentInit) =>
  JSON.stringify([
    drawing.text,
    drawing.plan.reading?.name,
    pack?.index,
    variation?.by === 'link' ? undefined : variation?.steps,
  ]);
export const pick = <T>(items: readonly T[], choice: number) => items[choice % items.length];
export const hasFault = (tab: FakeTab) => tab.session.doc.drawing.fault !== undefined;

export class Model {
  readonly profile = new Profile(PLANS[0]);
  tabs: FakeTab[] = [];
  /** Plans and games that the user has made. */
  readonly made = new Set<string>();
  /** Those that another plan took the place of, and that the user has not come back to and changed. */
  readonly owed = new Set<string>();
  wantsNoSpoilers = false;
  hasAskedForSecret = false;
  /** For each tab, the shortest route that it has shown of each plan that Undo can still reach. */
  readonly shortest = new Map<FakeTab, Map<string, number>>();
  /** The plan before a tab's top undo step, if that was an edit. */
  readonly editedFrom = new Map<FakeTab, Plan>();
}
