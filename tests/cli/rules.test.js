// Doors, groups, ice and partitions, as the command shows them.
import { expect, test } from 'vitest';
import { jsonLines, run } from './command.js';

const DOORS = 'door: top 1-2 for A\ndoor: right 1 for B\nAB#\nAA#';
const GROUP = 'alike: B C\nBC.D\ngoal:\n..B.';
const ROBOTS = 'puzzle: robots\nA....\n....B\ngoal:\n..A..\n.....\npartitions:\nX...B\nR.R..';

const colourOf = (label, picture) => picture.match(new RegExp(`48;5;(\\d+)m\\S* ${label} `))[1];

test('--boards draws doors beyond the floor, and says who leaves', async () => {
  const { stdout } = await run(['--boards'], DOORS);
  const boards = stdout.replace(/ +$/gm, '');
  expect(boards).toContain(['Start', '    ^  ^', '    A  B  >', '    A  A  #', ''].join('\n'));
  expect(boards).toContain(['Step 2: A-U, out', '    ^  ^', '    .  .  >', '    .  .  #', ''].join('\n'));
});

test('a door has the colour of its pieces, and keeps it when they have left', async () => {
  const { stdout } = await run(['--boards'], DOORS, { terminal: true });
  const [start, , end] = stdout.split(/Step \d/);
  expect([colourOf('\\^', end), colourOf('>', end)]).toEqual([colourOf('A', start), colourOf('B', start)]);
  expect(colourOf('A', start)).not.toBe(colourOf('B', start));
});

test('a group has one colour', async () => {
  const { stdout } = await run(['--boards'], GROUP, { terminal: true });
  expect(colourOf('C', stdout)).toBe(colourOf('B', stdout));
  expect(colourOf('D', stdout)).not.toBe(colourOf('B', stdout));
});

test('--boards draws ice and partitions', async () => {
  const { stdout } = await run(['--boards'], ROBOTS);
  expect(stdout.replace(/ +$/gm, '')).toContain(['Start', '_A| ~  ~  ~ _~_', ' ~| ~  ~| ~  B'].join('\n'));
});

test('--count cannot give ice another count', async () => {
  const { stdout, stderr } = await run(['--count', 'moves'], ROBOTS);
  expect([stdout, stderr]).toEqual(['', expect.stringContaining('the count must be slides, not moves')]);
});

test('JSON Lines take ice and partitions as fields, and moves as whole or exact slides', async () => {
  const plan = 'A....\n....B\ngoal:\n..A..\n.....';
  const rules = { plan, floor: 'ice', partitions: ['.....', 'R.R..'] };
  const records = [
    { id: 1, ...rules, moves: 'B left, B up, A right' },
    { id: 2, ...rules, moves: 'B-LU A-RR' },
    { id: 3, ...rules, moves: 'A-RR' },
    { id: 4, ...rules, moves: 'A-R', count: 'moves' },
  ];
  const { stdout } = await run(['check'], records.map((record) => JSON.stringify(record)).join('\n'));
  expect(jsonLines(stdout)).toMatchObject([
    { solved: true, cost: 3, optimum: 3 },
    { solved: true, cost: 3, optimum: 3 },
    { solved: false, cost: 0, illegal: { index: 0 } },
    { error: { code: 'count-on-ice' } },
  ]);
});

test('check knows doors and groups', async () => {
  const records = [
    { id: 1, plan: DOORS, moves: 'B-R A-U' },
    { id: 2, plan: DOORS, moves: 'B-R B-R' },
    { id: 3, plan: GROUP, moves: 'C-R' },
    // A leaves too late to be optimal, from a shop that B has left.
    { id: 4, plan: 'door: right\nAB', moves: 'B-R A-R A-L A-R A-R' },
  ];
  const { stdout } = await run(['check'], records.map((record) => JSON.stringify(record)).join('\n'));
  expect(jsonLines(stdout)).toMatchObject([
    { solved: true, cost: 2, optimum: 2 },
    { solved: false, cost: 1, illegal: { index: 1 } },
    { solved: true, cost: 1, optimum: 1 },
    { solved: true, cost: 5, optimum: 3, losesGround: { index: 2, move: 'A-L' } },
  ]);
});
