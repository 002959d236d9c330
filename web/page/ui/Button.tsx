import { Icon, type IconName } from './Icon.js';

interface ButtonProps {
  name: string;
  icon?: IconName;
  class?: string;
  /** For a screen reader, where the name is not enough. */
  label?: string;
  disabled?: boolean;
  onClick?: (event: MouseEvent) => unknown;
}

/** When disabled it keeps the focus, and so the keyboard's place. */
export function Button({ name, icon, class: look = 'button', label, disabled, onClick }: ButtonProps) {
  const press = disabled ? undefined : onClick;
  return (
    <button type="button" class={look} aria-label={label} aria-disabled={disabled} onClick={press}>
      {icon && <Icon name={icon} />}
      {name}
    </button>
  );
}
