import { signal } from '@preact/signals';

/** By field, what the user has typed. It outlasts the form, and a field that is not in it follows the plan. */
const typed = signal<Partial<Record<string, string>>>({});

interface NumberFieldProps {
  label: string;
  name: string;
  initial: number;
  most?: number;
}

const MOST_COST = 9999;

/** A whole number from 1, which its form checks and reads. */
export function NumberField({ label, name, initial, most = MOST_COST }: NumberFieldProps) {
  return (
    <label class="field grow">
      {label}
      <input
        type="number"
        name={name}
        required
        min={1}
        max={most}
        value={typed.value[name] ?? initial}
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
