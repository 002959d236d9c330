// The page's five promises, after every action of random sequences in two tabs. The model knows only what was made,
// what was chosen to be hidden, and the true costs.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextTask, answerTo, linkOf, Profile, type FakeTab } from '../support/fake-tab.js';
import { openBoard, readPlan, writePlan, type Plan, type ShopPlan } from '../../../web/lib/index.js';
import { barredPieces } from '../../../web/lib/games/game.js';
import { GAMES, joinSteps, loadEngine } from '../../../web/lib/internal.js';
import { idlePieces } from '../../../web/page/puzzles/shop/describe.js';
import { withIce } from '../../../web/page/puzzles/shop/edits.js';
import { withGame } from '../../../web/page/puzzles/shop/games.js';
import { partitionTool } from '../../../web/page/puzzles/shop/partition-tool.js';
import { askForHint } from '../../../web/page/session/actions/hints.js';
import {
  chooseReading,
  dropFaultyText,
  editPlan,
  replacePlan,
  typeTitle,
} from '../../../web/page/session/actions/editing.js';
import { amend, redo, undo } from '../../../web/page/session/actions/history.js';
import { open, type DocumentInit } from '../../../web/page/session/actions/opening.js';
import { goTo, makeMoves, startAgain } from '../../../web/page/session/actions/playing.js';
import { searchEnded } from '../../../web/page/session/actions/searching.js';
import { reveal, setNoSpoilers } from '../../../web/page/session/actions/spoilers.js';
import { editKeepingText } from '../../../web/page/session/actions/typing.js';
import { puzzleKeyOf } from '../../../web/page/session/drawing.js';
import { doneSteps, hiddenIn, shownRoute, shownStep, shownSteps } from '../../../web/page/session/shown.js';
import { ROBOTS, rows, THIN_ICE } from '../support/plans.js';

