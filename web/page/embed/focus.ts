// A reader must be able to scroll the surrounding page past the board, so it captures the wheel and touches only after
// it has been clicked or tapped. Keys need no such care, since a frame gets them only while it has the focus.
import { signal } from '@preact/signals';

export const hasFocus = signal(document.hasFocus());

export function yieldUntilFocused(): void {
  hasFocus.value = document.hasFocus();
  addEventListener('focus', () => (hasFocus.value = true));
  addEventListener('blur', () => (hasFocus.value = false));

  const keepFromBoard = (event: Event): void => {
    if (!hasFocus.peek()) event.stopPropagation();
  };
  for (const type of ['wheel', 'touchstart', 'touchmove'])
    addEventListener(type, keepFromBoard, { capture: true, passive: true });
  // A pointer does not focus the board, so the frame is focused here. A mouse cannot scroll by dragging, so it may play
  // at once.
  addEventListener(
    'pointerdown',
    (event) => (event.pointerType === 'mouse' ? focus() : keepFromBoard(event)),
    true,
  );
  addEventListener('click', () => focus(), true);
}
