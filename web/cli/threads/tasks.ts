// The work that any thread can do. What goes in and what comes out is plain data.
import type { Options } from '../../lib/index.js';
import { answerRound } from './answer.js';

export type Controls = Pick<Options, 'signal' | 'onProgress'>;

const FUNCTIONS = { answerRound };

export type TaskName = keyof typeof FUNCTIONS;
export type Input<Name extends TaskName> = Parameters<(typeof FUNCTIONS)[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof FUNCTIONS)[Name]>>;

export const TASKS: {
  [Name in TaskName]: (input: Input<Name>, controls: Controls) => Promise<Output<Name>>;
} = FUNCTIONS;
