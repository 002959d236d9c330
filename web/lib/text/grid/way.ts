/** One way to find the grid in a text that has several. */
export interface Way {
  /** Tells its readings from those of the other ways. */
  name?: string;
  /** What it did, for a person. */
  words?: string;
  /** Multiplies the likelihood of its readings. */
  likelihood: number;
  /** Whether it is the way for whoever chooses none. */
  isLiteral: boolean;
  /** It counts only where the text has no other reading. */
  isLastResort?: boolean;
}

export const ONLY_WAY: Way = { likelihood: 1, isLiteral: true };

// Near enough to 1 that what a grid looks like outweighs the way in which it was found.
export const MORE_LIKELY = 1.2;
export const LESS_LIKELY = 0.85;

export function both(first: Way, second: Way): Way {
  return {
    name: [first.name, second.name].filter(Boolean).join('-') || undefined,
    words: [first.words, second.words].filter(Boolean).join(', ') || undefined,
    likelihood: first.likelihood * second.likelihood,
    isLiteral: first.isLiteral && second.isLiteral,
    isLastResort: first.isLastResort || second.isLastResort,
  };
}
