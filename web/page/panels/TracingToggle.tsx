import { act, view } from '../app/store.js';
import { showTracing } from '../session/actions/editing.js';
import { Toggle } from '../ui/Toggle.js';

const shown = view(({ work }) => work.tracing?.shown);

export function TracingToggle() {
  if (shown.value === undefined) return null;
  return <Toggle name="Show the picture" on={shown.value} onChange={(on) => act(showTracing, on)} />;
}
