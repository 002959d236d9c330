import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inRoot } from '../../../scripts/support/paths.js';
import { megabytes, rounded, startTable, timed } from '../measure.js';

const LINES = 18_000;
const DIFFERENT_LOTS = 600;
const LEAST_SLIDES = 10;
const CALLS = 200;
const HARD_SHOP = 'I...FF\nIBBBFF\nEGGCCH\nEGG.CH\nDD.AAA';
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

function* randomLots() {
  let seed = 16;
  const below = (end) => (seed = (seed * 48271) % (2 ** 31 - 1)) % end;
  for (;;) {
    const cells = [...'o'.repeat(12), 'A', 'A', ...'o'.repeat(22)];
    const labels = [...'BCDEFGHIJKL'];
    for (let tries = 0; tries < 200 && labels.length > 0; tries++) {
      const [length, isAcross, lane] = [below(4) ? 2 : 3, below(2), below(6)];
      const first = below(7 - length);
      const car = Array.from({ length }, (_, at) =>
        isAcross ? lane * 6 + first + at : (first + at) * 6 + lane,
      );
      if ((isAcross && lane === 2) || car.some((cell) => cells[cell] !== 'o')) continue;
      const label = labels.shift();
      for (const cell of car) cells[cell] = label;
    }
    yield cells.join('');
  }
}

async function database({ solve }) {
  const lots = [];
  for (const lot of randomLots()) {
    if ((await solve(lot)).cost >= LEAST_SLIDES) lots.push(`${lot}\n`);
    if (lots.length === DIFFERENT_LOTS) return lots;
  }
}

const node = (...args) => promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });

async function timeCommand(heist, file) {
  const main = inRoot('dist/cli/main.js');
  const lots = await database(heist);
  console.log(`Seeded Rush Hour lots of ${LEAST_SLIDES} slides or more, with --json.\n`);
  const printRow = startTable(6, ['lines', 'jobs', 'seconds', 'lines a second', 'speed-up', 'peak MB']);
  for (const lines of [LINES / 3, LINES]) {
    writeFileSync(file, lots.join('').repeat(lines / lots.length));
    let alone;
    for (const jobs of new Set([1, 2, availableParallelism()])) {
      const { value, milliseconds } = await timed(() =>
        node('--import', REPORT_PEAK, main, '--json', `--jobs=${jobs}`, file),
      );
      alone ??= milliseconds;
      const figures = [milliseconds / 1000, (1000 * lines) / milliseconds, alone / milliseconds].map(rounded);
      printRow([String(lines), jobs, ...figures, megabytes(1024 * value.stderr.trim().split('\n').at(-1))]);
    }
  }

  writeFileSync(file, '..\nAA');
  const [bare, small] = [await timed(() => node('--eval', '0'), 21), await timed(() => node(main, file), 21)];
  console.log(
    `\nOne small plan takes ${rounded(small.milliseconds)} ms, of which Node's own start is ${rounded(bare.milliseconds)} ms.`,
  );
}

async function timeAbort({ solve }) {
  const { milliseconds } = await timed(() => {
    const signal = AbortSignal.timeout(0);
    return Promise.all(Array.from({ length: CALLS }, () => solve(HARD_SHOP, { signal })));
  }, 5);
  console.log(`${CALLS} hard calls at once are made and aborted in ${rounded(milliseconds)} ms.`);
}

export async function timeBatch(heist) {
  const folder = mkdtempSync(join(tmpdir(), 'sofa-heist-'));
  await timeCommand(heist, join(folder, 'plans.txt')).finally(() => rmSync(folder, { recursive: true }));
  await timeAbort(heist);
}
