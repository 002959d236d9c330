export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

/** 0 at `from`, 1 at `to`, and level beyond them. */
export const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

let scratch = new Float64Array(0);

/** Hoare's quickselect. Sorting instead would take a tenth of the reader's time. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) return 0;
  if (scratch.length < values.length) scratch = new Float64Array(2 * values.length);
  const list = scratch;
  for (let index = 0; index < values.length; index++) list[index] = values[index];
  const wanted = Math.round(share * (values.length - 1));
  for (let first = 0, last = values.length - 1; first < last;) {
    const pivot = list[wanted];
    let low = first;
    let high = last;
    while (low <= high) {
      while (list[low] < pivot) low++;
      while (list[high] > pivot) high--;
      if (low > high) break;
      const swapped = list[low];
      list[low++] = list[high];
      list[high--] = swapped;
    }
    if (high < wanted) first = low;
    if (low > wanted) last = high;
  }
  return list[wanted];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Highest score first. */
export function ranked<Item extends { score: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.score - a.score);
}
