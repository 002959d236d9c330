// The page without a browser: the real session and storage, over a stand-in for a browser's tabs and history.
import { openBoard, readPlan, solve, writePlan, type Plan } from '../../../web/lib/index.js';
import { findArrival, gradeMoves } from '../../../web/lib/internal.js';
import { loadRules, rules as loadedRules } from '../../../web/page/app/boards.js';
import { loadPuzzle } from '../../../web/page/puzzles/registry.js';
import { assessmentProgressed, askForHint } from '../../../web/page/session/actions/hints.js';
import { checkMoves, listGraded, typeMoves } from '../../../web/page/session/actions/checking.js';
import { editPlan } from '../../../web/page/session/actions/editing.js';
import { typeText } from '../../../web/page/session/actions/typing.js';
import { usersDocument, open } from '../../../web/page/session/actions/opening.js';
import { goToPlan, documentOfLevel } from '../../../web/page/session/actions/packs.js';
import { followNoSpoilers } from '../../../web/page/session/actions/spoilers.js';
import { makeMoves } from '../../../web/page/session/actions/playing.js';
import { keepSearching, searchEnded, searchGrewLong } from '../../../web/page/session/actions/searching.js';
import { assess } from '../../../web/page/session/assess.js';
import { Distances } from '../../../web/page/session/distances.js';
import { drawingOf } from '../../../web/page/session/drawing.js';
import { drawingOfText } from '../../../web/page/session/read-text.js';
import { answerIn } from '../../../web/page/session/measure.js';
import { remarksOn, answerTextOf } from '../../../web/page/session/messages/answer.js';
import { describeCheck } from '../../../web/page/session/messages/check.js';
import { hintOf, progressOf } from '../../../web/page/session/messages/play.js';
import type { CheckedList, Session } from '../../../web/page/session/session.js';
import { doneSteps, shownSteps } from '../../../web/page/session/shown.js';
import { writeLink } from '../../../web/page/storage/link.js';
import { PuzzleList } from '../../../web/page/storage/puzzle-list.js';
import { Records } from '../../../web/page/storage/records.js';
import { NO_SPOILERS, PREFIX, WebStorage } from '../../../web/page/storage/web-storage.js';
import { BrowserTab } from '../../../web/page/storage/tab.js';
import { THIRTEEN } from './plans.js';

const PUZZLES = {
  shop: await loadPuzzle('shop'),
  delivery: await loadPuzzle('delivery'),
  clocks: await loadPuzzle('clocks'),
};

await loadRules();
const rules = loadedRules.value;
const answers = new Map<string, ReturnType<typeof solve>>();

/** With no time limit, so that nothing depends on the machine. */
export function answerTo(plan: Plan) {
  const key = writePlan({ ...plan, title: undefined });
  if (!answers.has(key)) answers.set(key, solve(plan, { timeLimitMs: Infinity }));
  return answers.get(key)!;
}

const searches = {
  run: async (plan) => ({ result: await answerTo(plan) }),
  stop() {},
  drop() {},
  close() {},
};

export const example = (text: string) => ({
  drawing: drawingOf(text, readPlan(text)),
  origin: 'example' as const,
});

export const linkOf = async (text: string, extras = {}) => `#${await writeLink(readPlan(text), extras)}`;

function storeOver(items: Map<string, string>, isFull = () => false, tell = (_key, _value) => {}) {
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (isFull()) throw new Error('Full');
      if (items.get(key) === value) return;
      items.set(key, value);
      tell(key, value);
    },
    removeItem: (key) => items.delete(key) && tell(key, undefined),
  };
  return new WebStorage(() => storage as unknown as Storage);
}

/** Lets the database answer. */
export const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** One browser: what its tabs share. */
export class Profile {
  readonly items = new Map<string, string>();
  readonly database = new Map<string, string>();
  isLocalFull = false;
  isDatabaseFull = false;
  readonly pages = new Set<FakeTab>();
  private time = Date.UTC(2027, 0, 1);
  readonly now = () => (this.time += 2000);
  private readonly outlasting = { values: new Map<string, string>() };
  private readonly list = new PuzzleList(this.outlasting as never);

