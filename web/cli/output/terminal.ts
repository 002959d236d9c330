import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { Chalk, type ChalkInstance } from 'chalk';
import { EXIT } from '../exit.js';

// Control codes, line separators, and the marks that reverse the direction of what follows them.
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Escapes whatever a terminal would interpret. The escapes are JSON's own, so JSON output keeps its meaning. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text with a style. The style is applied after the text has been escaped. */
export interface Styled {
  text: string;
  style: ChalkInstance;
}

export type StyledLine = string | (string | Styled)[];

// Chalk's own test does not know NO_COLOR.
function wantsColour(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return !['0', 'false'].includes(env.FORCE_COLOR);
  return Boolean(stream.isTTY) && env.TERM !== 'dumb';
}

export const colours = new Chalk({ level: wantsColour(process.stdout, process.env) ? 2 : 0 });

/** The first line of an answer. */
export const verdict = (text: string, colour: 'green' | 'yellow' | 'red'): StyledLine => [
  { text, style: colours.bold[colour] },
];

function render(line: StyledLine): string {
  if (typeof line === 'string') return harmless(line);
  return line
    .map((run) => (typeof run === 'string' ? harmless(run) : run.style(harmless(run.text))))
    .join('');
}

/** Node's stream for a file ignores a partial write, as when the disk fills up. `writeFileSync` reports it. */
const stdout: Writable = fstatSync(process.stdout.fd).isFile()
  ? new Writable({
      writev(parts, done) {
        try {
          writeFileSync(process.stdout.fd, Buffer.concat(parts.map(({ chunk }) => chunk as Buffer)));
        } catch (error) {
          return done(error as Error);
        }
        done();
      },
    })
  : process.stdout;

/** All output goes through here or `complain`. It waits for a slow reader, so that output never piles up in memory. */
export async function print(lines: StyledLine[]): Promise<void> {
  // Answers that are ready together go out in one write, which wakes the reading program only once.
  if (!stdout.writableCorked) {
    stdout.cork();
    process.nextTick(() => stdout.uncork());
  }
  if (!stdout.write(lines.map((line) => `${render(line)}\n`).join(''))) await once(stdout, 'drain');
}

export function complain(message: string): void {
  // Flush the answers first, so that a terminal shows the message after them.
  stdout.uncork();
  process.stderr.write(`${harmless(message)}\n`);
}

/** Ends the process if the output fails. A pipe that its reader has closed, as `head` does, is not a failure. */
export function endOnFailedOutput(): void {
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(`sofa-heist: cannot write the output: ${error.message}`);
    process.exit(EXIT.failed);
  });
  // The answers are still worth writing if standard error is closed.
  process.stderr.on('error', () => {});
}
