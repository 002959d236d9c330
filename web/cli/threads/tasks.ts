// The tasks that any thread can run. Their inputs and outputs are plain data.
import { harden, type Plan, type Progress } from '../../lib/index.js';
import { type Attempt, attemptLevel, type Level } from '../../lib/internal.js';
import type { Limits } from '../arguments/limits.js';
import { failed, type Failure } from '../input/question.js';
import { answerChunk } from './answer.js';

export type Update = Progress & { hardest?: Level };

export interface Controls {
  signal?: AbortSignal;
  onProgress?: (update: Update) => void;
}

function attempt({ task, limits }: { task: Attempt; limits: Limits }, { signal, onProgress }: Controls) {
  return attemptLevel(task, { ...limits, signal }, (positions) => onProgress?.({ positions, lowerBound: 0 }));
}

/** `until` is a time from `Date.now()`, so that threads which start late still end together. */
function hardenUntil(
  { plan, until, ...options }: { plan: Plan; seed: number; until: number; memoryLimitMb?: number },
  controls: Controls,
): Promise<Level | { failure: Failure }> {
  const timeLimitMs = Math.max(0, until - Date.now());
  return harden(plan, { ...options, ...controls, timeLimitMs }).catch(failed);
}

const FUNCTIONS = { answerChunk, attempt, hardenUntil };

export type TaskName = keyof typeof FUNCTIONS;
export type Input<Name extends TaskName> = Parameters<(typeof FUNCTIONS)[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof FUNCTIONS)[Name]>>;

export const TASKS: {
  [Name in TaskName]: (input: Input<Name>, controls: Controls) => Promise<Output<Name>>;
} = FUNCTIONS;
