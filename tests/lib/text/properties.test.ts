import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPlan } from '../../../web/lib/checks/check-plan.js';
import { PlanError } from '../../../web/lib/model/plan-error.js';
import { attempt, succeeded } from '../../../web/lib/text/source/attempt.js';
import { readDraft, readings, readPlan } from '../../../web/lib/text/read-plan.js';
import { readMoves } from '../../../web/lib/text/move-list.js';
import { writePlan } from '../../../web/lib/text/write-plan.js';
import { rulesOf, TIDY } from './support.js';

const RUNS = { seed: 353, numRuns: 1000 };

const gridOf = (cell, height, width) =>
  fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: height, maxLength: height });
const side = fc.constantFrom(1, 1, 2, 2, 3, 3, 4, 6, 9);

// Alphabets that make a shop look like something else: a map, dials, tiles, a lot, a size line, a title.
const alphabet = fc.constantFrom(
  ['.', '#', 'A', 'B', 'C'],
  ['.', 'S', 'E', 'W', 'B'],
  ['3', '6', '9', '12'],
  ['0', '1', '2', '3'],
  ['.', '1', '2', '3', '4', '5'],
  ['.', 'O', 'X', 'A'],
  ['2', '3', 'X', '.', 'A'],
  ['.', '#', 'A', 'AA', 'TOP', 'BY', '007'],
  ['AB', 'CD', 'EF'],
  ['.', 'A', 'B', 'K', 'V', 'H', '2'],
  ['A', 'B', '0', 'O'],
  ['#', '#', 'UP'],
);
const title = fc.option(
  fc.oneof(
    fc.constantFrom('goal:', 'count: moves', '```', '> {"AA"}', '%%', '“a…”', 'a,,', '"x"', '5 6', 'ＡＢ'),
    fc
      .string({ unit: 'grapheme', minLength: 1 })
      .filter((text) => text === text.trim() && !/[\u2028\u2029]/.test(text)),
  ),
  { nil: undefined },
);

const shopDraft = fc.tuple(alphabet, side, side).chain(([cells, height, width]) => {
  const labels = cells.filter((cell) => !'.#'.includes(cell));
  const places = Array.from({ length: height * width }, (_, at) => ({
    row: Math.floor(at / width),
    column: at % width,
  }));
  const sides = places.flatMap((place) => ['right', 'bottom'].map((side) => ({ ...place, side })));
  return fc.record({
    kind: fc.constant('shop'),
    title,
    grid: gridOf(fc.constantFrom(...cells), height, width),
    sofa: fc.constantFrom('A', ...labels),
    count: fc.constantFrom('pushes', 'slides', 'moves'),
    goal: fc.oneof(
      fc.constantFrom('top', 'bottom', 'left', 'right'),
      gridOf(fc.constantFrom('.', ...labels), height, width),
    ),
    horizontal: fc.subarray(labels),
    vertical: fc.subarray(labels),
    linked: fc.subarray(labels),
    gates: fc.subarray(places),
    floor: fc.constantFrom(undefined, 'ice'),
    partitions: fc.option(fc.subarray(sides, { minLength: 1 }), { nil: undefined, freq: 2 }),
  });
});

const deliveryDraft = fc
  .tuple(fc.constantFrom(1, 2, 6, 36), fc.constantFrom(1, 2, 6, 36))
  .chain(([height, width]) =>
    fc.record({
      kind: fc.constant('delivery'),
      title,
      grid: gridOf(fc.constantFrom(...'SEWB..'), height, width),
    }),
  );

const clocksPlan = fc.record({
  kind: fc.constant('clocks'),
  title,
  dials: fc.constantFrom('hours', 'quarters'),
  quarters: fc.array(fc.nat(3), { minLength: 9, maxLength: 9 }),
});

/** Among the numbers 1 to n, a 0 is the blank by definition. */
function hasZeroTile({ grid, goal }) {
  const numbers = grid.flat().map((cell) => (cell === '.' ? 0 : Number(cell)));
  return numbers.every((_, number) => numbers.includes(number)) && [grid, goal].flat(2).includes('0');
}

test.each([
  ['shop', shopDraft.filter((plan) => !hasZeroTile(plan)), RUNS.numRuns],
  ['delivery', deliveryDraft, 200],
  ['clocks', clocksPlan, 200],
])('any %s, finished or not, reads back as it was written', (_, plans, numRuns) => {
  fc.assert(
    fc.property(plans, (plan) => {
      const back = readDraft(writePlan(plan));
      expect(rulesOf(back)).toEqual(rulesOf(plan));
      expect(back.title).toBe(plan.title);
      // An unfinished drawing must not pass for another puzzle either.
      const found = attempt(() => readings(writePlan(plan)).map(rulesOf));
      if (succeeded(found)) expect(found).toEqual([rulesOf(plan)]);
    }),
    { ...RUNS, numRuns },
  );
});

