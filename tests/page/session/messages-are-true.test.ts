import { describe, expect, test } from 'vitest';
import { answerTo, newTab } from '../support/fake-tab.js';
import { openBoard } from '../../../web/lib/index.js';
import { idlePieces } from '../../../web/page/puzzles/shop/describe.js';
import { assessmentProgressed, askForHint } from '../../../web/page/session/actions/hints.js';
import { undo } from '../../../web/page/session/actions/history.js';
import { goTo, showSolversRoute } from '../../../web/page/session/actions/playing.js';
import { searchEnded, searchProgressed } from '../../../web/page/session/actions/searching.js';
import { setNoSpoilers } from '../../../web/page/session/actions/spoilers.js';
import { sampleMoves } from '../../../web/page/session/messages/check.js';
import { numberOf, offerIn, rowsOf } from '../../../web/page/session/messages/route.js';
import { shownRoute, shownStep, shownSteps } from '../../../web/page/session/shown.js';
import {
  BARE,
  FOUR_KEYS,
  KLOTSKI,
  RIVER,
  ROBOTS,
  rows,
  SMALL,
  THIN_ICE,
  THIRTEEN,
} from '../support/plans.js';

const on = async (text: string) => (await newTab()).pick(text).solved();

describe('on ice', () => {
  test('a slide there and back costs two', async () => {
    const tab = await (await on(ROBOTS)).play('A-R', 'A-L');
    expect([tab.moves, await tab.playStatus()]).toEqual([
      'A-RRRR A-LLLL',
      expect.stringContaining('3 slides to go. 2 made so far.'),
    ]);
  });

  test('the move into a dead end is named, those after it are not judged, and Undo leads out', async () => {
    const tab = await (await on(THIN_ICE)).play('A-U');
    expect(await tab.playStatus()).toBe(
      'The goal cannot be reached from here. 1 made so far. That move led into a dead end. Undo takes it back.',
    );
    expect(await (await tab.play('A-R')).playStatus()).toBe(
      'The goal cannot be reached from here. 2 made so far.',
    );
    expect(await tab.act(undo).act(undo).playStatus()).toContain('1 slide to go.');
  });

  test('the route has a row for each slide, and its words are read back', async () => {
    const tab = await on(ROBOTS);
    const list = rowsOf(tab.puzzle, tab.plan, shownSteps(tab.session));
    const words = list.map(({ step }) => tab.puzzle.describeStep(step, tab.plan, []));
    expect(words).toEqual(['Robot B left', 'Robot B up', 'Robot A right 2']);
    expect(await tab.check(words.join('\n'))).toMatch(/^Optimal/);
  });
});

describe('the last move', () => {
  test('never lost ground if it was the hint', async () => {
    const tab = await (await on(KLOTSKI)).play('G-D', 'J-L', 'F-D', 'E-R', 'D-R', 'B-DD', 'A-L');
    for (let hint = 0; hint < 3; hint++)
      expect(await (await tab.takeHint()).playStatus()).not.toContain('lost ground');
  });

  const CORNER = rows('##.', '##.', 'A..');

  test.each([
    ['moves', ['A-R'], 'That is part of a best move.'],
    ['moves', ['A-R', 'A-RU'], 'That is part of a best move.'],
    ['slides', ['A-R'], 'That is part of a best move.'],
    ['slides', ['A-R', 'A-R'], 'That was a best move.'],
    ['slides', ['A-R', 'A-L'], 'That move lost ground.'],
    ['pushes', ['A-RR', 'A-L'], 'That move lost ground.'],
  ])('counted in %s, after %j: %s', async (count, drags, words) => {
    const tab = await (await on(`count: ${count}\n${CORNER}`)).play(...drags);
    expect(await tab.playStatus()).toContain(words);
  });

  test('is not praised for carrying on a wasted one, or for taking one back', async () => {
    const tab = await (await on(rows('count: moves', '...#...', '.A.#.B.'))).play('B-L');
    expect(await tab.playStatus()).toContain('lost ground');
    expect(await (await tab.play('B-U')).playStatus()).toBe('1 move to go. 1 made so far.');
    expect(await (await tab.play('B-RD')).playStatus()).not.toContain('That');
  });

  test('is judged whole, where one drag makes several pushes', async () => {
    expect(await (await (await on(BARE)).play('A-RU')).playStatus()).toContain('lost ground');
  });
});

