import { expect, test } from 'vitest';
import { analyze, explore, openBoard, solve } from '../../../web/lib/index.js';
import { gradeMoves } from '../../../web/lib/internal.js';

const EXAMPLE = 'puzzle: robots\nA....\n....B\ngoal:\n..A..\n.....\npartitions:\n.....\nR.R..';
const CORRIDOR = 'floor: ice\n.A..\ngoal:\n...A';

test('a partition stops B, and then B stops A', async () => {
  expect(await solve(EXAMPLE)).toMatchObject({ status: 'optimal', solution: 'B-L B-U A-RR' });
});

test('a goal that a piece only passes over is not met', async () => {
  expect(await solve('floor: ice\nA..\ngoal:\n.A.')).toMatchObject({ proof: { kind: 'exhausted' } });
});

test('a piece slides out through a door, unless a partition shuts it', async () => {
  const plan = 'floor: ice\ndoor: right\nA..';
  expect(await solve(plan)).toMatchObject({ solution: 'A-RRR' });
  expect(await solve(`${plan}\npartitions:\n..R`)).toMatchObject({ status: 'impossible' });
});

test('a direction alone means the whole slide, and any other distance must be exact', async () => {
  const board = await openBoard(EXAMPLE);
  for (const moves of ['B-L B-U A-R', 'B left, B up, A right', 'B-LU A-RR'])
    expect(board.check(moves), moves).toMatchObject({ cost: 3, board: { solved: true } });
  expect(board.check('A-R').steps).toEqual([{ piece: 'A', path: 'RRRR' }]);

  const short = board.check('B-L A-RR');
  expect(short.illegal).toMatchObject({
    index: 1,
    reason: 'A cannot stop after 2 pushes: on ice it slides on right.',
  });
  expect([short.cost, short.board.plan.grid[0][0]]).toEqual([1, 'A']);
  expect(board.check([{ piece: 'A', path: 'RD' }]).illegal.reason).toContain('after 1 push:');
  expect(board.check('B-LL').illegal.reason).toContain('a partition is in the way');
  expect(() => board.apply({ piece: 'A', path: 'R' })).toThrow('cannot stop');
});

test('a slide from which there is no way back loses ground', async () => {
  const plan = 'floor: ice\n.A.#\n#..#\n#.##\ngoal:\n....\n....\n.A..';
  expect(await gradeMoves(plan, 'A-L')).toMatchObject({ optimum: 1, losesGround: { index: 0 } });
});

test('each edge is one slide, from its first position to its second', async () => {
  const graph = await explore(CORRIDOR);
  const columnAt = (position) => graph.planAt(position).grid[0].indexOf('A');
  const slides = Array.from(graph.edges, columnAt).join('').match(/../g);
  expect(slides.sort()).toEqual(['03', '10', '13', '30']);
  expect(graph.positionOf(CORRIDOR.replace('floor: ice', 'count: slides'))).toBeUndefined();
  expect(graph.positionOf(`${CORRIDOR}\npartitions:\nR...`)).toBeUndefined();
  graph.close();
  expect(await analyze(CORRIDOR)).toMatchObject({ positions: 3, byDistance: [1, 2] });
});

test('the option count cannot give ice another count', async () => {
  await expect(solve(EXAMPLE, { count: 'moves' })).rejects.toMatchObject({ code: 'count-on-ice' });
  expect((await solve(EXAMPLE, { count: 'slides' })).cost).toBe(3);
});
