/** Elements for which every key has a meaning of its own. */
export const TEXT_FIELDS = 'textarea, input[type=text], input[type=number], input:not([type])';

let clicked: EventTarget | null = null;

/** A control that got the focus by a click does not capture the arrow keys and Space. */
export function wasClicked(target: EventTarget | null): boolean {
  return target === clicked;
}

export function watchFocus(): void {
  let pointerIsNewest = false;
  addEventListener('pointerdown', () => (pointerIsNewest = true), true);
  addEventListener('keydown', () => (pointerIsNewest = false), true);
  addEventListener('focusin', (event) => (clicked = pointerIsNewest ? event.target : null));
}

/** For text that is code. Safari takes `autocorrect` as a boolean property, for which "off" would be true. */
export function asTyped(field: HTMLElement | null): void {
  field?.setAttribute('autocorrect', 'off');
  field?.setAttribute('autocapitalize', 'off');
  field?.setAttribute('autocomplete', 'off');
  field?.setAttribute('spellcheck', 'false');
}

export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}
