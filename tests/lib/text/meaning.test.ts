import { describe, expect, test } from 'vitest';
import { readings, readPlan, solve, writePlan } from '../../../web/lib/index.js';
import { KLOTSKI } from './samples.js';
import { errorOf, expectSamePuzzle, refusal, rulesOf } from './support.js';

const rows = (...lines) => lines.join('\n');
const nameOf = (text) => readPlan(text).reading.name;
const CARD = rows('BB.C..', '...C.D', '.XXC.D', 'A....D', 'A.FFF.', '......');

/** The names of the choices, which the error must list too. */
function choicesOf(text) {
  const { code, message } = refusal(text);
  expect(code).toBe('ambiguous');
  const names = readings(text).map(({ reading }) => reading.name);
  return names.filter((name) => message.includes(`${name} (`));
}

describe('a game', () => {
  test.each([
    [rows('puzzle: rush-hour', '..B..', 'XXB..', '.....', '.CC..'), 'rush-hour', 3],
    [rows('puzzle: klotski', KLOTSKI), 'klotski', 81],
    [rows('puzzle: klotski', 'CC....', 'CC....', '..B...'), 'klotski', 2],
    [rows('puzzle: tiles', '1 2 3', '. 4 5'), 'tiles', 2],
    [rows('puzzle: shop', KLOTSKI), undefined, 0],
  ])('%j implies its rules, and is written without them', async (text, game, cost) => {
    const plan = readPlan(text);
    expect([plan.kind, plan.game, (await solve(plan)).cost]).toEqual(['shop', game, cost]);
    expect(writePlan(plan)).toBe(text);
  });

  test.each([
    rows('puzzle: klotski', 'count: pushes', KLOTSKI),
    rows('puzzle: klotski', 'sofa: B', 'AABB', 'AABB', '....'),
    rows('puzzle: rush-hour', 'sofa: B', 'goal: left', CARD),
    rows('puzzle: rush-hour', 'vertical:', CARD),
    rows('puzzle: tiles', '1 2', '3 .', 'goal:', '. 1', '2 3'),
  ])('%j keeps the settings that override it', (text) => {
    expect(writePlan(readPlan(text))).toBe(text);
  });

  test.each([
    [rows('puzzle: rush-hour', '..BB', 'XXBB', '....'), 'bad-vehicle', 2, 'B is not'],
    [rows('puzzle: rush-hour', '..X', '..X', '...'), 'no-sofa', 2, 'red car'],
    [rows('puzzle: klotski', 'AAB.', 'AABB', '....'), 'bad-piece', 2, 'B is not'],
    [rows('puzzle: klotski', 'BBCC', 'BBCC', '....'), 'no-sofa', 2, 'one square'],
    [rows('puzzle: klotski', 'AA.', 'AA.', '...'), 'empty-goal', 2, 'even width'],
    [rows('puzzle: tiles', '1 2', 'C .'), 'bad-tiles', 3, '3 is missing'],
    [rows('puzzle: tiles', '1 2', '3 7'), 'bad-tiles', 3, 'the blank is missing'],
  ])('%j is refused as %s on line %i', (text, code, line, words) => {
    expect(refusal(text)).toMatchObject({ code, line, message: expect.stringContaining(words) });
  });

  test('restricts the pieces of a plan object too', async () => {
    const plan = { ...readPlan(KLOTSKI), game: 'rush-hour' };
    await expect(solve(plan)).rejects.toMatchObject({ code: 'bad-vehicle' });
  });
});

test('rule 1: a name or a rule settles it, but a count does not', () => {
  expect(readPlan(KLOTSKI, { as: 'shop' }).game).toBeUndefined();
  expect(readPlan(`puzzle: shop\n${KLOTSKI}`, { as: 'klotski' }).game).toBe('klotski');
  expect(readPlan(`goal: bottom\n${KLOTSKI}`)).toMatchObject({ goal: 'bottom', count: 'pushes' });
  expect(readPlan(`count: pushes\n${KLOTSKI}`)).toMatchObject({ game: 'klotski', count: 'pushes' });
});

test.each([
  [rows('BAAC', 'BAAC', 'DEEF', 'DGGF', '....'), 'klotski'],
  [rows('..B..', '..B..', 'XX.C.', '...C.', 'AA...'), 'rush-hour'],
])('rule 2: the contest input %j is a shop, though it fits %s', (text, game) => {
  expect(readPlan(text).reading).toMatchObject({ name: 'shop', others: [] });
  expect(readPlan(text, { as: game }).game).toBe(game);
  expect(writePlan(readPlan(text))).toBe(text);
});

