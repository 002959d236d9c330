import type { MessagePort } from 'node:worker_threads';
import { type Input, type Output, type TaskName, TASKS, type Update } from './tasks.js';

export interface TaskMessage<Name extends TaskName> {
  name: Name;
  input: Input<Name>;
  /** Carries progress out and the stop message in. Tinypool's own signal would kill the thread and lose its route. */
  port: MessagePort;
  wantsProgress: boolean;
}

export default function runTask<Name extends TaskName>(message: TaskMessage<Name>): Promise<Output<Name>> {
  const { name, input, port, wantsProgress } = message;
  const stopper = new AbortController();
  port.once('message', () => stopper.abort());
  const onProgress = wantsProgress ? (update: Update) => port.postMessage(update) : undefined;
  return TASKS[name](input, { signal: stopper.signal, onProgress });
}
