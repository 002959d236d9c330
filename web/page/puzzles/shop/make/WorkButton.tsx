import { isSecondClick } from '../../../ui/focus.js';

interface WorkButtonProps {
  name: string;
  /** While the work runs, the button stops it, and keeps the focus. */
  stop?: () => void;
  stopName?: string;
  primary?: boolean;
  /** The button cannot start the work, but can still stop it. */
  disabled?: boolean;
  /** Without it, the button submits its form. */
  start?: () => void;
}

export function WorkButton({ name, stop, stopName = 'Stop', primary, disabled, start }: WorkButtonProps) {
  function press(event: MouseEvent): void {
    // The second half of a double click would undo the first.
    const action = isSecondClick(event) ? () => undefined : (stop ?? start);
    if (!action) return;
    event.preventDefault();
    action();
  }
  return (
    <button
      class={primary ? 'button work primary' : 'button work'}
      disabled={disabled && !stop}
      onClick={press}
    >
      {stop ? stopName : name}
    </button>
  );
}
