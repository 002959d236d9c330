import type { ComponentChildren } from 'preact';
import { useAsync } from '../app/use-async.js';

type Load = () => Promise<{ default: () => ComponentChildren }>;

/** A view whose code is fetched when it is first shown. `load` must be the same function each time. */
export function Lazy({ load }: { load: Load }) {
  const { value: module, failure } = useAsync(load, [load]);
  if (failure) return <p role="alert">This could not be loaded. Check the connection and reload the page.</p>;
  return module ? <module.default /> : <p class="quiet delayed">Loading…</p>;
}
