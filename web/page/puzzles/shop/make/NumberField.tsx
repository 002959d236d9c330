import { signal } from '@preact/signals';
import type { Ref } from 'preact';

/**
 * What the user has typed in each field. It is kept when the form closes. An untouched field shows its initial value.
 */
const typed = signal<Partial<Record<string, string>>>({});

interface NumberFieldProps {
  label: string;
  name: string;
  /** Without it, the field may be left empty. */
  initial?: number;
  most?: number;
  inputRef?: Ref<HTMLInputElement>;
}

const MOST_COST = 9999;

/** A whole number from 1, which its form checks and reads. */
export function NumberField({ label, name, initial, most = MOST_COST, inputRef }: NumberFieldProps) {
  return (
    <label class="field grow">
      {label}
      <input
        type="number"
        name={name}
        ref={inputRef}
        required={initial !== undefined}
        placeholder={initial === undefined ? 'Any' : undefined}
        min={1}
        max={most}
        value={typed.value[name] ?? initial ?? ''}
        onInput={({ currentTarget }) => (typed.value = { ...typed.peek(), [name]: currentTarget.value })}
      />
    </label>
  );
}

/** Handles a form's submission with its numbers, by name. */
export function withNumbers(
  run: (numberOf: (name: string) => number) => unknown,
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    run((name) => Number(fields.get(name)));
  };
}
