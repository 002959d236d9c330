import { megabytes, rounded, startTable, sum, timed } from '../measure.js';

const SHUFFLING_PUSHES = 100_000;
const EIGHTY_PUSHES =
  '. 12 9 13\n15 11 10 14\n3 7 2 5\n4 8 6 1\ngoal:\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 .';

/** Seeded random walks from the goal, whose blank is on the given cell. */
export function shuffledTiles(side, count, { blank: home = side * side - 1 } = {}) {
  let seed = 15;
  const below = (bound) => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;
  const goal = Array.from({ length: side * side - 1 }, (_, tile) => tile + 1).toSpliced(home, 0, '.');
  const text = (cells) => cells.map((cell, index) => `${cell}${(index + 1) % side ? ' ' : '\n'}`).join('');
  return Array.from({ length: count }, () => {
    const cells = [...goal];
    for (let [blank, left] = [home, SHUFFLING_PUSHES]; left > 0; left--) {
      const next = blank + [-side, side, -1, 1][below(4)];
      if (!(next in cells) || Math.abs((next % side) - (blank % side)) > 1) continue;
      [cells[blank], cells[next], blank] = [cells[next], '.', next];
    }
    return `${text(cells)}goal:\n${text(goal)}`;
  });
}

export async function timeTiles({ solve }) {
  console.log('Each set is solved in order, so its first puzzles pay for the pattern databases.\n');
  const headings = [
    'set',
    'limit s',
    'proven',
    'pushes',
    'bounds',
    'median ms',
    'most ms',
    'in all ms',
    'most MB',
  ];
  const printRow = startTable(32, headings);
  for (const [name, seconds, plans] of [
    ['100 15-puzzles, blank last', 10, shuffledTiles(4, 100)],
    ['100 15-puzzles, blank inside', 10, shuffledTiles(4, 100, { blank: 9 })],
    ['100 15-puzzles, blank at a side', 10, shuffledTiles(4, 100, { blank: 1 })],
    ['the 15-puzzle of 80 pushes', 600, [EIGHTY_PUSHES]],
    ['5 24-puzzles', 5, shuffledTiles(5, 5)],
    ...[6, 8, 11].map((side) => [`a puzzle of ${side}x${side}`, 5, shuffledTiles(side, 1)]),
  ]) {
    const runs = [];
    for (const plan of plans) runs.push(await timed(() => solve(plan, { timeLimitMs: seconds * 1000 })));
    const results = runs.map(({ value }) => value);
    const times = runs.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
    printRow([
      name,
      seconds,
      results.filter(({ status }) => status === 'optimal').length,
      sum(results.map(({ cost }) => cost)),
      sum(results.map(({ lowerBound }) => lowerBound)),
      ...[times[times.length >> 1], times.at(-1), sum(times)].map(rounded),
      megabytes(Math.max(...results.map(({ stats }) => stats.peakBytes))),
    ]);
  }
}
