import { setMaxListeners } from 'node:events';

export const EXIT = { failed: 1, badInput: 2, stopped: 3, interrupted: 130 } as const;

export type Status = (typeof EXIT)[keyof typeof EXIT];

const BY_GRAVITY: unknown[] = [EXIT.stopped, EXIT.badInput, EXIT.failed, EXIT.interrupted];

/** A batch ends with the gravest status that any of its plans earned. */
export function raiseExitStatus(status: Status): void {
  if (BY_GRAVITY.indexOf(status) > BY_GRAVITY.indexOf(process.exitCode)) process.exitCode = status;
}

/** From now on Ctrl+C fires this signal instead of ending the process, so that what was found can be printed. */
export function catchInterruption(): AbortSignal {
  const interruption = new AbortController();
  setMaxListeners(0, interruption.signal);
  // Not `once`: under npx, one Ctrl+C arrives twice.
  process.on('SIGINT', () => {
    raiseExitStatus(EXIT.interrupted);
    interruption.abort();
  });
  return interruption.signal;
}

/** A command line that cannot be carried out. */
export class UsageError extends Error {}
