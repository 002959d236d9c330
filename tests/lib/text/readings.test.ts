import { describe, expect, test } from 'vitest';
import { readings, readPlan, solve, writePlan } from '../../../web/lib/index.js';
import { attempt, succeeded } from '../../../web/lib/text/source/attempt.js';
import { DOTTED_LOT, KLOTSKI, SAMPLES } from './samples.js';
import { errorOf, refusal, rulesOf, TIDY } from './support.js';

const namesOf = (text) => readings(text).map(({ reading }) => reading.name);

/** A plan with its pieces numbered in reading order, so that labels make no difference. */
function unlabelled({ grid, goal, sofa, count, horizontal, vertical, linked, gates, alike = [] }) {
  const labels = [...new Set(grid.flat())];
  const rename = (value) =>
    Array.isArray(value) ? value.map(rename) : '.#'.includes(value) ? value : labels.indexOf(value);
  const lists = [horizontal, vertical, linked, ...alike].map((list) => rename(list).sort());
  return {
    grid: rename(grid),
    goal: Array.isArray(goal) ? rename(goal) : goal,
    sofa: rename(sofa),
    count,
    lists,
    gates,
  };
}

describe.each(SAMPLES)('%s', (_, paste, tidy) => {
  test('is first of all the tidy plan, however it was saved or quoted', () => {
    const expected = unlabelled(readPlan(tidy));
    const copies = [
      paste,
      `\ufeff${paste.replaceAll('\n', '\r\n')}\r\n`,
      `Any idea?\n\`\`\`\n${paste}\n\`\`\``,
      `title: Mine\n${paste}`,
    ];
    for (const copy of copies) expect(unlabelled(readings(copy)[0]), copy).toEqual(expected);
  });

  test('gives each reading by its name, and each is written so as to have no other', () => {
    const names = namesOf(paste);
    for (const plan of readings(paste)) {
      expect(plan.reading.others).toEqual(names.filter((name) => name !== plan.reading.name));
      expect(readPlan(paste, { as: plan.reading.name })).toEqual(plan);
      expect(readings(writePlan(plan)).map(rulesOf)).toEqual([rulesOf(plan)]);
    }
  });

  test('with one character spoilt or lost, is refused, has a second reading or keeps its size', () => {
    const sizeOf = ({ grid }) => `${grid.length}x${grid[0].length}`;
    const size = sizeOf(readPlan(tidy));
    const slips = [...paste.matchAll(/[^\n]/gu)].flatMap(({ 0: character, index }) =>
      ['?', ''].map((slip) => paste.slice(0, index) + slip + paste.slice(index + character.length)),
    );
    const shifted = slips.filter((text) => {
      const found = attempt(() => readings(text));
      return succeeded(found) && found.length === 1 && sizeOf(found[0]) !== size;
    });
    expect(shifted).toEqual([]);
  });
});

describe('without a choice', () => {
  test('text on which none stands out is refused, but has its readings', () => {
    const threes = '3 3 3\n3 3 3\n3 3 3';
    expect(refusal(threes).code).toBe('ambiguous');
    expect(namesOf(threes)).toEqual(['clocks-hours', 'clocks-quarters']);
  });
});

test.each([TIDY, `puzzle: shop\n${KLOTSKI}`, `goal: bottom\n${KLOTSKI}`, '3x3:4,1,3,0,2,5,7,8,6'])(
  '%j has one reading',
  (text) => {
    expect(readings(text)).toHaveLength(1);
  },
);

describe('as', () => {
  test('is an option of solve', async () => {
    expect(await solve(KLOTSKI, { as: 'klotski' })).toMatchObject({ cost: 81 });
    expect(await solve(KLOTSKI, { as: 'klotski', count: 'pushes' })).toMatchObject({ cost: 116 });
  });

  test('gives a goal of the wrong parity, which is not offered', async () => {
    const text = '4 1 3\n0 2 5\n7 8 6';
    expect(namesOf(text)).toEqual(['tiles', 'tiles-blank-first']);
    expect(await solve(text, { as: 'tiles-spiral' })).toMatchObject({ status: 'impossible' });
  });

  test('names the readings that there are', () => {
    const error = errorOf(() => readPlan(KLOTSKI, { as: 'tiles' }));
    expect(error).toMatchObject({
      code: 'unknown-reading',
      message: expect.stringContaining('klotski and shop'),
    });
    expect(errorOf(() => readPlan(KLOTSKI, { as: 3 })).code).toBe('bad-option');
  });
});

