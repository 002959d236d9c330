import { setMaxListeners } from 'node:events';

export const EXIT = { failed: 1, badInput: 2, stopped: 3, interrupted: 130 } as const;

export type Status = (typeof EXIT)[keyof typeof EXIT];

const BY_GRAVITY: unknown[] = [EXIT.stopped, EXIT.badInput, EXIT.failed, EXIT.interrupted];

/** A batch ends with the gravest status that any of its plans earned. */
export function raiseExitStatus(status: Status): void {
  if (BY_GRAVITY.indexOf(status) > BY_GRAVITY.indexOf(process.exitCode)) process.exitCode = status;
}

/** After Ctrl+C, the command waits this long for another program, such as a reader that has stopped reading. */
const GRACE_MS = 1000;

/** From now on Ctrl+C fires this signal instead of ending the process, so that what was found can be printed. */
export function catchInterruption(): AbortSignal {
  const interruption = new AbortController();
  setMaxListeners(0, interruption.signal);
  function interrupt(): void {
    raiseExitStatus(EXIT.interrupted);
    interruption.abort();
    setInterval(endIfBlocked, GRACE_MS).unref();
  }
  function endIfBlocked(): void {
    // `exit` would wait for a file that does not answer, such as a named pipe. Only the signal itself ends that wait.
    if (process.getActiveResourcesInfo().includes('FSReqCallback'))
      process.off('SIGINT', interrupt).kill(process.pid, 'SIGINT');
    else if (process.stdout.writableLength > 0 || process.stderr.writableLength > 0) process.exit();
  }
  // Not `once`: under npx, one Ctrl+C arrives twice.
  process.on('SIGINT', interrupt);
  return interruption.signal;
}

/** A command line that cannot be carried out. */
export class UsageError extends Error {}
