import { signal } from '@preact/signals';
import { showFailure } from './failure.js';
import type * as TextInput from './text-input.js';

/** The module that reads plan text, once it has loaded. The first screen does not need it. */
export const textInput = signal<typeof TextInput | undefined>(undefined);

export async function loadTextInput(): Promise<typeof TextInput | undefined> {
  try {
    return (textInput.value = await import('./text-input.js'));
  } catch (error) {
    showFailure('The reader of plans could not be loaded.', error);
    return undefined;
  }
}

/** Calls `use` at once if the module has loaded. Otherwise the calls wait for it, and keep their order. */
export function withTextInput(use: (loaded: typeof TextInput) => unknown): void {
  const loaded = textInput.peek();
  if (loaded) use(loaded);
  else void loadTextInput().then((module) => module && use(module));
}

/** Takes a link, a plan, several plans, or a list of moves. */
export function openText(text: string): void {
  withTextInput(({ importText }) => importText(text));
}