test('a plan saved as JSON may have its keys in any order', () => {
  const plan = { ...readPlan(KLOTSKI, { as: 'shop' }), title: 'A “quoted” `"title"' };
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(plan).sort()), null, 2);
  expect(readings(sorted)).toMatchObject([{ grid: plan.grid, goal: 'top', title: plan.title }]);
});

test('a title in JSON has its escapes undone', () => {
  const title = 'say "hi" “…” \\';
  expect(readPlan(JSON.stringify({ title, rows: ['..', 'AA'] })).title).toBe(title);
});

const JIMSLIDE = 'xsize: 2\nysize: 2\npiece: 1 (0,0)\nput: 1 (0,0)\n';

test.each([
  ['1 2 3\n4 5 5\n7 8 0', 'bad-tiles', 2, '6 is missing'],
  ['1 2 3 4 5 6 7 8 9 10 11 12 13 14 0', 'bad-tiles', 1, 'must fill a square'],
  ['4x3:1,2,3,0', 'wrong-size', 1, '12 cells'],
  [KLOTSKI.replace('I..J', 'I..B'), 'split-piece', 5, 'linked: B'],
  [`${KLOTSKI.replace(/[GIJ]/g, 'S')}\ngoal: bottom`, 'split-piece', 5, 'several pieces'],
  ['AB\nC.\n.A\nCB\n..', 'split-piece', 3, '"goal:"'],
  [`${DOTTED_LOT.replaceAll('\n', '')} B60 C75`, 'unsupported-rule', 1, 'fuel'],
  ['....\n.AA.K\n.BB.\n.BB.', 'ragged-row', 2, 'exit'],
  ['X,H,2,3,2\nA,V,3,2,3', 'bad-place', 2, 'line 1'],
  ['X,H,2,3,2\nA,V,5,2\nB,V,1,1,2\nC,V,6,1,2', 'bad-entry', 2, 'list of cars'],
  ['5 4\n2 2 0 0\n1 1 3 3', 'empty-goal', 3, 'tray'],
  ['5 4\n2 2 0 0\n1 1 5 3\n\n2 2 3 1', 'bad-place', 3, 'edge'],
  ['5,5,\n1,-1,-1,1,1,\n1,0,2,2,1,\n1,1,1,1,1,', 'wrong-size', 1, 'sliding bricks'],
  ['goal: left\nX,H,2,3,2\nA,V,5,2,3', 'misplaced-setting', 1, 'list of pieces'],
  ['car,dir,col,row,len\nB,H,NaN,1,2\nX,H,2,3,2\nA,V,5,2,3', 'bad-entry', 2, 'list of cars'],
  ['car,dir,col,row,len\nX,H,NaN,3,2\nA,V,4,2,2', 'bad-entry', 2, 'list of cars'],
  ['car,dir,col,row,len\nX,H,,3,2\nA,V,4,2,2', 'bad-entry', 2, 'list of cars'],
  ['car,dir,col,row,len\nX,H,1,3,\nA,V,4,2,', 'bad-entry', 2, 'list of cars'],
  ['car,dir,col,row\nX,H,1,3\nA,V,4,2', 'bad-entry', 1, 'names no length'],
  [JIMSLIDE, 'bad-entry', 1, '"win:"'],
  [`${JIMSLIDE}xstep: 1 2`, 'unsupported-rule', 5, 'steps of several cells'],
  [`${JIMSLIDE}win: 0 (0,0)`, 'unsupported-rule', 5, 'empty'],
  [`${JIMSLIDE}win: 1 (1 1)`, 'bad-entry', 5, 'win'],
])('%j is refused as %s, and told what it looks like', (text, code, line, words) => {
  expect(refusal(text)).toMatchObject({ code, line, message: expect.stringContaining(words) });
});

test('straight pieces that all lie one way are more likely a shop than Rush Hour', () => {
  const names = readings('......\nBB.CC.\n......\n.DDD..\n......\n..AA..').map(({ reading }) => reading.name);
  expect(names).toEqual(['shop', 'rush-hour']);
});
