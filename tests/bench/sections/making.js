import { megabytes, rounded, startTable, timed } from '../measure.js';

const KLOTSKI = 'count: moves\nBAAC\nBAAC\nDEEF\nDGHF\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.';
const RUSH_HOUR =
  'count: slides\ngoal: right\nhorizontal: A B E\nvertical: C D\nBB.C..\n...C..\n.AAC..\nD.....\nD.EEE.\n......';
const SHOP = '......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY';
const DOORS =
  'count: moves\ndoor: top 1-2 for B C\ndoor: right 3-5 for D\ndoor: bottom 2-4 for E\ndoor: left 4-5 for F\n';
const DOOR_ROWS = ['BB.CC.', '...CC.', 'D.....', 'DD.EEE', '......', 'FF....'];
const SMALL_DOORS = DOORS + DOOR_ROWS.join('\n');
const LARGE_DOORS = DOORS + [...DOOR_ROWS, '......', '......'].map((row) => `${row}..`).join('\n');
const STOCKROOM =
  'count: moves\ndoor: top 4-5 for E I\ndoor: left 4-5 for B F J\ndoor: right 2-3 for C G K\ndoor: bottom 1-2 for D H\n##F.HB\n##FF..\nIICCEE\nG.DD.E\nGGDK##\n.JJK##';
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
  console.log('On one core, in at most 20 s.\n');
  const printRow = startTable(12, ['like', 'pieces', 'costs', 'seed', 'levels', 'seconds']);
  for (const { name, like, pieces, length = 30, first, by = 1 } of [
    { name: 'Rush Hour', like: RUSH_HOUR, first: 5 },
    { name: 'Klotski', like: KLOTSKI, first: 10, by: 2 },
    { name: '6x6 doors', like: SMALL_DOORS, pieces: 9, first: 10 },
    { name: '6x6 doors', like: SMALL_DOORS, first: 10 },
    { name: '8x8 doors', like: LARGE_DOORS, pieces: 14, length: 5, first: 14 },
  ]) {
    const costs = Array.from({ length }, (_, index) => first + by * index);
    for (const seed of SEEDS) {
      const options = { costs, pieces, seed, timeLimitMs: 20_000 };
      const { value, milliseconds } = await timed(() => generate(like, options));
      const [range, made] = [`${first}-${costs.at(-1)}`, `${value.levels.length} of ${length}`];
      printRow([name, pieces ?? 'any', range, seed, made, rounded(milliseconds / 1000)]);
    }
  }
}

export async function timeHarden({ harden }) {
  console.log('10 s on one core.\n');
  const printRow = startTable(12, ['shop', 'seed', 'after 1 s', 'after 10 s']);
  const shops = { 'Rush Hour': RUSH_HOUR, Klotski: KLOTSKI, '5x6 shop': SHOP, '6x6 doors': STOCKROOM };
  for (const [name, plan] of Object.entries(shops)) {
    for (const seed of SEEDS) {
      const started = performance.now();
      let early;
      const onProgress = ({ hardest }) => performance.now() - started <= 1000 && (early = hardest?.cost);
      const { cost } = await harden(plan, { seed, timeLimitMs: 10_000, onProgress });
      printRow([name, seed, early ?? '', cost]);
    }
  }
}
