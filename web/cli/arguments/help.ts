import { COMMANDS, type FlagRule, FLAGS } from './grammar.js';

function inColumns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const spell = (name: string, { short, value }: FlagRule): string =>
  `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value.name}` : ''}`;

export const HELP = `Finds and proves the shortest solution of a sliding-block puzzle.

Usage:
${inColumns(Object.values(COMMANDS).map(({ usage, about }) => [`sofa-heist ${usage}`, about]))}

With no FILE, or with -, standard input is read. A line of %% separates plans,
and a Rush Hour database holds one a line. So do JSON Lines, which are answered
in JSON as they arrive: {"id": 1, "plan": "../AA"}, with "moves" for check.

Options:
${inColumns(Object.entries<FlagRule>(FLAGS).map(([name, rule]) => [spell(name, rule), rule.about]))}

A plan is a grid: . is floor, # is wall, A is the sofa, and each other letter is a piece.
The sofa must reach the top row. This one takes 13 pushes:

  echo '....../.BBB.X/.B.B.X/DDCC.Y/..AAAY' | sofa-heist --boards

Ctrl+C prints the best route so far. NO_COLOR turns colour off.

Exit status:
  0    every answer is proven, "impossible" included
  2    bad input or usage
  3    a limit stopped a search
  130  Ctrl+C`.split('\n');
