import assert from 'node:assert/strict';
import { openRobotsBaseline } from '../baseline.js';
import { megabytes, rounded, startTable, sum, timed } from '../measure.js';
import { readCases } from './shops.js';

const SECONDS = 30;

/** Runs the engine and the baseline in turn on each board, so that both meet the same machine. */
export async function raceRobots({ readPlan, solve }) {
  const runBaseline = openRobotsBaseline();
  console.log(`At most ${SECONDS} s and 512 MB each. The baseline is native iterative deepening.\n`);
  const printRow = startTable(20, [
    'board',
    'slides',
    'route ms',
    'proof ms',
    'engine MB',
    'baseline ms',
    'faster',
  ]);

  const rows = [];
  for (const { name, plan, cost } of readCases('robots')) {
    const baseline = runBaseline(readPlan(plan), SECONDS);
    const started = performance.now();
    let firstRoute;
    const onProgress = ({ best }) => (firstRoute ??= best && performance.now() - started);
    const { value: result, milliseconds } = await timed(() =>
      solve(plan, { timeLimitMs: SECONDS * 1000, memoryLimitMb: 512, onProgress }),
    );
    assert.deepEqual([result.status, result.cost], ['optimal', cost], name);
    if (baseline.finished) assert.equal(baseline.cost, cost, `${name}: baseline`);
    rows.push([baseline.milliseconds, milliseconds]);
    printRow([
      name,
      cost,
      ...[firstRoute ?? milliseconds, milliseconds].map(rounded),
      megabytes(result.stats.peakBytes),
      rounded(baseline.milliseconds),
      `${baseline.finished ? '' : '>'}${rounded(baseline.milliseconds / milliseconds)}x`,
    ]);
  }
  const ratio = sum(rows.map(([theirs]) => theirs)) / sum(rows.map(([, ours]) => ours));
  console.log(`\nOn all together the engine is ${rounded(ratio)}x faster.`);
}
