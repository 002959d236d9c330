import { signal } from '@preact/signals';
import { showFailure } from './failure.js';
import type * as Texts from './texts.js';

/** The module that reads plan text, once it has loaded. The first screen does not need it. */
export const texts = signal<typeof Texts | undefined>(undefined);

export async function loadTexts(): Promise<typeof Texts | undefined> {
  try {
    return (texts.value = await import('./texts.js'));
  } catch (error) {
    showFailure('The reader of plans could not be loaded.', error);
    return undefined;
  }
}

/** Calls `use` at once if the module has loaded. Otherwise the calls wait for it, and keep their order. */
export function withTexts(use: (loaded: typeof Texts) => unknown): void {
  const loaded = texts.peek();
  if (loaded) use(loaded);
  else void loadTexts().then((module) => module && use(module));
}

/** Takes a link, a plan, several plans, or a list of moves. */
export function openText(text: string): void {
  withTexts(({ takeIn }) => takeIn(text));
}
