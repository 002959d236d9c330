import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ensureNativeCompiler } from '../../../scripts/setup/native-compiler.js';
import { outputOf, run } from '../../../scripts/support/run.js';
import { configure } from '../../../scripts/targets/cmake.js';
import { rounded, startTable, sum, timed } from '../measure.js';
import { readCases } from './shops.js';
import { shuffledTiles } from './tiles.js';

const COUNTS = ['pushes', 'slides', 'moves'];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const KLOTSKI = 'count: moves\nBAAC\nBAAC\nDEEF\nDGHF\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.';

/** The library as a user builds it: optimised, and without the tests' assertions. */
function buildProgram() {
  const { compiler, settings } = ensureNativeCompiler();
  const { folder, build } = configure('library', { settings });
  build('sofa_heist');
  const program = join(folder, 'native');
  const inputs = ['tests/bench/native.cpp', join(folder, 'libsofa_heist.a')];
  run(compiler, ['-O2', '-std=c++20', '-Iengine/include', '-o', program, ...inputs]);
  return program;
}

/** The labels keep their order, so that both builds search alike. */
function lineOf({ count, sofa, grid, goal }) {
  const labels = [...new Set(grid.flat())].filter((cell) => !'.#'.includes(cell)).sort();
  const text = (rows) =>
    rows.map((row) => row.map((cell) => LETTERS[labels.indexOf(cell)] ?? cell).join('')).join('/');
  return `${COUNTS.indexOf(count)} ${LETTERS[labels.indexOf(sofa)] ?? 'z'} ${text(grid)} ${goal === 'top' ? '-' : text(goal)}`;
}

export async function raceNative({ readPlan, solve }) {
  const program = buildProgram();
  const plansOf = (name) => readCases(name).map(({ plan }) => plan);
  const sets = {
    crowded: plansOf('crowded'),
    // A later one has more pieces than there are letters.
    halls: plansOf('halls').slice(0, 3),
    Klotski: Array(100).fill(KLOTSKI),
    // Not those of the `tiles` part, whose pattern databases the WebAssembly may still have.
    '15-puzzles': shuffledTiles(4, 100, { blank: 0 }),
  };
  console.log('Both builds must visit the same positions. Each set is one native process.\n');
  const printRow = startTable(10, ['set', 'plans', 'WebAssembly ms', 'native ms', 'native is faster']);
  for (const [name, texts] of Object.entries(sets)) {
    const plans = texts.map((text) => readPlan(text));
    const output = outputOf(program, [], { input: plans.map(lineOf).join('\n') });
    const rows = output
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    let wasm = 0;
    for (const [index, plan] of plans.entries()) {
      const { value, milliseconds } = await timed(() => solve(plan));
      assert.deepEqual([value.cost ?? -1, value.stats.positions], rows[index].slice(0, 2), texts[index]);
      wasm += milliseconds;
    }
    const native = sum(rows.map((row) => row[2]));
    printRow([name, plans.length, rounded(wasm), rounded(native), `${rounded(wasm / native)}x`]);
  }
}
