import { execFile } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { ensureNetworkX } from '../../scripts/setup/networkx.js';
import { folderWith, MAIN } from './command.js';

const python = ensureNetworkX();

/** What a Python program prints. It has NetworkX, and `npx sofa-heist` is the built command. */
export async function runPython(program, files = {}) {
  const npx = `#!/bin/sh\nshift\nexec '${process.execPath}' '${MAIN}' "$@"\n`;
  const cwd = folderWith({ ...files, npx });
  chmodSync(join(cwd, 'npx'), 0o755);
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  return (await promisify(execFile)(python, ['-c', program], { cwd, env })).stdout;
}
