import { signal } from '@preact/signals';
import { wasClicked } from '../input/keys.js';
import type { Extra } from '../session/puzzle.js';
import { shownResult } from '../app/answer.js';
import { puzzle } from '../app/drawing.js';
import { Lazy } from '../ui/Lazy.js';
import { RouteList } from './RouteList.js';

const CHECK: Extra = { name: () => 'Check', load: () => import('./CheckMoves.js') };

/** Undefined stands for the list of steps. */
const chosen = signal<Extra | undefined>(undefined);

export function Tabs() {
  const tabs = [undefined, ...(puzzle.value?.extras ?? []), ...(puzzle.value?.hand ? [CHECK] : [])];
  const index = Math.max(0, tabs.indexOf(chosen.value));
  const extra = tabs[index];

  const moveFocus = (event: KeyboardEvent) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1 }[event.key];
    if (target === undefined || wasClicked(event.target)) return;
    event.preventDefault();
    const next = (target + tabs.length) % tabs.length;
    chosen.value = tabs[next];
    document.getElementById(`tab-${next}`)?.focus();
  };

  return (
    <div class="tabs">
      <div role="tablist" aria-label="About the route" onKeyDown={moveFocus}>
        {tabs.map((tab, place) => (
          <button
            key={place}
            type="button"
            role="tab"
            id={`tab-${place}`}
            aria-selected={place === index}
            aria-controls="tab-panel"
            tabindex={place === index ? 0 : -1}
            onClick={() => (chosen.value = tab)}
          >
            {tab?.name(shownResult.value) ?? 'Route'}
          </button>
        ))}
      </div>
      <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${index}`} tabindex={extra ? 0 : undefined}>
        {extra ? <Lazy load={extra.load} /> : <RouteList />}
      </div>
    </div>
  );
}
