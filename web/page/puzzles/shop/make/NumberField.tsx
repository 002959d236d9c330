interface NumberFieldProps {
  label: string;
  name: string;
  initial: number;
  most: number;
}

/** A whole number from 1, which its form checks and reads. */
export function NumberField({ label, name, initial, most }: NumberFieldProps) {
  return (
    <label class="field grow">
      {label}
      <input type="number" name={name} required min={1} max={most} defaultValue={initial} />
    </label>
  );
}

/** Handles a form's submission with its numbers, by name. */
export function withNumbers(run: (numberOf: (name: string) => number) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    run((name) => Number(fields.get(name)));
  };
}

export const MOST_COST = 9999;