  constructor(readonly init = THIRTEEN) {}

  /** The list as it would be if every tab were killed now. */
  get entries() {
    const notes = [...this.items].flatMap(([key, value]) =>
      key.includes(':unwritten:') ? [[key.split(':unwritten:')[1], value] as const] : [],
    );
    this.outlasting.values = new Map([...new Map([...this.database, ...notes])].filter(([, value]) => value));
    return this.list.entries();
  }

  /** Every document that the list leads to, each level of a pack too. */
  get docs() {
    return this.entries.flatMap(({ isPack, init }) =>
      isPack
        ? init.pack!.texts.flatMap((_, index) => this.list.level({ ...init.pack!, index }) ?? [])
        : [init],
    );
  }

  get texts() {
    return this.entries.map(({ init }) => init.drawing.text);
  }

  newTab(hash = '') {
    return new FakeTab(this, new Map(), [{ hash }]).reload();
  }
}

export const newTab = (hash = '') => new Profile().newTab(hash);

/** One tab, and what a user does in it. */
export class FakeTab {
  session!: Session;
  readonly warnings: string[] = [];
  list!: PuzzleList;
  isSafe = true;
  private records!: Records;
  private tab!: BrowserTab;

  constructor(
    readonly profile: Profile,
    private readonly items: Map<string, string>,
    private entries: { entry?: string; hash: string }[],
    private at = 0,
  ) {}

  get text() {
    return this.session.doc.drawing.text;
  }
  get plan() {
    return this.session.doc.drawing.plan;
  }
  get puzzle() {
    return PUZZLES[this.plan.kind];
  }
  get hash() {
    return this.entries[this.at].hash;
  }
  get moves() {
    return this.puzzle.writeSteps(shownSteps(this.session));
  }
  get answer() {
    const { lead, rest } = answerTextOf(this.session, this.puzzle);
    return `${lead} ${rest}`.trim();
  }
  get remarks() {
    return remarksOn(this.session, this.puzzle).map(({ text }) => text);
  }
  get hint() {
    return hintOf(this.session, this.puzzle);
  }
  get checkResult() {
    return describeCheck(this.session, this.puzzle)?.text;
  }

  act<Given extends unknown[]>(action: (session: Session, ...given: Given) => Session, ...given: Given) {
    this.session = action(this.session, ...given);
    this.tab.persist(this.session);
    return this;
  }

  /** The page goes at once, and the database never gets what it had not yet been given. */
  close() {
    this.profile.pages.delete(this);
    this.records = undefined!;
    return this.profile;
  }

  async reload() {
    const { profile } = this;
    this.close();
    const local = storeOver(
      profile.items,
      () => profile.isLocalFull,
      (key, value) =>
        profile.pages.forEach((page) => page === this || page.hear(key.slice(PREFIX.length), value)),
    );
    const database = {
      read: async () => new Map(profile.database),
      write: async (changes) => {
        await nextTask();
        if (this.records !== records) await new Promise(() => {});
        if (profile.isDatabaseFull) throw new Error('Full');
        for (const [key, value] of changes) profile.database[value ? 'set' : 'delete'](key, value);
      },
    };
    const records = (this.records = new Records(database, local, (isSafe) => (this.isSafe = isSafe)));
    this.list = new PuzzleList(records);
    const browser = {
      records,
      local,
      own: storeOver(this.items),
      address: () => this.entries[this.at],
      setAddress: (entry, hash) => void (this.entries[this.at] = { entry, hash }),
      now: profile.now,
      warn: (problem) => void this.warnings.push(problem),
    };
    this.tab = new BrowserTab(browser, example(profile.init));
    await this.tab.start();
    this.session = { ...(await this.tab.arrive(() => undefined))!, rules };
    profile.pages.add(this);
    return this;
  }

  private hear(name: string, value?: string) {
    if (name === NO_SPOILERS) this.act(followNoSpoilers, value !== undefined);
    else if (value !== undefined) this.records.hear(name, value);
  }

  duplicate() {
    return new FakeTab(this.profile, new Map(this.items), [...this.entries], this.at).reload();
  }

