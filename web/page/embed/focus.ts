// Whoever scrolls through the surrounding page must get past the board, so it takes the wheel and fingers only once it
// has been clicked or tapped. Keys need no such care, since a frame gets them only while it has the focus.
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
  // The board takes no focus from a pointer, so the frame has to. A mouse cannot scroll by dragging, and may play at once.
  addEventListener(
    'pointerdown',
    (event) => (event.pointerType === 'mouse' ? focus() : keepFromBoard(event)),
    true,
  );
  addEventListener('click', () => focus(), true);
}
