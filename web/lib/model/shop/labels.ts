import { MAX_LABEL_LENGTH } from '../limits.js';

const LABEL = new RegExp(`^[A-Za-z0-9]{1,${MAX_LABEL_LENGTH}}$`);

export function isLabel(text: string): boolean {
  return LABEL.test(text);
}

/** Returns a function that gives the next label not yet taken: A to Z, then AA, AB and so on. */
export function freeLabels(taken: readonly string[]): () => string {
  const letters = (number: number): string =>
    (number < 26 ? '' : letters(Math.floor(number / 26) - 1)) + String.fromCharCode(65 + (number % 26));
  let next = 0;
  return () => {
    while (taken.includes(letters(next))) next++;
    return letters(next++);
  };
}

/** Returns a label that the grid does not use, from `preferred` if possible. */
export function unusedLabel(grid: string[][], preferred: readonly string[]): string {
  const labels = grid.flat();
  return preferred.find((label) => !labels.includes(label)) ?? freeLabels(labels)();
}
