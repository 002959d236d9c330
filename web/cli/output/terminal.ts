import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { Chalk, type ChalkInstance } from 'chalk';
import { EXIT } from '../exit.js';

// Control codes, line separators, and the marks that reverse the direction of what follows them.
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text that a terminal only shows. JSON stays valid and keeps its meaning, as the escapes are JSON's own. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A run of text. Its colours are put on only once it is harmless. */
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

/** Node's own stream for a file takes no notice of a write that falls short, as when the disk fills. `writeFileSync` does. */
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

/** All output passes through here or `complain`. It waits for a slow reader, so that nothing piles up. */
export async function print(lines: StyledLine[]): Promise<void> {
  // Answers that are ready together leave in one write, which wakes their reader once.
  if (!stdout.writableCorked) {
    stdout.cork();
    process.nextTick(() => stdout.uncork());
  }
  if (!stdout.write(lines.map((line) => `${render(line)}\n`).join(''))) await once(stdout, 'drain');
}

export function complain(message: string): void {
  // So that a terminal shows it after the answers that came before it.
  stdout.uncork();
  process.stderr.write(`${harmless(message)}\n`);
}

/** A pipe that its reader has closed, as `head` does, is no failure. */
export function endOnFailedOutput(): void {
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(`sofa-heist: cannot write the output: ${error.message}`);
    process.exit(EXIT.failed);
  });
  // Results are still worth writing when nobody reads the complaints.
  process.stderr.on('error', () => {});
}
