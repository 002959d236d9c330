// Gives each cell a different number, so that the total similarity is as high as possible (the assignment problem).
import { range } from '../numbers.js';

/** `similarities[cell][number]`, for as many numbers as cells. */
type Similarities = readonly (readonly number[])[];

/**
 * Takes the best pairs first, and then swaps while that improves the total. `leadsOf` detects a result that is not
 * optimal.
 */
export function assign(similarities: Similarities): number[] {
  const all = range(similarities.length);
  const numbers = all.map(() => -1);
  const pairs = all.flatMap((cell) => all.map((number) => [cell, number]));
  pairs.sort((a, b) => similarities[b[0]][b[1]] - similarities[a[0]][a[1]]);
  for (const [cell, number] of pairs)
    if (numbers[cell] < 0 && !numbers.includes(number)) numbers[cell] = number;

  const worth = (a: number, b: number) => similarities[a][numbers[b]];
  for (let hasGained = true; hasGained;) {
    hasGained = false;
    for (const [a, b] of pairs) {
      if (worth(a, b) + worth(b, a) <= worth(a, a) + worth(b, b)) continue;
      [numbers[a], numbers[b], hasGained] = [numbers[b], numbers[a], true];
    }
  }
  return numbers;
}

/**
 * For each cell, how much better the assignment is than the best one that gives that cell another number. It is
 * negative if the assignment is not the best. Every other assignment passes numbers around cycles of cells, and the
 * Floyd-Warshall algorithm finds the cheapest cycles.
 */
export function leadsOf(similarities: Similarities, numbers: readonly number[]): number[] {
  const losses = similarities.map((own, cell) =>
    numbers.map((number, other) => (other === cell ? Infinity : own[numbers[cell]] - own[number])),
  );
  for (const via of losses.keys()) {
    for (const from of losses) {
      for (const to of from.keys()) from[to] = Math.min(from[to], from[via] + losses[via][to]);
    }
  }
  return losses.map((from, cell) => from[cell]);
}
