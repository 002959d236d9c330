import { joined } from '../../lib/internal.js';
import type { Unit } from './puzzle.js';

export interface Sentence {
  text: string;
  tone?: 'good' | 'bad';
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** "1 push", "1,200 pushes". */
export function counted(value: number, unit: Unit): string {
  return `${formatNumber(value)} ${value === 1 ? unit.one : unit.many}`;
}

export const POSITIONS: Unit = { one: 'position', many: 'positions' };

/** "B, C and D"; a long list ends in "and 7 more". */
export function listed(items: readonly string[], conjunction = 'and', most = 8): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return joined(shown, conjunction);
}

/** Orders labels as people do: 2 before 10. */
export function inOrder(labels: Iterable<string>): string[] {
  return [...labels].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}

export function withFullStop(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function messageOf(error: unknown): string {
  return withFullStop(error instanceof Error ? error.message : String(error));
}