describe('rule 3', () => {
  test.each([...'XRP'])('the red car may be %s', (red) => {
    expect(readPlan(CARD.replace('XX', red + red))).toMatchObject({ game: 'rush-hour', sofa: red });
  });

  test('the car in the third row is red under any label, unless the card has an A', () => {
    const card = CARD.replace('XX', 'QQ');
    expect(readPlan(card.replaceAll('A', 'E'))).toMatchObject({ game: 'rush-hour', sofa: 'Q' });
    expect(choicesOf(card)).toEqual(['rush-hour', 'shop']);
  });

  test('a bent vehicle is named, and the way out is offered', () => {
    const { code, line, message } = refusal(
      CARD.replace('A.FFF.\n.', 'A.FFF.\nA').replace('A.....', 'AA....'),
    );
    expect([code, line]).toEqual(['bad-vehicle', 4]);
    expect(message).toMatch(/A is not.*puzzle: shop/);
  });

  test("Klotski's square need not be A", () => {
    expect(readPlan(rows('ABBC', 'ABBC', 'DEEF', 'DGHF', 'I..J'))).toMatchObject({
      game: 'klotski',
      sofa: 'B',
    });
  });

  test('an opening that is not at the bottom middle makes Klotski doubtful', () => {
    expect(choicesOf(rows('######', KLOTSKI.replace(/^|$/gm, '#'), '#..###'))).toEqual(['klotski', 'shop']);
  });

  test('a frame that is open on the left is not taken for an exit on the right', () => {
    const open = (sign) => CARD.replace(/^|$/gm, '|').replace('|.XX', `${sign}.XX`);
    expect(refusal(open(' '))).toMatchObject({ code: 'ragged-row', line: 3 });
    expect(readPlan(open('<'))).toMatchObject({ sofa: 'X', goal: 'left' });
  });

  test.each([
    rows('BC.', 'AED'),
    'BCFAHEGD_',
    rows('a b c', 'd e f', 'g 0 h'),
    rows('1234', '5678', '9ABC', 'DE0F'),
  ])('the letters %j may be tiles', (text) => {
    expect(choicesOf(text)).toEqual(['lettered-tiles', expect.stringMatching(/^shop/)]);
  });
});

describe('rule 4', () => {
  test.each([
    ['blank last, which can be reached', '8 6 7 2 5 4 3 0 1', 'tiles'],
    ['much nearer to blank first', '1 0 2 3 4 5 6 7 8', 'tiles-blank-first'],
    ['much nearer to the spiral', '1 2 3 8 4 0 7 6 5', 'tiles-spiral'],
    ['much nearer to a goal that cannot be reached', '1 2 3 4 5 6 8 7 0', 'tiles'],
    ['in one order, so asked about another', '0 1 2 3 4 5 6 7 8', 'tiles'],
    ['an answer that only the spiral can have', '2 8 3 1 6 4 7 0 5\nReturns: 5', 'tiles-spiral'],
    ['an answer of none', '2 8 3 1 6 4 7 0 5\nReturns: -1', 'tiles'],
  ])('%s', (_, text, name) => {
    expect(nameOf(text)).toBe(name);
  });

  test('a shuffle that cannot reach blank last is not called impossible', () => {
    expect(choicesOf('14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3')).toEqual(['tiles-blank-first', 'tiles']);
  });

  test('a run that fills no square is not taken for one row', () => {
    expect(refusal('4 1 2 5 0 3').code).toBe('bad-tiles');
  });
});

test.each([
  ['its outline', rows('  AB.', '...'), ['shop', 'shop-stepped']],
  ['its coordinates', rows('1 2 3', '. . .', 'B A .'), ['shop', 'shop-trimmed']],
  ['its floor', rows('@@B', '00B', 'AAB'), ['shop', 'shop-2']],
  ['its sofa', rows('⬜⬜⬜', '🟥🟥🚗'), ['shop', 'shop-2']],
  ['the case of a letter', rows('bbBB', '.AA.'), ['shop', 'shop-case-sensitive']],
  ['the case of an o', rows('ooOO', '.AA.'), ['shop', 'shop-case-sensitive']],
  ['a capital at the start of a row', rows('A.kc.', 'Ahhcf'), ['shop', 'shop-without-line-2']],
])('rule 5: a shop is ambiguous if %s would be a guess', (_, text, names) => {
  expect(choicesOf(text)).toEqual(names);
});

