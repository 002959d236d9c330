import { useId, useState } from 'preact/hooks';

interface SegmentsProps<T> {
  name: string;
  options: readonly { value: T; label: string; detail?: string }[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** A row of radio buttons that looks like a switch. */
export function Segments<T extends string>({ name, options, value, onChange }: SegmentsProps<T>) {
  const group = useId();
  // A refused choice changes no prop, so a render is forced to reset the button that the browser has checked.
  const [, redraw] = useState({});
  const choose = (chosen: T): void => {
    onChange(chosen);
    redraw({});
  };
  return (
    <div class="segments" role="radiogroup" aria-label={name}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            onChange={() => choose(option.value)}
          />
          <span>{option.label}</span> {option.detail && <small>{option.detail}</small>}
        </label>
      ))}
    </div>
  );
}
