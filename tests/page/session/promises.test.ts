// The page's five promises, after every action of random sequences in two tabs. The model knows only what was made,
// what was chosen to be hidden, and the true costs.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerTo, linkOf, Profile, type Visitor } from '../support/visitor.js';
import { openBoard, readPlan, writePlan, type Plan, type ShopPlan } from '../../../web/lib/index.js';
import { joinSteps, loadEngine } from '../../../web/lib/internal.js';
import { idlePieces } from '../../../web/page/puzzles/shop/describe.js';
import { askForHint } from '../../../web/page/session/actions/advice.js';
import {
  chooseReading,
  dropFaultyText,
  editPlan,
  replacePlan,
  typeTitle,
} from '../../../web/page/session/actions/editing.js';
import { redo, undo } from '../../../web/page/session/actions/history.js';
import { open, type Opening } from '../../../web/page/session/actions/opening.js';
import { goToPlan, packOpening } from '../../../web/page/session/actions/packs.js';
import { goTo, makeMoves, startAgain } from '../../../web/page/session/actions/playing.js';
import { searchEnded, searchProgressed } from '../../../web/page/session/actions/searching.js';
import { reveal, setNoSpoilers } from '../../../web/page/session/actions/spoilers.js';
import { doneSteps, hiddenIn, shownRoute, shownStep } from '../../../web/page/session/shown.js';
import { rows } from '../support/plans.js';

const PLANS = [
  rows('BB.', 'A.C', '...'),
  rows('count: moves', '#B.', '#..', 'A.C'),
  rows('count: slides', '.B.', '.B.', '.A.'),
  rows('BBB', '.A.'),
  rows('puzzle: delivery', 'SB.', 'W..', 'EB.'),
  rows('9 9 12', '9 9 12', '12 12 12'),
  rows('count: moves', 'door: top 1 for B', 'door: right for A C', 'alike: A C', '..C', 'AB.'),
];
const JUNK = 'Back in five minutes!';
const TWO_READINGS = rows('1 2 3', '4 0 5');
const PACK = [TWO_READINGS, PLANS[0], PLANS[3], PLANS[6]];
const TEXTS = [...PLANS, TWO_READINGS, JUNK, rows('BB.', 'A.', '...'), rows('BB.', '...')];

/** No other plan has its size, so it is known through any edit. */
const SECRET = rows('BB..', 'A.C.', '....', '....');
const isSecret = (plan: Plan) => plan.kind === 'shop' && plan.grid.length === 4;

const LINKS = [
  await linkOf(SECRET, { challenge: true }),
  await linkOf(PLANS[2], { moves: 'B-L A-UU', step: 1 }),
  await linkOf(PLANS[1]),
  '#v1.damaged',
];

/** The text, how it is read, its pack, and the moves of the user's own. */
const madeIn = ({ drawing, pack, line }: Opening) =>
  JSON.stringify([
    drawing.text,
    drawing.plan.reading?.name,
    pack?.index,
    line?.by === 'link' ? undefined : line?.steps,
  ]);
const pick = <T>(items: readonly T[], choice: number) => items[choice % items.length];
const hasFault = (tab: Visitor) => tab.session.work.drawing.fault !== undefined;

class Model {
  readonly profile = new Profile(PLANS[0]);
  tabs: Visitor[] = [];
  /** Plans and games that the user has made. */
  readonly made = new Set<string>();
  /** Those that another plan took the place of, and that the user has not come back to and changed. */
  readonly owed = new Set<string>();
  readonly wantsNoSpoilers = new Set<Visitor>();
  hasAskedForSecret = false;
  /** The plan before a tab's top undo step, if that was an edit. */
  readonly editedFrom = new Map<Visitor, Plan>();
}

interface Command {
  /** It makes something, puts another plan on show, or leaves both alone. Undo and its like `change`. */
  effect: 'makes' | 'replaces' | 'changes' | 'keeps';
  run(tab: Visitor, choice: number, model: Model): unknown;
}

async function legalStep(tab: Visitor, choice: number) {
  return hasFault(tab) ? undefined : pick((await tab.replay()).board.legalSteps(), choice);
}

function replaceTab(model: Model, old: Visitor, next: Visitor) {
  model.tabs[model.tabs.indexOf(old)] = next;
}

async function withoutAnEdit(tab: Visitor, action, choice) {
  const before = tab.session;
  if (tab.act(action, choice).session !== before)
    expect((await tab.solved()).remarks.join()).not.toContain('That edit');
}