test('a letter in both cases is two pieces if it cannot be one', () => {
  expect(new Set(readPlan(rows('bb.BB', '.AA..')).grid[0]).size).toBe(3);
});

describe('of two grids', () => {
  const [START, GOAL] = ['1 3 5\n4 8 0\n7 6 2', '1 2 3\n4 5 6\n0 7 8'];
  const flat = (grid) => grid.replace(/\s/g, '');
  const array = (grid) => JSON.stringify(grid.split('\n').map((row) => row.split(' ').map(Number)));
  const beside = GOAL.split('\n').map((row, index) => `${row}     ${START.split('\n')[index]}`);

  test.each([
    rows('Goal position', GOAL, '', 'Starting position', START),
    rows('GOAL STATE', GOAL, 'INITIAL STATE', START),
    rows('Goal:', GOAL, 'Start:', START),
    rows('Goal configuration:', GOAL, 'Puzzle to solve:', START),
    rows('goal:', GOAL, '', START),
    rows('Desired state', GOAL, 'Given state', START),
    rows('**Goal**', '```', GOAL, '```', '**Start**', '```', START, '```'),
    rows('Ziel', GOAL, 'Anfang', START),
    rows('目标状态', GOAL, '初始状态', START),
    rows(`Goal: ${flat(GOAL)}`, `Start: ${flat(START)}`),
    rows(`goal = ${array(GOAL)}`, `start = ${array(START)}`),
    rows(`goal_state = ${array(GOAL)}`, `puzzle = ${array(START)}`),
    `{"goal": ${array(GOAL)}, "start": ${array(START)}}`,
    rows(`end_state = ${array(GOAL)}`, `board = ${array(START)}`),
    rows(`int goal[3][3] = ${array(GOAL)};`, `int a[3][3] = ${array(START)};`),
    rows(`${array(GOAL)} // goal`, `${array(START)} // start`),
    rows(`start = ${array(START)}`, `goal_state = (${[...flat(GOAL)]})`),
    rows('Goal      Start', ...beside),
    rows('Start', START, 'Goal', GOAL),
  ])('the one headed as the goal is the goal: %j', (text) => {
    expectSamePuzzle(text, rows(START, 'goal:', GOAL));
  });

  test('a title that only mentions the goal leaves the order open', () => {
    expect(choicesOf(rows('Reach the goal in ten', START, '', GOAL))).toHaveLength(2);
  });

  test('tiles in order under an unknown heading may be the goal', () => {
    const text = rows('Cel', '1 2 3\n4 5 6\n7 8 0', 'Początek', START);
    expect(choicesOf(text)).toEqual(['tiles', 'tiles-goal-first']);
  });

  test('the second is another plan if their headings differ only in a number', () => {
    const text = rows('Level 1', START, '', 'Level 2', GOAL);
    expect(refusal(text)).toMatchObject({ code: 'several-plans', line: 6 });
  });

  test.each([
    [rows(flat(START), `to: ${flat(GOAL)}`), 'ambiguous'],
    [rows(START, `Solution: ${GOAL.replaceAll('\n', ' ')}`), 'ambiguous'],
    [rows('```', START, '```', `The goal is ${flat(GOAL)}.`), 'ambiguous'],
    [rows(`goal_state = "${flat(GOAL)}"`, `start = ${array(START)}`), 'ambiguous'],
    [`{"from": ${array(START)}, "to": ${array(GOAL)}}`, 'unknown-setting'],
    [`{"board": ${array(START)}, "solution": ${array(GOAL)}}`, 'unknown-setting'],
  ])('the goal in %j is not left out as a note', (text, code) => {
    expect(refusal(text).code).toBe(code);
  });

  test('two lines of shuffled tiles may be two plans, as they are in a file', () => {
    expect(choicesOf(rows(flat(START), flat(GOAL)))).toEqual(['tiles', 'tiles-first-line']);
  });

  test('a goal by itself is no start', () => {
    expect(refusal(rows('Goal position', GOAL)).code).toBe('misplaced-setting');
  });
});