  /** Back is -1. Says whether there was anywhere to go. */
  async go(by: number) {
    if (!this.entries[this.at + by]) return false;
    this.at += by;
    this.session = { ...(await this.tab.arrive(() => this.session))!, rules };
    return true;
  }

  async follow(hash: string) {
    this.entries = [...this.entries.slice(0, this.at + 1), { hash }];
    await this.go(1);
    return this;
  }

  type(text: string) {
    return this.act(typeText, text, this.profile.now());
  }
  paste(text: string) {
    return this.act(open, usersDocument(drawingOfText(text, this.session.doc.drawing)));
  }
  pick(text: string) {
    return this.act(open, example(text));
  }
  openPack(texts: string[]) {
    const pack = { texts, index: 0 };
    return this.act(open, documentOfLevel(pack, this.session.doc.drawing, this.list.level(pack)));
  }
  level(index: number) {
    return this.act(goToPlan, index, (pack) => this.list.level(pack));
  }
  /** By its name, or by its place in the list. */
  entry(which: string | number) {
    return this.list.entries().find(({ name }, index) => name === which || index === which)!;
  }
  openEntry(which: string | number) {
    return this.act(open, this.entry(which).init);
  }
  edit(change: Partial<Plan>) {
    return this.act(editPlan, { ...this.plan, ...change } as Plan);
  }

  /** Lets the search end. */
  async solved() {
    const { search } = this.session;
    if (search.phase === 'searching')
      this.act(searchEnded, search.request, { result: await answerTo(this.plan) });
    return this;
  }

  /** Lets the search run out of time with this route and bound. */
  async stopped(solution: string, lowerBound: number) {
    const { search } = this.session;
    if (search.phase !== 'searching') throw new Error('No search is running.');
    const { steps, cost } = (await openBoard(this.plan)).check(solution);
    const stats = { positions: 1, milliseconds: 1, peakBytes: 1 };
    const result = { status: 'feasible', steps, cost, solution, lowerBound, stoppedBy: 'time', stats };
    return this.act(searchGrewLong, search.request).act(searchEnded, search.request, { result } as never);
  }

  keepSearching() {
    return this.act(keepSearching);
  }

  async replay() {
    return (await openBoard(this.plan)).check(doneSteps(this.session));
  }

  /** Each move is one drag. */
  async play(...drags: string[]) {
    for (const drag of drags) {
      const { steps, illegal } = (await this.replay()).board.check(drag);
      if (illegal) throw new Error(illegal.reason);
      this.act(makeMoves, steps);
    }
    return this;
  }

  /** What Play mode says once it has measured. */
  async playStatus() {
    const asked = this.session;
    await assess(await this.distanceContext(), asked, (news) => this.act(assessmentProgressed, asked, news));
    const { cost, board } = await this.replay();
    const { lead, rest, lastMove } = progressOf(this.session, this.puzzle, cost, board.solved);
    return [lead, rest, lastMove?.text].filter(Boolean).join(' ');
  }

  async takeHint() {
    await this.playStatus();
    return this.act(askForHint).act(makeMoves, [this.session.assessment.best!]);
  }

  async check(moves: string) {
    const context = await this.distanceContext();
    this.act(typeMoves, moves).act(checkMoves, this.puzzle, context.start);
    const list = this.session.check.outcome as CheckedList;
    if ('steps' in list) {
      const grade = await gradeMoves(this.plan, list.steps, { timeLimitMs: Infinity });
      this.act(listGraded, list, { ...grade, arrival: findArrival(context.start, list.steps) });
    }
    return this.checkResult;
  }

  private async distanceContext() {
    const { openTable, position } = this.puzzle.hand;
    // A shop's table is built in a worker.
    const table = this.plan.kind === 'shop' ? undefined : openTable!(this.plan);
    return {
      start: await openBoard(this.plan),
      distances: new Distances(
        searches,
        () => table,
        (board) => position?.keyOf(board) ?? writePlan(board.plan),
      ),
      answer: answerIn(this.session),
      signal: new AbortController().signal,
    };
  }
}
