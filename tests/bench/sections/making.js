import { megabytes, rounded, startTable, timed } from '../measure.js';

const KLOTSKI = 'count: moves\nBAAC\nBAAC\nDEEF\nDGHF\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.';
const RUSH_HOUR =
  'count: slides\ngoal: right\nhorizontal: A B E\nvertical: C D\nBB.C..\n...C..\n.AAC..\nD.....\nD.EEE.\n......';
const SHOP = '......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY';
const SEEDS = [1, 2, 3];

export async function timeAnalysis({ analyze, explore }) {
  console.log('The median of three runs. The last shop has more than 64 cells.\n');
  const printRow = startTable(12, [
    'shop',
    'positions',
    'edges',
    'analyze ms',
    'per second',
    'MB',
    'explore ms',
  ]);
  const hall = ['BB.......', '.........', '...C.....', ...Array(5).fill('.........'), '.......AA'].join('\n');
  const shops = { Klotski: KLOTSKI, '8-puzzle': '8 6 7\n2 5 4\n3 . 1', '5x6 shop': SHOP, '9x9 shop': hall };
  for (const [name, plan] of Object.entries(shops)) {
    const { value, milliseconds } = await timed(() => analyze(plan), 3);
    const explored = await timed(async () => {
      const graph = await explore(plan);
      graph.close();
      return graph.edges.length / 2;
    }, 3);
    const rate = rounded((1000 * value.positions) / milliseconds);
    const memory = megabytes(value.stats.peakBytes);
    printRow([
      name,
      value.positions,
      explored.value,
      rounded(milliseconds),
      rate,
      memory,
      rounded(explored.milliseconds),
    ]);
  }
}

export async function timePacks({ generate }) {
  console.log('30 levels on one core, in at most 20 s.\n');
  const printRow = startTable(12, ['like', 'costs', 'seed', 'levels', 'seconds']);
  for (const [name, like, first, by] of [
    ['Rush Hour', RUSH_HOUR, 5, 1],
    ['Klotski', KLOTSKI, 10, 3],
  ]) {
    const costs = Array.from({ length: 30 }, (_, index) => first + by * index);
    for (const seed of SEEDS) {
      const { value, milliseconds } = await timed(() => generate(like, { costs, seed, timeLimitMs: 20_000 }));
      printRow([name, `${first}-${costs.at(-1)}`, seed, value.levels.length, rounded(milliseconds / 1000)]);
    }
  }
}

export async function timeHarden({ harden }) {
  console.log('10 s on one core.\n');
  const printRow = startTable(12, ['shop', 'seed', 'after 1 s', 'after 10 s']);
  for (const [name, plan] of Object.entries({ 'Rush Hour': RUSH_HOUR, Klotski: KLOTSKI, '5x6 shop': SHOP })) {
    for (const seed of SEEDS) {
      const started = performance.now();
      let early;
      const onProgress = ({ hardest }) => performance.now() - started <= 1000 && (early = hardest?.cost);
      const { cost } = await harden(plan, { seed, timeLimitMs: 10_000, onProgress });
      printRow([name, seed, early ?? '', cost]);
    }
  }
}
