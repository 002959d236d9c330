/** A tenth more, and at least one. */
export function aLittleHarder(cost: number): number {
  return cost + Math.max(1, Math.round(cost / 10));
}

/** Evenly from the first cost to the last. */
export function ramp(levels: number, first: number, last: number): number[] {
  return Array.from({ length: levels }, (_, index) =>
    Math.round(first + ((last - first) * index) / Math.max(1, levels - 1)),
  );
}