describe('nothing that could be a rule is ignored', () => {
  const plan = rulesOf(readPlan('B.C\nA..'));

  test.each([
    [{ groups: [['B', 'C']] }, 'bad-plan', '"groups"'],
    [{ doors: [{ side: 'top', for: ['A'] }] }, 'bad-plan', '"for"'],
    [{ gates: [{ row: 0, column: 1, only: 'B' }] }, 'bad-plan', '"only"'],
    [{ doors: [{ side: 'top' }], goal: [[...'.A.'], [...'...']] }, 'goal-with-door', 'goal'],
  ])('%j', async (fields, code, words) => {
    const expected = { code, message: expect.stringContaining(words) };
    await expect(solve({ ...plan, ...fields })).rejects.toMatchObject(expected);
    expect(refusal(JSON.stringify({ ...plan, ...fields }))).toMatchObject(expected);
  });

  test.each([
    'Goal Bottom',
    '**goal:** bottom',
    '"goal": "bottom"',
    'count,moves',
    'exit = left',
    'horizontal B',
    'door top',
    'red car: B',
  ])('the line %j is not taken for a title', (line) => {
    expect(refusal(rows(line, 'B.', 'AA'))).toMatchObject({ code: 'ambiguous', line: 1 });
    expectSamePuzzle(rows(`note: ${line}`, 'B.', 'AA'), 'B.\nAA');
  });

  test('but null is no value', () => {
    expect(readPlan('{"title": null, "goal": null, "rows": ["..", "AA"]}')).not.toHaveProperty('title');
  });
});

describe('ordinary files', () => {
  const TILES = '1 2 3\n7 6 4\n8 5 0';

  test.each([
    [rows('1', TILES), TILES],
    [rows('1', '', '6 6 6', CARD), CARD],
    [rows('6 5', CARD), CARD],
    [rows('3 # side', '1 2 3 # 2 rows to go', '7 6 4     #', '8 5 0'), TILES],
    [rows('1 2 3#top', '7 6 4 // middle', '8 5 0'), TILES],
    [rows('#.B  # the top row', '.AA  // the sofa'), '#.B\n.AA'],
    [rows('# . B # the top row', '# A #'), '#.B\n#A#'],
    [
      'https://example.com/rush/#ooooooooBoAAoBooooooooCCo',
      'puzzle: rush-hour\n.....\n...B.\nAA.B.\n.....\n..CC.',
    ],
    ['2 ooBoAABooooooCCo 14', 'puzzle: rush-hour\n..B.\nAAB.\n....\n.CC.'],
    [rows('3 2', '0 0 0 1', '1 0 1 0', '', '1 0 1 1'), rows('3 2', '1 2 0 0', '1 1 1 0', '', '1 2 1 0')],
  ])('%j', (text, tidy) => {
    expectSamePuzzle(text, tidy);
  });

  test('several cases are several plans, and never a start and its goal', () => {
    expect(refusal(rows('2', TILES, '', '1 2 3\n4 5 6\n7 8 0'))).toMatchObject({
      code: 'several-plans',
      line: 6,
    });
    expect(() => readPlan(rows('4', '', TILES, '', '1 2 3\n4 5 6\n7 8 0'))).toThrow();
  });

  test('a list of cars with no 0 counts from 1, wherever the cars reach', () => {
    const plan = readPlan(rows('X,H,1,4,2', 'B,V,8,1,2', 'C,V,4,3,3'));
    expect([plan.grid.length, plan.grid[3][0]]).toEqual([8, 'X']);
  });
});

describe('bytes that are not UTF-8', () => {
  const decoded = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1'))).toString();
  const GBK_TITLE = '\xbb\xaa\xc8\xdd\xb5\xc0';

  test.each(['title: Caf\xe9\n', 'Caf\xe9 du coin\n', `${GBK_TITLE}\n`])(
    'do no harm in the title %j',
    (title) => {
      expectSamePuzzle(decoded(title, '.B.\n.AA'), '.B.\n.AA');
    },
  );

  test.each([
    [
      'GBK',
      [
        '\xd5\xc5\xb2\xdc\xb2\xdc\xc2\xed\n'.repeat(2),
        '\xbb\xc6\xb9\xd8\xb9\xd8\xd5\xd4\n',
        '\xd7\xe4..\xd7\xe4',
      ],
    ],
    ["Windows-1252's ellipsis", ['\x85\n.B.\n.AA']],
    ['a rule', ['sofa: \xc4\n.B.\n.AA']],
    ['UTF-16 without its mark', [Buffer.from('.B.\n.AA', 'utf16le').toString('latin1')]],
  ])('are refused in %s', (_, parts) => {
    const error = errorOf(() => readPlan(decoded(...parts)));
    expect(error).toMatchObject({ code: 'not-text', message: expect.stringContaining('UTF-8') });
  });
});
