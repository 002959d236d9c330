import { once } from 'node:events';
import { EXIT } from '../exit.js';

// Control codes, line separators, and the marks that reverse the direction of what follows them.
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text that a terminal only shows. JSON stays valid and keeps its meaning, as the escapes are JSON's own. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A run of text, with the parameters of an SGR code such as `1;32`. */
export interface Styled {
  text: string;
  style: string;
}

export type Line = string | (string | Styled)[];

function wantsColour(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return !['0', 'false'].includes(env.FORCE_COLOR);
  return Boolean(stream.isTTY) && env.TERM !== 'dumb';
}

const hasColour = wantsColour(process.stdout, process.env);

function render(line: Line): string {
  if (typeof line === 'string') return harmless(line);
  return line
    .map((run) => {
      if (typeof run === 'string') return harmless(run);
      return hasColour ? `\x1b[${run.style}m${harmless(run.text)}\x1b[0m` : harmless(run.text);
    })
    .join('');
}

/** All output passes through here or `complain`. It waits for a slow reader, so that nothing piles up. */
export async function print(lines: Line[]): Promise<void> {
  if (!process.stdout.write(lines.map((line) => `${render(line)}\n`).join('')))
    await once(process.stdout, 'drain');
}

export function complain(message: string): void {
  process.stderr.write(`${harmless(message)}\n`);
}

export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(`sofa-heist: cannot write the output: ${error.message}`);
    process.exit(EXIT.failed);
  });
  // Results are still worth writing when nobody reads the complaints.
  process.stderr.on('error', () => {});
}
