export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

/** 0 at `from`, 1 at `to`, and level beyond them. */
export const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

/**
 * Scratch arrays, by length. Most lists are a cell's few patches, for which a new array costs more than the sorting.
 */
const sortingRoom = Array.from({ length: 64 }, (_, length) => new Float64Array(length));

export function quantile(values: readonly number[], share: number): number {
  const sorted = sortingRoom[values.length] ?? new Float64Array(values.length);
  sorted.set(values);
  return sorted.sort()[Math.round(share * (values.length - 1))] ?? 0;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Highest score first. */
export function ranked<Item extends { score: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.score - a.score);
}