describe('while the search goes on', () => {
  async function searching() {
    const tab = (await newTab()).pick(rows('...', '...', 'A.M'));
    const { request } = tab.session.search as Extract<typeof tab.session.search, { phase: 'searching' }>;
    const start = await openBoard(tab.plan);
    const report = (solution: string) => {
      const { steps, cost } = start.check(solution);
      tab.act(searchProgressed, request, {
        positions: 1,
        lowerBound: 1,
        best: { steps, cost, solution } as never,
      });
    };
    return { tab, report, request };
  }

  test('a shorter route takes over at the start, and is only offered in mid-route', async () => {
    const { tab, report } = await searching();
    report('M-U M-U A-U A-U');
    report('M-U A-U A-U');
    await tab.act(goTo, 1).solved();
    expect(tab.moves).toBe('M-U A-U A-U');
    expect(idlePieces(tab.plan as never, shownRoute(tab.session)!.steps as never)).toEqual([]);
    expect(offerIn(tab.session, tab.puzzle)?.text).toBe('Now 2 pushes.');

    tab.act(goTo, 0);
    expect(idlePieces(tab.plan as never, shownRoute(tab.session)!.steps as never)).toEqual(['M']);
    expect(offerIn(tab.session, tab.puzzle)).toBeUndefined();
  });

  test('a hint on show stays when the search ends', async () => {
    const { tab } = await searching();
    tab.act(assessmentProgressed, tab.session, { best: { piece: 'M', path: 'U' } }).act(askForHint);
    await (await tab.solved()).playStatus();
    expect(tab.hint).toBe('Move M.');
  });

  test('news of another plan or position is not heard', async () => {
    const { tab, request } = await searching();
    const asked = tab.session;
    const result = await answerTo(tab.plan);
    tab.pick(SMALL).act(searchEnded, request, { result }).act(assessmentProgressed, asked, { best: null });
    expect([tab.answer, tab.session.assessment]).toEqual(['Searching…', { hint: 0 }]);
  });
});

test('an edit is compared with the plan just before it, or with none', async () => {
  const tab = await on(SMALL);
  expect((await tab.type(rows('..CC', 'AA..', '....')).solved()).remarks).toEqual([
    'That edit took it from 4 to 1.',
  ]);
  tab.type(rows('..CC', '....', 'AA..'));
  expect((await tab.type(rows('..CC', '....', '..AA')).solved()).remarks).toEqual([]);
  expect((await tab.act(undo).solved()).remarks).toEqual([]);
  expect((await tab.edit({ count: 'moves' }).solved()).remarks).toEqual([]);
});

test.each([
  ['have followed it', 3, []],
  ['have left it', 1, ['X-U']],
])('the solver’s route goes on from the user’s moves, which %s', async (_, shared, astray) => {
  const tab = await on(THIRTEEN);
  const [route, followed] = [tab.moves, tab.moves.split(' ').slice(0, shared)];
  await tab.act(setNoSpoilers, true).play(...followed, ...astray);
  expect(offerIn(tab.session, tab.puzzle)?.action).toBe('Show the solver’s route');
  tab.act(showSolversRoute);
  expect([tab.moves, shownStep(tab.session)]).toEqual([route, shared]);
});

describe('Check', () => {
  test('knows the solver’s route, however its pushes are grouped', async () => {
    const tab = await on(THIRTEEN);
    const grouped = tab.puzzle.writeSteps(
      rowsOf(tab.puzzle, tab.plan, shownSteps(tab.session)).map(({ step }) => step),
    );
    expect(grouped.split(' ').length).toBeLessThan(13);
    expect(await tab.check(grouped)).toMatch(/^Optimal/);
    expect(offerIn(tab.session, tab.puzzle)).toBeUndefined();
  });

  test('names a wasted move as well as a later illegal one, and stops before it', async () => {
    const tab = await on(BARE);
    expect(await tab.check('A-U A-R A-D A-D')).toMatch(
      /^Move 2 \(Sofa A right\) is the first that lost ground\. Move 4 \(A-D\) is illegal\./,
    );
    expect(shownStep(tab.session)).toBe(1);
  });

  test('says that a list passed through the goal', async () => {
    expect(await (await on(BARE)).check('A-UU A-U A-D')).toContain(
      'reaches the goal at move 2, in 3 pushes, and then leaves it',
    );
  });

  const PLANS = [
    THIRTEEN,
    `count: moves\n${THIRTEEN}`,
    '1 2 3\n0 4 6\n7 5 8',
    '. 2 .\n. A .',
    'puzzle: rush-hour\nXX.B\n...B\n....',
    RIVER,
    FOUR_KEYS,
  ];

  test.each(PLANS)('reads the Route list’s own words for %j', async (text) => {
    const tab = await on(text);
    const list = rowsOf(tab.puzzle, tab.plan, shownSteps(tab.session));
    const words = list.map(({ step }) => tab.puzzle.describeStep(step, tab.plan));
    const copied = ['0 Start', ...list.map((row, index) => `${numberOf(row)} ${words[index]}`)];
    for (const moves of [copied.join('\n'), words.join('\n'), words.join(', ')]) {
      expect(await tab.check(moves)).toMatch(/^Optimal/);
    }
  });

  test.each([...PLANS, '9 9 12\n9 9 12\n12 12 12'])(
    'has samples for %j that are legal, and no answer',
    async (text) => {
      const tab = await on(text);
      const samples = sampleMoves(tab.puzzle, await openBoard(text)).split('\nor\n');
      expect(samples).toHaveLength(2);
      for (const sample of samples) expect(await tab.check(sample)).toContain('is legal, and after');
    },
  );
});

test('the Route list joins a piece’s pushes', async () => {
  const tab = await (await on(rows('...', '...', '...', '.BA'))).play('B-UUU', 'B-L', 'A-U');
  const list = rowsOf(tab.puzzle, tab.plan, shownSteps(tab.session));
  expect(list.map((row) => `${numberOf(row)} ${tab.puzzle.describeStep(row.step, tab.plan)}`)).toEqual([
    '1–4 B up 3, left',
    '5 Sofa A up',
  ]);
});
