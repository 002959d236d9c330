import { parseArgs } from 'node:util';

/** An error that the user can act on. It is shown without a stack trace. */
export class TaskError extends Error {}

// This writes to standard error, because `npm pack --json` runs the build and needs standard output for its JSON.
export function announce(text) {
  console.error(`\n> ${text}`);
}

/**
 * Runs the parts of a script that its arguments name, or all parts if they name none. With `keepGoing`, the later parts
 * still run after one has failed.
 */
export async function runParts(parts, { flags = [], keepGoing = false } = {}) {
  await runTask(async () => {
    const { names, values } = readArguments(Object.keys(parts), flags);
    const failed = [];
    for (const name of names) {
      try {
        await parts[name](values);
      } catch (error) {
        if (!keepGoing || !(error instanceof TaskError)) throw error;
        console.error(error.message);
        failed.push(name);
      }
    }
    if (failed.length > 0) throw new TaskError(`Failed: ${failed.join(', ')}.`);
  });
}

export async function runTask(task) {
  try {
    checkNode();
    await task();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

/** Whether all the tools in package-lock.json support this Node. The built package itself runs on any Node from 20. */
export function acceptsNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
}

function checkNode() {
  if (acceptsNode(process.versions.node)) return;
  throw new TaskError(
    `This is Node ${process.versions.node}. Install Node 24 or later, 22 from 22.13, or 20 from 20.19.`,
  );
}

function readArguments(known, flags) {
  const { positionals, values } = parseArgs({ allowPositionals: true, strict: false });
  const choices = [...known, ...flags.map((flag) => `--${flag}`)];
  const given = [...positionals, ...Object.keys(values).map((flag) => `--${flag}`)];
  const unknown = given.find((word) => !choices.includes(word));
  if (unknown) throw new TaskError(`"${unknown}" is not one of: ${choices.join(', ')}.`);
  return { names: known.filter((name) => positionals.length === 0 || positionals.includes(name)), values };
}
