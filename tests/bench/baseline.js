import { mkdirSync } from 'node:fs';
import { ensureNativeCompiler } from '../../scripts/setup/native-compiler.js';
import { inRoot } from '../../scripts/support/paths.js';
import { outputOf, run } from '../../scripts/support/run.js';

const MOST_CELLS = 64;
const GAVE_UP = -2;

function compile(name) {
  const program = inRoot('build/bench', name);
  mkdirSync(inRoot('build/bench'), { recursive: true });
  run(ensureNativeCompiler().compiler, ['-O3', '-std=c++20', '-o', program, `tests/bench/${name}.cpp`]);
  return program;
}

/** Gives a function that runs the robots' baseline on a square plan object whose goal is for A. */
export function openRobotsBaseline() {
  const program = compile('robots-baseline');
  return ({ grid, goal, partitions }, seconds) => {
    const cells = grid.flat();
    const robots = cells.filter((cell) => cell !== '.').sort();
    const marks = cells.map(() => 0);
    for (const { row, column, side } of partitions)
      marks[row * grid.length + column] |= side === 'right' ? 1 : 2;
    const input = [
      ...[grid.length, goal.flat().indexOf('A'), robots.length],
      ...robots.map((robot) => cells.indexOf(robot)),
      marks.map((mark) => '.RBX'[mark]).join(''),
    ].join(' ');
    const [cost, milliseconds] = outputOf(program, [String(seconds)], { input })
      .split(' ')
      .map(Number);
    return { finished: cost !== GAVE_UP, cost, milliseconds };
  };
}

/** Compiles the baseline natively, and gives a function that runs it on a plan that fits it. */
export function openBaseline() {
  const program = compile('baseline');
  return (plan, seconds) => {
    if (plan.replaceAll('\n', '').length > MOST_CELLS) return undefined;
    // Linux counts the parent's memory towards a forked child's peak. A shell in between is small.
    const output = outputOf('sh', ['-c', '"$0" "$1"; exit', program, String(seconds)], { input: plan });
    if (!output) throw new Error(`The baseline failed on\n${plan}`);
    const [cost, , milliseconds, peakBytes] = output.split(' ').map(Number);
    return { finished: cost !== GAVE_UP, cost, milliseconds, peakBytes };
  };
}
