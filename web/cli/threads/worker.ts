import type { Progress } from '../../lib/index.js';
import { type Input, type Output, type TaskName, TASKS } from './tasks.js';

const STOP_POLL_MS = 20;

export interface TaskMessage<Name extends TaskName> {
  name: Name;
  input: Input<Name>;
  /** One number in shared memory, which is set to stop the task. The pool's own way would end the thread, and lose its best route. */
  stop: Int32Array;
  /** The name of the `BroadcastChannel` that takes progress, if any is wanted. */
  channel?: string;
}

export default async function runTask<Name extends TaskName>(
  message: TaskMessage<Name>,
): Promise<Output<Name>> {
  const stopper = new AbortController();
  const poll = setInterval(() => Atomics.load(message.stop, 0) && stopper.abort(), STOP_POLL_MS);
  const channel = message.channel === undefined ? undefined : new BroadcastChannel(message.channel);
  const onProgress = channel && ((progress: Progress) => channel.postMessage(progress));
  try {
    return await TASKS[message.name](message.input, { signal: stopper.signal, onProgress });
  } finally {
    clearInterval(poll);
    channel?.close();
  }
}