test.each([
  TIDY,
  'title: Tray\npuzzle: shop\ncount: moves\nsofa: B\nhorizontal: C\nlinked: C\nC.C\n#B.\ngoal:\n.B.\n...\ngates:\n.=.\n...',
  'puzzle: shop\nsofa: S\nS.\n.E',
  'puzzle: shop\nsofa: 3\n1 2\n3 .',
  'puzzle: shop\n . 10\n A 10',
  'puzzle: delivery\nS.\n.E',
  'puzzle: clocks\ndials: hours\n 9  9 12\n 6  6  6\n 6  3  6',
])('the tidy text %j is written as it was', (text) => {
  expect(writePlan(readPlan(text))).toBe(text);
});

test("a title's line ends cannot add a setting", () => {
  const plan = readPlan(writePlan({ ...readPlan(TIDY), title: 'Shop\ncount: moves' }));
  expect(plan).toMatchObject({ title: 'Shop count: moves', count: 'pushes' });
});

// prettier-ignore
const fragment = fc.constantFrom(
  ...'AABSEWox..#=0123 \t\n\n\n,;|/"\'[]{}()`>-+:…\\', '12', '\r\n', '```', '//', '/*', '*/', 'goal:', 'gates:', 'sofa: ',
  'title: ', 'puzzle: clocks\n', 'puzzle: delivery\n', 'Returns: ', 'Two words', '|---|', '"goal":', '{"grid":', 'null',
  '🟥', '⬜', '卒', 'K', '<>', '^', 'v', '@', '-1,', ',H,', '3x3:', 'xsize: ', 'door: top', 'alike: A B\n', '1 2\n3 0\n',
  'A-U', 'B+1', 'up ', '"..", "AA"', '\n..\nAA\n',
);
const anyText = fc.oneof(
  fc.array(fragment, { maxLength: 30 }).map((parts) => parts.join('')),
  fc.array(fragment, { maxLength: 30, size: 'max' }).map((parts) => parts.join('')),
  fc
    .tuple(fc.nat(40), fc.nat(3), fragment)
    .map(([at, cut, part]) => TIDY.slice(0, at) + part + TIDY.slice(at + cut)),
  fc.string({ unit: 'binary' }),
);

function resultOrPlanError(text, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    expect(error.message).not.toMatch(/\p{Cc}|undefined|NaN/u);
    expect(error.line).toBeGreaterThan(0);
    expect(error.line).toBeLessThanOrEqual(text.length + 1);
    expect(error.column).toBeGreaterThan(0);
    return undefined;
  }
}

test('any text gives a sound plan or a PlanError with a place', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const plan = resultOrPlanError(text, () => readPlan(text));
      if (!plan) return;
      checkPlan(plan);
      expect(readings(writePlan(plan)).map(rulesOf)).toEqual([rulesOf(plan)]);
    }),
    { ...RUNS, numRuns: 5000 },
  );
});

test('any text gives moves or a PlanError with a place', () => {
  const plan = readPlan(TIDY);
  fc.assert(
    fc.property(anyText, (text) => {
      for (const { step } of resultOrPlanError(text, () => readMoves(text, plan)) ?? []) {
        expect(step.path).toMatch(/^[UDLR]+$/);
      }
    }),
    RUNS,
  );
});

test('a field with any value is refused, or else the plan can be written and read back', () => {
  const plan = readPlan(TIDY);
  const fields = [...Object.keys(plan), 'title', 'alike', 'doors'];
  const comparable = (given) => rulesOf({ alike: [], doors: [], ...JSON.parse(JSON.stringify(given)) });
  fc.assert(
    fc.property(fc.constantFrom(...fields), fc.anything(), (field, value) => {
      const changed = { ...plan, [field]: value };
      try {
        checkPlan(changed);
      } catch (error) {
        return void expect(error).toBeInstanceOf(PlanError);
      }
      expect(comparable(readPlan(writePlan(changed)))).toEqual(comparable(changed));
    }),
    RUNS,
  );
});

test('a tidy grid has the same readings as when it is indented, and so has to be searched for', () => {
  const cell = fc.constantFrom(...'....#AABCDKHVXOSE');
  const grid = fc
    .tuple(side, fc.oneof(side, fc.constantFrom(16, 20, 25, 32, 36)))
    .chain(([height, width]) => gridOf(cell, height, width));
  const setting = fc.constantFrom('', 'goal: left\n', 'linked: A B C D K H V X O S E\n', 'puzzle: shop\n');
  const record = fc
    .tuple(
      fc.constantFrom('', '07 '),
      gridOf(fc.constantFrom('oo', 'oo', '..', 'AA', 'BB', 'xo', 'KK'), 1, 18),
      fc.constantFrom('', ' 112'),
    )
    .map((parts) => [parts.flat(2)]);
  const outcomeOf = (text) => {
    const plan = attempt(() => readDraft(text));
    return succeeded(plan) ? plan : [plan.code, plan.line];
  };
  fc.assert(
    fc.property(setting, fc.oneof(grid, record), (head, rows) => {
      const [tidy, indented] = ['', '  '].map(
        (indent) => head + rows.map((row) => indent + row.join('')).join('\n'),
      );
      expect(outcomeOf(tidy)).toEqual(outcomeOf(indented));
    }),
    RUNS,
  );
});
