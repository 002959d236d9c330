import type { StopCause } from '../../lib/internal.js';

export const figure = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (number: number, one: string, many: string): string =>
  `${figure(number)} ${number === 1 ? one : many}`;

export const STOPPED_BY: Record<StopCause, string> = {
  time: 'The time limit stopped the search; --time-limit raises it.',
  memory: 'The memory limit stopped the search; --memory-limit raises it, up to 4GB.',
  abort: 'Ctrl+C stopped the search.',
};