const COMMANDS: Record<string, Command> = {
  draw: {
    effect: 'makes',
    run(tab, choice) {
      const size = tab.puzzle.size(tab.plan);
      const cell = { row: choice % size.rows, column: (choice >> 2) % size.columns };
      tab.act(
        editPlan,
        pick(tab.puzzle.tools(tab.plan).slice(0, 5), choice >> 4).stroke(tab.plan, cell)([cell]),
      );
    },
  },
  type: { effect: 'makes', run: (tab, choice) => tab.type(pick(TEXTS, choice)) },
  title: { effect: 'makes', run: (tab, choice) => tab.act(typeTitle, `No. ${choice}`, tab.profile.now()) },
  count: {
    effect: 'makes',
    async run(tab, choice) {
      if (tab.plan.kind !== 'shop' || hasFault(tab)) return;
      const position = async () => ((await tab.replay()).board.plan as ShopPlan).grid;
      const before = tab.session.work.line?.by === 'hand' && (await position());
      tab.edit({ count: pick(['pushes', 'slides', 'moves'] as const, choice) });
      if (before) expect(await position(), 'a new count keeps the game').toEqual(before);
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
      if (hasFault(tab) || /Solved|cannot/.test(await tab.standing()) || !tab.session.advice.best) return;
      expect(await (await tab.takeHint()).standing()).not.toContain('lost ground');
    },
  },
  check: {
    effect: 'makes',
    async run(tab, choice) {
      const step = await legalStep(tab, choice);
      if (!step) return;
      const list = [...doneSteps(tab.session), step];
      const finding = await tab.check(tab.puzzle.writeSteps(list));
      if (hiddenIn(tab.session) === 'answer')
        return expect(finding).not.toMatch(/to go|would do|ground|No list/);
      const lost = (await bestTotal(tab.plan, list)) > (await bestTotal(tab.plan, []));
      if (!finding!.includes('could not tell')) expect(finding!.includes('lost ground'), finding).toBe(lost);
    },
  },
  paste: {
    effect: 'replaces',
    run: (tab, choice, { made }) => {
      tab.paste(pick(TEXTS, choice));
      if (tab.session.work.drawing.fault?.in !== 'text') made.add(madeIn(tab.session.work));
    },
  },
  pack: {
    effect: 'replaces',
    run(tab, _, { made }) {
      tab.act(open, packOpening({ texts: PACK, index: 0 }, tab.session.work.drawing));
      made.add(madeIn(tab.session.work));
    },
  },
  level: { effect: 'changes', run: (tab, choice) => withoutAnEdit(tab, goToPlan, choice % PACK.length) },
  reading: {
    effect: 'changes',
    run: (tab, choice) =>
      withoutAnEdit(tab, chooseReading, pick(tab.session.work.drawing.readings ?? [tab.plan], choice)),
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
      const kept = pick([...profile.cards, ...profile.myPlans.list().plans], choice);
      if (kept) expect(madeIn(tab.act(open, kept.opening).session.work)).toBe(madeIn(kept.opening));
    },
  },
  closeAndOpenAnother: {
    effect: 'replaces',
    run: async (tab, _, model) => replaceTab(model, tab, await model.profile.newTab()),
  },
  duplicateTheOther: {
    effect: 'replaces',
    run: async (tab, _, model) =>
      replaceTab(model, tab, await model.tabs.find((other) => other !== tab)!.duplicate()),
  },
  undo: { effect: 'changes', run: (tab) => tab.act(undo) },
  redo: { effect: 'changes', run: (tab) => tab.act(redo) },
  startAgain: { effect: 'changes', run: (tab) => tab.act(startAgain) },
  dropText: { effect: 'changes', run: (tab) => tab.act(dropFaultyText) },
  reload: {
    effect: 'keeps',
    async run(tab) {
      const view = ({ session }: Visitor) => [
        doneSteps(session),
        hiddenIn(session),
        session.work.mode,
        madeIn(undo(session).work),
      ];
      const before = view(tab);
      expect(view(await tab.reload()), 'a reload changes nothing').toEqual(before);
    },
  },
  save: {
    effect: 'keeps',
    run: (tab, choice) => tab.profile.myPlans.add(`Plan ${choice % 2}`, tab.session.work),
  },
  step: { effect: 'keeps', run: (tab, choice) => tab.act(goTo, choice % 4) },
  hint: { effect: 'keeps', run: async (tab) => hasFault(tab) || [await tab.standing(), tab.act(askForHint)] },
  noSpoilers: {
    effect: 'keeps',
    run(tab, choice, model) {
      const on = choice % 3 > 0;
      model.hasAskedForSecret ||= !on && isSecret(tab.plan);
      model.wantsNoSpoilers[on ? 'add' : 'delete'](tab.act(setNoSpoilers, on));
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

/** A long route first, or else the end of the search, and then word from a search that is long gone. */
async function letTimePass(tab: Visitor, choice: number) {
  const { search } = tab.session;
  if (search.phase !== 'searching') return;
  const result = await answerTo(tab.plan);
  const start = await openBoard(tab.plan);
  const detour = start.legalSteps().at(-1);
  const rest = detour && tab.plan.kind === 'shop' && (await answerTo(start.apply(detour).plan));
  if (choice % 2 === 0 && rest && rest.steps) {
    // As in any route of the solver's, each step costs 1.
    const steps = joinSteps(await loadEngine(), tab.plan as ShopPlan, [detour, ...rest.steps] as never);
    const cost = steps.length;
    const best = { steps, cost, solution: tab.puzzle.writeSteps(steps) } as never;
    tab.act(searchProgressed, search.request, { positions: 1, lowerBound: 0, best });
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

async function expectTrueSentences(tab: Visitor, model: Model) {
  if (hasFault(tab)) return expect(tab.answer).toMatch(/^(Check the text|Keep drawing)/);
  const truth = await answerTo(tab.plan);
  const said = /^(\d+) \w+\.|^Impossible/.exec(tab.answer);
  if (said) expect(said[1] && Number(said[1]), tab.answer).toBe(truth.cost);

  const [, from, to] = /took it from (.+) to (.+)\./.exec(tab.remarks.join(' ')) ?? [];
  const before = model.editedFrom.get(tab);
  if (from && before)
    expect([from, to]).toEqual([await answerTo(before), truth].map(({ cost }) => String(cost ?? 'no route')));

  const route = shownRoute(tab.session);
  if (route)
    expect((await openBoard(tab.plan)).check(route.steps).board.solved, 'the route is this plan’s').toBe(
      true,
    );
  if (route && tab.plan.kind === 'shop') {
    for (const label of idlePieces(tab.plan, route.steps as never))
      expect(tab.moves).not.toContain(`${label}-`);
  }

  const [standing, done] = [await tab.standing(), doneSteps(tab.session)];
  const toGo = /^(\d+) \w+ to go/.exec(standing);
  if (toGo) expect(Number(toGo[1]), standing).toBe(await distanceOf((await tab.replay()).board));
  if (!standing.includes('That')) return;
  const earlier = tab.session.work.beforeMove ?? done.slice(0, -1);
  const lost = (await bestTotal(tab.plan, done)) > (await bestTotal(tab.plan, earlier));
  expect(standing.includes('lost ground'), standing).toBe(lost);
}

async function expectNoSpoiler(tab: Visitor, model: Model) {
  const isOwnLine = tab.session.work.line !== undefined && tab.session.work.line.by !== 'link';
  const isHidden = isSecret(tab.plan) && !model.hasAskedForSecret && !hasFault(tab);
  if ((isHidden || model.wantsNoSpoilers.has(tab)) && !isOwnLine)
    expect(tab.moves, 'the route is hidden').toBe('');
  if (!isHidden) return;
  expect([tab.answer, ...tab.remarks, tab.finding].join(' ')).not.toMatch(
    /No shorter way|Impossible|so far|That edit|to go|would do/,
  );
  expect(await tab.standing()).not.toMatch(/to go|takes \d|cannot|That/);
}

async function perform(model: Model, name: string, which: number, choice: number) {
  const { effect, run } = COMMANDS[name];
  const before = model.tabs[which].session;
  const was = madeIn(before.work);
  await run(model.tabs[which], choice, model);
  const tab = model.tabs[which];
  const { work } = tab.session;
  const now = madeIn(work);

  if (effect === 'keeps') expect(now, 'the work stays').toBe(was);
  if (before.work.drawing.fault?.in === 'text' && effect === 'makes' && name !== 'type')
    expect(now, 'the text stays').toBe(was);
  if (effect === 'makes' && now !== was && !work.drawing.fault) model.made.add(now);
  if (now !== was && effect === 'replaces' && model.made.has(was) && before.work.unsaved) model.owed.add(was);
  if (now !== was && effect !== 'replaces') {
    model.owed.delete(was);
    expect(
      [undo, redo].map((way) => madeIn(way(tab.session).work)),
      'one undo away',
    ).toContain(was);
  }
  const cards = model.profile.cards.map(({ opening }) => madeIn(opening));
  if (effect === 'makes' && now !== was && !work.drawing.fault)
    expect(cards, 'a card at once').toContain(now);
  if (name === 'paste' && model.made.has(now)) expect(cards, 'a card for a pasted plan').toContain(now);
  expect(cards, 'a card for all that was replaced').toEqual(expect.arrayContaining([...model.owed]));
  expect(model.profile.cardTexts, 'no card for junk').not.toContain(JUNK);

  if (tab.session.past !== before.past) model.editedFrom.delete(tab);
  if (effect === 'makes' && tab.session.past !== before.past)
    model.editedFrom.set(tab, before.work.drawing.plan);

  const hintIsOnShow = tab.session.advice.hint > 0 && Boolean(tab.session.advice.best);
  const held = () => [
    hintIsOnShow && tab.hint,
    shownStep(tab.session) > 0 && tab.moves,
    doneSteps(tab.session),
  ];
  const underTheirHands = held();
  if (choice % 5 > 0) await letTimePass(tab, choice >> 3);
  await expectTrueSentences(tab, model);
  await expectNoSpoiler(tab, model);
  expect(held(), 'nothing moves by itself').toEqual(underTheirHands);
}

test('nothing is lost, false, misdirected, given away or moved', async () => {
  const action = fc.tuple(
    fc.constantFrom(...Object.keys(COMMANDS), 'move', 'move', 'draw', 'undo'),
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
