// The first half of a double click may close a dialog or open one. The second half is then ignored, so that it does
// not press whatever now lies under the pointer, such as the board.

/** Most systems' longest double click. */
const WITHIN_MS = 500;
/** A finger's second tap is less exact than a mouse's. */
const WITHIN_PX = { touch: 12, other: 4 };

export function guardDoubleClicks(): void {
  let first: { press: PointerEvent; control: Element } | undefined;
  let isStray = false;

  function strays({ target, timeStamp, x, y, pointerType }: PointerEvent): boolean {
    if (!first || first.control.contains(target as Node)) return false;
    const { press } = first;
    const reach = WITHIN_PX[pointerType === 'touch' ? 'touch' : 'other'];
    return timeStamp - press.timeStamp < WITHIN_MS && Math.hypot(x - press.x, y - press.y) <= reach;
  }

  function swallow(event: MouseEvent): void {
    // A click that comes from the keyboard has a count of 0.
    if (!isStray || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(press: PointerEvent): void {
    isStray = strays(press);
    const control = !isStray && press.target instanceof Element && press.target.closest('button, dialog');
    first = control ? { press, control } : undefined;
    swallow(press);
  }

  addEventListener('keydown', () => (first = undefined), true);
  addEventListener('pointerdown', onPress, true);
  addEventListener('mousedown', swallow, true);
  addEventListener('click', swallow, true);
}
