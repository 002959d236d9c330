import { act, hidden } from '../app/store.js';
import { setNoSpoilers } from '../session/actions/spoilers.js';
import { Toggle } from '../ui/Toggle.js';

export function NoSpoilers() {
  return (
    <Toggle name="No spoilers" on={hidden.value !== 'nothing'} onChange={(on) => act(setNoSpoilers, on)} />
  );
}
