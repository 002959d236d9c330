import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openBaseline } from '../baseline.js';
import { megabytes, rounded, startTable, sum, timed } from '../measure.js';

export function readCases(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const isProven = ({ status }) => status === 'optimal' || status === 'impossible';

// A quick wrong answer must not pass for speed.
function checkAnswer(known, result, baseline) {
  if (baseline?.finished && known.cost !== undefined)
    assert.equal(baseline.cost, known.cost, `${known.name}: baseline`);
  assert.ok(
    known.cost === -1 ? !result.steps : result.status !== 'impossible',
    `${known.name}: ${result.status}`,
  );
  if (known.cost === -1) return;
  assert.ok(
    result.lowerBound <= (known.cost ?? known.atMost ?? Infinity),
    `${known.name}: the bound is too high`,
  );
  assert.ok(
    (result.cost ?? Infinity) >= (known.cost ?? known.atLeast ?? 0),
    `${known.name}: the cost is too low`,
  );
}

function describe(result) {
  if (result.status === 'impossible') return result.proof.kind;
  return result.status === 'optimal' ? result.cost : `${result.lowerBound}..${result.cost ?? '?'}`;
}

/** A search that was stopped would have taken more, so a ratio with one is only a bound. */
function ratios(rows) {
  const baselineDone = rows.every(({ baseline }) => baseline.finished);
  const engineDone = rows.every(({ result }) => isProven(result));
  const total = (pick) => sum(rows.map(pick));
  const speed = total((row) => row.baseline.milliseconds) / total((row) => row.milliseconds);
  const memory = total((row) => row.baseline.peakBytes) / total((row) => row.result.stats.peakBytes);
  if (!baselineDone && !engineDone) return ['-', '-'];
  const sign = baselineDone ? (engineDone ? '' : '<') : '>';
  return [speed, memory].map((ratio) => `${sign}${rounded(ratio)}x`);
}

/** Runs the engine and the baseline in turn on each case, so that both meet the same machine. */
export async function raceShops({ solve }, name, seconds, { alone = false } = {}) {
  const runBaseline = alone ? () => undefined : openBaseline();
  console.log(`At most ${seconds} s each. The baseline is native, and holds up to 64 cells.`);
  console.log("Memory is the engine's own count of its tables, and the baseline's peak resident size.\n");
  const cases = readCases(name);
  const printRow = startTable(Math.max(...cases.map((known) => known.name.length)), [
    'plan',
    'answer',
    'engine ms',
    'engine MB',
    'baseline ms',
    'baseline MB',
    'faster',
    'smaller',
    'route by; bound by',
  ]);

  const rows = [];
  for (const known of cases) {
    const baseline = runBaseline(known.plan, seconds);
    const { value: result, milliseconds } = await timed(() =>
      solve(known.plan, { timeLimitMs: seconds * 1000 }),
    );
    checkAnswer(known, result, baseline);
    const row = { result, milliseconds, baseline };
    rows.push(row);
    const theirs = baseline
      ? [rounded(baseline.milliseconds), megabytes(baseline.peakBytes), ...ratios([row])]
      : ['', '', '', ''];
    const { route, bound } = result.stats.strategies;
    printRow([
      known.name,
      describe(result),
      rounded(milliseconds),
      megabytes(result.stats.peakBytes),
      ...theirs,
      `${route || '-'}; ${bound || '-'}`,
    ]);
  }

  const proven = rows.filter(({ result }) => isProven(result));
  const routes = rows.filter(({ result }) => result.steps);
  console.log(`\n${proven.length} of ${rows.length} proven, ${routes.length} with a route.`);
  const total = (field) => sum(routes.map(({ result }) => result[field]));
  if (routes.length > 0)
    console.log(`Routes are ${(total('cost') / total('lowerBound')).toFixed(2)} times their lower bounds.`);
  const compared = proven.filter(({ baseline }) => baseline);
  if (compared.length === 0) return;
  const [speed, memory] = ratios(compared);
  const finished = compared.filter(({ baseline }) => baseline.finished).length;
  console.log(`The baseline holds ${compared.length} of the proven plans and finished ${finished}.`);
  console.log(`On those ${compared.length} together the engine is ${speed} faster and ${memory} smaller.`);
}
