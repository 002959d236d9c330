import { Icon, type IconName } from './Icon.js';

export interface ButtonProps {
  name: string;
  icon?: IconName;
  class?: string;
  /** For a tooltip and a screen reader, where the name is not enough. */
  label?: string;
  shortcut?: string;
  disabled?: boolean;
  onClick?: (event: MouseEvent) => unknown;
}

/** When disabled it keeps the focus, so that reaching the last step does not lose the keyboard's place. */
export function Button({ name, icon, class: look, label, shortcut, disabled, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={look ?? 'button'}
      title={label}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {name}
    </button>
  );
}

export function IconButton({ name, class: extra = '', ...rest }: ButtonProps & { icon: IconName }) {
  return <Button {...rest} name="" label={name} class={`icon-button ${extra}`} />;
}