const PLANS = [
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
const JUNK = 'Back in five minutes!';
const TWO_READINGS = rows('1 2 3', '4 0 5');
const AMBIGUOUS = rows('bbBB', '.AA.', '....');
const PACK = [TWO_READINGS, PLANS[0], PLANS[3], PLANS[6]];
const NOTE = 'Ask Sam about the piano';
const WITH_NOTES = rows('Corner shop', '.B.', '.B.', '.A.', 'Returns: 3', NOTE);
const TEXTS = [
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
const isSecret = (plan: Plan) => plan.kind === 'shop' && plan.grid.length === 4;

const LINKS = [
  await linkOf(SECRET, { challenge: true }),
  await linkOf(PLANS[2], { moves: 'B-L A-UU', step: 1 }),
  await linkOf(PLANS[1]),
  await linkOf(ROBOTS, { moves: 'B-L B-U A-RR', step: 2 }),
  '#v1.damaged',
];

/** The text, how it is read, its pack, and the moves of the user's own. */
const madeIn = ({ drawing, pack, variation }: DocumentInit) =>
  JSON.stringify([
    drawing.text,
    drawing.plan.reading?.name,
    pack?.index,
    variation?.by === 'link' ? undefined : variation?.steps,
  ]);
const pick = <T>(items: readonly T[], choice: number) => items[choice % items.length];
const hasFault = (tab: FakeTab) => tab.session.doc.drawing.fault !== undefined;

class Model {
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

interface Command {
  /** It makes something, puts another plan on show, or leaves both alone. Undo and its like `change`. */
  effect: 'makes' | 'replaces' | 'changes' | 'keeps';
  run(tab: FakeTab, choice: number, model: Model): unknown;
}

async function legalStep(tab: FakeTab, choice: number) {
  return hasFault(tab) ? undefined : pick((await tab.replay()).board.legalSteps(), choice);
}

async function replaceTab(model: Model, old: FakeTab, openNext: () => Promise<FakeTab>) {
  old.close();
  model.tabs[model.tabs.indexOf(old)] = await openNext();
}

async function withoutAnEdit(tab: FakeTab, act: () => unknown) {
  const before = tab.session;
  act();
  if (tab.session !== before) expect((await tab.solved()).remarks.join()).not.toContain('That edit');
}

const COMMANDS: Record<string, Command> = {
  draw: {
    effect: 'makes',
    run(tab, choice) {
      const size = tab.puzzle.size(tab.plan);
      const cell = { row: choice % size.rows, column: (choice >> 2) % size.columns };
      const { game } = tab.plan as ShopPlan;
      tab.act(
        editPlan,
        pick(tab.puzzle.tools(tab.plan).slice(0, 5), choice >> 4).stroke(tab.plan, cell)([cell]),
      );
      expect((tab.plan as ShopPlan).game, 'a stroke keeps the game').toBe(game);
    },
  },
  type: { effect: 'makes', run: (tab, choice) => tab.type(pick(TEXTS, choice)) },
  title: { effect: 'makes', run: (tab, choice) => tab.act(typeTitle, `No. ${choice}`, tab.profile.now()) },
  count: {
    effect: 'makes',
    async run(tab, choice) {
      if (tab.plan.kind !== 'shop' || tab.plan.floor || hasFault(tab)) return;
      const start = await openBoard(tab.plan);
      const positions = () =>
        [doneSteps, shownSteps].map((steps) => (start.check(steps(tab.session)).board.plan as ShopPlan).grid);
      const [before, hadNote] = [tab.session.doc.variation && positions(), tab.text.includes(NOTE)];
      tab.act(editKeepingText, { ...tab.plan, count: pick(['pushes', 'slides', 'moves'] as const, choice) });
      if (before) expect(positions(), 'a new count keeps the place and the rest of the game').toEqual(before);
      expect(tab.text.includes(NOTE), 'a new count keeps the notes').toBe(hadNote);
    },
  },
  ice: {
    effect: 'makes',
    run(tab) {
      const before = tab.plan;
      if (before.kind !== 'shop' || hasFault(tab)) return;
      const after = tab.act(editPlan, withIce(before, !before.floor)).plan as ShopPlan;
      expect(tab.session.doc.variation, 'moves on another floor are not kept').toBeUndefined();
      if (after.count !== before.count)
        expect(tab.puzzle.remarkOn!(before, after), 'a new count is said').toBeDefined();
    },
  },
  partition: {
    effect: 'makes',
    run(tab, choice) {
      const before = tab.plan;
      if (before.kind !== 'shop' || hasFault(tab)) return;
      const cell = { row: choice % before.grid.length, column: (choice >> 2) % before.grid[0].length };
      tab.act(editPlan, partitionTool.stroke(before, cell)([cell]));
      const rest = (plan: Plan) => writePlan({ ...plan, partitions: undefined } as Plan);
      expect([rest(tab.plan), hasFault(tab)], 'a partition changes nothing else').toEqual([
        rest(before),
        false,
      ]);
    },
  },
  game: {
    effect: 'makes',
    run(tab, choice) {
      const [before, game] = [tab.plan, pick(Object.values(GAMES), choice)];
      if (before.kind !== 'shop' || hasFault(tab) || barredPieces(game, before.grid).length > 0) return;
      const after = tab.act(editPlan, withGame(before, game)).plan as ShopPlan;
      expect([after.game ?? 'shop', after.grid], 'a game keeps the pieces').toEqual([game.name, before.grid]);
      const rules = ({ count, floor, goal, horizontal, vertical }: ShopPlan) =>
        JSON.stringify([count, floor, goal, horizontal, vertical]);
      if (rules(after) !== rules(before))
        expect(tab.puzzle.remarkOn!(before, after), 'a new rule is said').toBeDefined();
    },
  },
  move: {
    effect: 'makes',
    async run(tab, choice) {
      const step = await legalStep(tab, choice);
      if (!step) return;
      const expected = writePlan((await tab.replay()).board.apply(step).plan);
      expect(writePlan((await tab.act(makeMoves, [step]).replay()).board.plan), 'the move is made').toBe(
        expected,
      );
    },
  },
  takeHint: {
    effect: 'makes',
    async run(tab) {
      if (hasFault(tab) || /Solved|cannot/.test(await tab.playStatus()) || !tab.session.assessment.best)
        return;
      expect(await (await tab.takeHint()).playStatus()).not.toMatch(/lost ground|dead end/);
    },
  },
  check: {
    effect: 'makes',
    async run(tab, choice) {
      const step = await legalStep(tab, choice);
      if (!step) return;
      const list = [...doneSteps(tab.session), step];
      const checkResult = await tab.check(tab.puzzle.writeSteps(list));
      if (hiddenIn(tab.session) === 'answer')
        return expect(checkResult).not.toMatch(/to go|would do|ground|No list/);
      const lost = (await bestTotal(tab.plan, list)) > (await bestTotal(tab.plan, []));
      if (!checkResult!.includes('could not tell'))
        expect(checkResult!.includes('lost ground'), checkResult).toBe(lost);
    },
  },
  paste: {
    effect: 'replaces',
    run: (tab, choice, { made }) => {
      tab.paste(pick(TEXTS, choice));
      if (tab.session.doc.drawing.fault?.in !== 'text') made.add(madeIn(tab.session.doc));
    },
  },
  pack: {
    effect: 'replaces',
    run(tab, _, { made }) {
      tab.openPack(PACK);
      made.add(madeIn(tab.session.doc));
    },
  },
  level: {
    effect: 'replaces',
    async run(tab, choice) {
      const { doc } = tab.session;
      await withoutAnEdit(tab, () => tab.level(choice % PACK.length));
      const isOwnVersion =
        doc.pack && doc.variation && madeIn(tab.list.level(doc.pack) ?? tab.session.doc) === madeIn(doc);
      if (isOwnVersion && choice % 3 === 0)
        expect(madeIn(tab.level(doc.pack!.index).session.doc), 'a level is as it was left').toBe(madeIn(doc));
      const packs = tab.profile.entries.filter(({ isPack }) => isPack);
      expect(packs.length, 'a pack is one entry').toBeLessThan(2);
    },
  },
  reading: {
    effect: 'changes',
    run: (tab, choice) =>
      withoutAnEdit(tab, () =>
        tab.act(chooseReading, pick(tab.session.doc.drawing.readings ?? [tab.plan], choice)),
      ),
  },
  gallery: { effect: 'replaces', run: (tab, choice) => tab.pick(pick(PLANS, choice)) },
  clear: {
    effect: 'replaces',
    run(tab, _, model) {
      // What is drawn next has the challenge's size, and is the user's own.
      model.hasAskedForSecret ||= isSecret(tab.plan);
      tab.act(replacePlan, tab.puzzle.clear(tab.plan));
    },
  },
  link: { effect: 'replaces', run: (tab, choice) => tab.follow(pick(LINKS, choice)) },
  challenge: { effect: 'replaces', run: (tab) => tab.follow(LINKS[0]) },
  back: { effect: 'replaces', run: (tab) => tab.go(-1) },
  forward: { effect: 'replaces', run: (tab) => tab.go(1) },
  openKept: {
    effect: 'replaces',
    run(tab, choice, { profile }) {
      const kept = pick(profile.entries, choice);
      if (kept) expect(madeIn(tab.act(open, kept.init).session.doc)).toBe(madeIn(kept.init));
    },
  },
  closeAndOpenAnother: {
    effect: 'replaces',
    run: async (tab, _, model) => replaceTab(model, tab, () => model.profile.newTab()),
  },
  duplicateTheOther: {
    effect: 'replaces',
    run: async (tab, _, model) =>
      replaceTab(model, tab, () => model.tabs.find((other) => other !== tab)!.duplicate()),
  },
  undo: { effect: 'changes', run: (tab) => tab.act(undo) },
  redo: { effect: 'changes', run: (tab) => tab.act(redo) },
  startAgain: { effect: 'changes', run: (tab) => tab.act(startAgain) },
  dropText: { effect: 'changes', run: (tab) => tab.act(dropFaultyText) },
  reload: {
    effect: 'keeps',
    async run(tab) {
      const view = ({ session }: FakeTab) => [
        doneSteps(session),
        hiddenIn(session),
        session.doc.mode,
        madeIn(undo(session).doc),
      ];
      const before = view(tab);
      expect(view(await tab.reload()), 'a reload changes nothing').toEqual(before);
    },
  },
  keep: { effect: 'keeps', run: (tab) => tab.text === JUNK || tab.act(amend, { listed: true }) },
  rename: {
    effect: 'keeps',
    run(tab, choice) {
      const entry = pick(tab.list.entries(), choice);
      if (entry) void tab.list.rename(entry, `Plan ${choice % 2}`);
    },
  },
  deleteAndBringBack: {
    effect: 'keeps',
    run(tab, choice) {
      const entry = pick(tab.list.entries(), choice);
      if (entry) void tab.list.delete(entry)();
    },
  },
  keepSearching: { effect: 'keeps', run: (tab) => tab.keepSearching() },
  step: { effect: 'keeps', run: (tab, choice) => tab.act(goTo, choice % 4) },
  hint: {
    effect: 'keeps',
    run: async (tab) => hasFault(tab) || [await tab.playStatus(), tab.act(askForHint)],
  },
  noSpoilers: {
    effect: 'keeps',
    run(tab, choice, model) {
      const on = choice % 3 > 0;
      model.hasAskedForSecret ||= !on && isSecret(tab.plan);
      model.wantsNoSpoilers = on;
      tab.act(setNoSpoilers, on);
    },
  },
  reveal: {
    effect: 'keeps',
    run(tab, _, model) {
      model.hasAskedForSecret ||= isSecret(tab.plan);
      tab.act(reveal);
    },
  },
};

/** A limit stops the search with some route, or else it ends in a proof, and then word from a search that is long gone. */
async function letTimePass(tab: FakeTab, choice: number) {
  const { search } = tab.session;
  if (search.phase !== 'searching') return;
  const result = await answerTo(tab.plan);
  const start = await openBoard(tab.plan);
  const detour = pick(start.legalSteps(), choice >> 1);
  const rest =
    detour && tab.plan.kind === 'shop' && !start.solved && (await answerTo(start.apply(detour).plan));
  if (choice % 2 === 0 && rest && rest.steps) {
    // As in any route of the solver's, each step costs 1.
    const steps = joinSteps(await loadEngine(), tab.plan as ShopPlan, [detour, ...rest.steps] as never);
    await tab.stopped(tab.puzzle.writeSteps(steps), 0);
  } else tab.act(searchEnded, search.request, { result });
  tab.act(searchEnded, { ...search.request }, { result: await answerTo(readPlan('A.\n..')) });
}

async function distanceOf(board): Promise<number> {
  if (board.solved) return 0;
  if (!board.courier) return (await answerTo(board.plan)).cost ?? Infinity;
  // A map cannot show an empty-handed courier, so walk it.
  const [seen, queue] = [new Set(), [{ board, cost: 0 }]];
  for (let next; (next = queue.sort((a, b) => b.cost - a.cost).pop());) {
    if (next.board.solved) return next.cost;
    if (seen.has(JSON.stringify(next.board.courier))) continue;
    seen.add(JSON.stringify(next.board.courier));
    for (const step of next.board.legalSteps())
      queue.push({ board: next.board.apply(step), cost: next.cost + step.minutes });
  }
  return Infinity;
}

/** The least that a game which starts with these steps can cost, by trying every next step. */
async function bestTotal(plan: Plan, steps): Promise<number> {
  const start = await openBoard(plan);
  const here = start.check(steps);
  const ends = [here, ...here.board.legalSteps().map((step) => start.check([...steps, step]))];
  return Math.min(
    ...(await Promise.all(ends.map(async ({ cost, board }) => cost + (await distanceOf(board))))),
  );
}

async function expectTrueSentences(tab: FakeTab, model: Model) {
  if (hasFault(tab)) return expect(tab.answer).toMatch(/^(Check the text|Keep drawing|Which puzzle)/);
  const truth = await answerTo(tab.plan);
  const said = /^(\d+) \w+\.|^Impossible/.exec(tab.answer);
  if (said) expect(said[1] && Number(said[1]), tab.answer).toBe(truth.cost);

  const [, from, to] = /took it from (.+) to (.+)\./.exec(tab.remarks.join(' ')) ?? [];
  const before = model.editedFrom.get(tab);
  if (from && before)
    expect([from, to]).toEqual([await answerTo(before), truth].map(({ cost }) => String(cost ?? 'no route')));

  const [, most, least] = /^(\d+) \w+ so far. At least (\d+)/.exec(tab.answer) ?? [];
  if (most)
    expect([Number(least) <= truth.cost!, truth.cost! <= Number(most)], tab.answer).toEqual([true, true]);
  if (
    tab.text.includes('Returns: 3') &&
    JSON.stringify(tab.plan.grid) === JSON.stringify(readPlan(WITH_NOTES).grid)
  )
    expect(tab.remarks.join(), 'a correct Returns line').not.toContain('is wrong');

  const route = shownRoute(tab.session);
  if (route)
    expect((await openBoard(tab.plan)).check(route.steps).board.solved, 'the route is this plan’s').toBe(
      true,
    );
  if (route && tab.plan.kind === 'shop') {
    for (const label of idlePieces(tab.plan, route.steps as never))
      expect(tab.moves).not.toContain(`${label}-`);
  }

  const [playStatus, done] = [await tab.playStatus(), doneSteps(tab.session)];
  const toGo = /^(\d+) \w+ to go/.exec(playStatus);
  if (toGo) expect(Number(toGo[1]), playStatus).toBe(await distanceOf((await tab.replay()).board));
  if (playStatus.includes('cannot be reached'))
    expect(await distanceOf((await tab.replay()).board), playStatus).toBe(Infinity);
  if (!playStatus.includes('That')) return;
  expect(tab.session.doc.variation?.by, 'only the user’s moves are judged').toMatch(/hand|check/);
  const earlier = tab.session.doc.beforeMove ?? done.slice(0, -1);
  const lost = (await bestTotal(tab.plan, done)) > (await bestTotal(tab.plan, earlier));
  expect(/lost ground|dead end/.test(playStatus), playStatus).toBe(lost);
}

async function expectNoSpoiler(tab: FakeTab, model: Model) {
  const isOwnLine = tab.session.doc.variation !== undefined && tab.session.doc.variation.by !== 'link';
  const isHidden = isSecret(tab.plan) && !model.hasAskedForSecret && !hasFault(tab);
  if ((isHidden || model.wantsNoSpoilers) && !isOwnLine) expect(tab.moves, 'the route is hidden').toBe('');
  if (!isHidden) return;
  expect([tab.answer, ...tab.remarks, tab.checkResult].join(' ')).not.toMatch(
    /No shorter way|Impossible|so far|That edit|to go|would do/,
  );
  expect(await tab.playStatus()).not.toMatch(/to go|takes \d|cannot|That/);
}

/** A reload keeps only what took long, which in this model is every route short of a proof. */
function expectNoRouteLost(tab: FakeTab, model: Model, name: string) {
  const { doc, past, future } = tab.session;
  const reachable = [doc, ...past, ...future].map(({ drawing }) => puzzleKeyOf(drawing));
  const isOtherHistory = ['back', 'forward', 'reload'].includes(name);
  const earlier = [...(model.shortest.get(tab) ?? [])].filter(([key]) => reachable.includes(key));
  const key = puzzleKeyOf(doc.drawing)!;
  const shortest = new Map(
    earlier.filter(([other]) => !isOtherHistory || (name === 'reload' && other === key)),
  );
  model.shortest.set(tab, shortest);
  if (hiddenIn(tab.session) === 'answer') return;
  const cost = Number(/^(\d+) /.exec(tab.answer)?.[1] ?? Infinity);
  if (tab.answer.includes('No shorter') || tab.answer.includes('already')) return shortest.delete(key);
  expect(cost, 'the best route stays').toBeLessThanOrEqual(shortest.get(key) ?? Infinity);
  if (cost < Infinity) shortest.set(key, cost);
}

async function perform(model: Model, name: string, which: number, choice: number) {
  const { effect, run } = COMMANDS[name];
  const before = model.tabs[which].session;
  const was = madeIn(before.doc);
  // It is not, if the user has since changed it in the other tab.
  const wasListed = model.profile.docs.map(madeIn).includes(was);
  await run(model.tabs[which], choice, model);
  const tab = model.tabs[which];
  const { doc } = tab.session;
  const now = madeIn(doc);

  if (effect === 'keeps') expect(now, 'the work stays').toBe(was);
  if (before.doc.drawing.fault?.in === 'text' && effect === 'makes' && name !== 'type')
    expect(now, 'the text stays').toBe(was);
  if (effect === 'makes' && now !== was && !doc.drawing.fault) model.made.add(now);
  if (now !== was && effect === 'replaces' && model.made.has(was) && wasListed) model.owed.add(was);
  if (now !== was && effect !== 'replaces') {
    model.owed.delete(was);
    // The user has taken back all that they did to an example, and their next change takes its place.
    if (!doc.listed) model.made.delete(was);
    expect(
      [undo, redo].map((way) => madeIn(way(tab.session).doc)),
      'one undo away',
    ).toContain(was);
  }
  const listed = model.profile.docs.map(madeIn);
  if (effect === 'makes' && now !== was && !doc.drawing.fault)
    expect(listed, 'listed at once').toContain(now);
  if (name === 'paste' && model.made.has(now)) expect(listed, 'a pasted plan is listed').toContain(now);
  expect(listed, 'all that was replaced is listed').toEqual(expect.arrayContaining([...model.owed]));
  expect(model.profile.texts, 'junk is not listed').not.toContain(JUNK);

  if (tab.session.past !== before.past) model.editedFrom.delete(tab);
  if (effect === 'makes' && tab.session.past !== before.past)
    model.editedFrom.set(tab, before.doc.drawing.plan);

  const hintIsOnShow = tab.session.assessment.hint > 0 && Boolean(tab.session.assessment.best);
  const held = () => [
    hintIsOnShow && tab.hint,
    shownStep(tab.session) > 0 && tab.moves,
    doneSteps(tab.session),
  ];
  const underTheirHands = held();
  if (choice % 5 > 0) await letTimePass(tab, choice >> 3);
  await expectTrueSentences(tab, model);
  for (const each of model.tabs) await expectNoSpoiler(each, model);
  expectNoRouteLost(tab, model, name);
  if (choice % 3 === 0) await nextTask();
  expect(held(), 'nothing moves by itself').toEqual(underTheirHands);
}

test('nothing is lost, false, misdirected, given away or moved', async () => {
  const action = fc.tuple(
    fc.constantFrom(
      ...Object.keys(COMMANDS),
      'move',
      'move',
      'move',
      'draw',
      'undo',
      'count',
      'step',
      'level',
    ),
    fc.constantFrom(0, 0, 1),
    fc.nat(255),
  );
  const property = fc.asyncProperty(fc.array(action, { maxLength: 40, size: 'max' }), async (actions) => {
    const model = new Model();
    model.tabs = [await model.profile.newTab(), await model.profile.newTab()];
    for (const [name, which, choice] of actions) await perform(model, name, which, choice);
  });
  await fc.assert(property, {
    seed: 353,
    numRuns: 100 * Number(process.env.SOFA_HEIST_CASES ?? 1),
  });
}, 3_600_000);
