/** A tenth more, and at least one. */
export function aLittleHarder(cost: number): number {
  return cost + Math.max(1, Math.round(cost / 10));
}

/** Spreads the costs evenly from the first to the last. */
export function ramp(levels: number, first: number, last: number): number[] {
  return Array.from({ length: levels }, (_, index) =>
    Math.round(first + ((last - first) * index) / Math.max(1, levels - 1)),
  );
}
