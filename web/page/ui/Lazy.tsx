import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

type Load = () => Promise<{ default: () => ComponentChildren }>;

/** A view whose code is fetched when it is first shown. `load` must be the same function each time. */
export function Lazy({ load }: { load: Load }) {
  const [loaded, setLoaded] = useState<{ load: Load; View?: () => ComponentChildren }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (module) => wanted && setLoaded({ load, View: module.default }),
      () => wanted && setLoaded({ load }),
    );
    return () => (wanted = false);
  }, [load]);

  if (loaded?.load !== load) return <p class="quiet late">Loading…</p>;
  if (!loaded.View)
    return <p role="alert">This could not be loaded. Check the connection and reload the page.</p>;
  return <loaded.View />;
}
