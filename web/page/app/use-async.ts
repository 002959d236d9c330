import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../session/words.js';

/** Runs the task again whenever the inputs change. It never returns the outcome for earlier inputs. */
export function useAsync<Value>(
  task: (signal: AbortSignal) => Promise<Value> | undefined,
  inputs: unknown[],
): { value?: Value; failure?: string } {
  const request = useMemo(() => ({}), inputs);
  const [settled, settle] = useState<{ request: object; value?: Value; failure?: string }>();
  useEffect(() => {
    const stopper = new AbortController();
    task(stopper.signal)?.then(
      (value) => stopper.signal.aborted || settle({ request, value }),
      (error: unknown) => stopper.signal.aborted || settle({ request, failure: messageOf(error) }),
    );
    return () => stopper.abort();
  }, [request]);
  return settled?.request === request ? settled : {};
}
