export function Toggle(props: { name: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="row toggle">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.name}
    </label>
  );
}
