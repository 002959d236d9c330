import { setMaxListeners } from 'node:events';

export const EXIT = { failed: 1, badInput: 2, stopped: 3, interrupted: 130 } as const;

export type Status = (typeof EXIT)[keyof typeof EXIT];

const BY_SEVERITY: unknown[] = [EXIT.stopped, EXIT.badInput, EXIT.failed, EXIT.interrupted];

/** A batch ends with the most severe status of any of its plans. */
export function raiseExitStatus(status: Status): void {
  if (BY_SEVERITY.indexOf(status) > BY_SEVERITY.indexOf(process.exitCode)) process.exitCode = status;
}

/** After Ctrl+C, the command waits this long for a blocked pipe before it gives up. */
const GRACE_MS = 1000;

/** After this call Ctrl+C aborts the returned signal and not the process, so the best route can be printed. */
export function catchInterruption(): AbortSignal {
  const interruption = new AbortController();
  setMaxListeners(0, interruption.signal);
  function interrupt(): void {
    raiseExitStatus(EXIT.interrupted);
    interruption.abort();
    setInterval(endIfBlocked, GRACE_MS).unref();
  }
  function endIfBlocked(): void {
    // `process.exit` would wait for a blocked file, such as a named pipe. Only an unhandled signal ends that wait.
    if (process.getActiveResourcesInfo().includes('FSReqCallback'))
      process.off('SIGINT', interrupt).kill(process.pid, 'SIGINT');
    else if (process.stdout.writableLength > 0 || process.stderr.writableLength > 0) process.exit();
  }
  // The handler must stay after its first call, because under npx one Ctrl+C arrives twice.
  process.on('SIGINT', interrupt);
  return interruption.signal;
}

/** A command line that cannot be carried out. */
export class UsageError extends Error {}
