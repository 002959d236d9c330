// What a user may do in a tab. Each command also checks what only it promises.
import { expect } from 'vitest';
import { answerTo, type FakeTab } from '../../support/fake-tab.js';
import { openBoard, readPlan, writePlan, type Plan, type ShopPlan } from '../../../../web/lib/index.js';
import { barredPieces } from '../../../../web/lib/games/game.js';
import { GAMES, joinSteps, loadEngine } from '../../../../web/lib/internal.js';
import { withIce } from '../../../../web/page/puzzles/shop/edits.js';
import { withGame } from '../../../../web/page/puzzles/shop/games.js';
import { partitionTool } from '../../../../web/page/puzzles/shop/partition-tool.js';
import { askForHint } from '../../../../web/page/session/actions/hints.js';
import {
  chooseReading,
  dropFaultyText,
  editPlan,
  replacePlan,
  typeTitle,
} from '../../../../web/page/session/actions/editing.js';
import { amend, redo, undo } from '../../../../web/page/session/actions/history.js';
import { open } from '../../../../web/page/session/actions/opening.js';
import { goTo, makeMoves, startAgain } from '../../../../web/page/session/actions/playing.js';
import { searchEnded } from '../../../../web/page/session/actions/searching.js';
import { reveal, setNoSpoilers } from '../../../../web/page/session/actions/spoilers.js';
import { editKeepingText } from '../../../../web/page/session/actions/typing.js';
import { doneSteps, hiddenIn, shownSteps } from '../../../../web/page/session/shown.js';
import {
  PLANS,
  JUNK,
  PACK,
  NOTE,
  TEXTS,
  isSecret,
  LINKS,
  madeIn,
  pick,
  hasFault,
  type Model,
} from './model.js';
import { bestTotal } from './true-costs.js';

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

export const COMMANDS: Record<string, Command> = {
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
export async function letTimePass(tab: FakeTab, choice: number) {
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
