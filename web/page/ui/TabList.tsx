import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { wasClicked } from './focus.js';

interface TabListProps {
  name: string;
  tabs: readonly { id: string; name: string }[];
  chosen: string;
  choose: (id: string) => void;
  /** The chosen tab's panel. */
  children: ComponentChildren;
}

export function TabList({ name, tabs, chosen, choose, children }: TabListProps) {
  // A row of many tabs scrolls sideways.
  useLayoutEffect(() => {
    const tab = document.getElementById(`tab-${chosen}`);
    tab?.parentElement?.scrollTo({
      left: tab.offsetLeft + tab.offsetWidth - tab.parentElement.clientWidth / 2,
    });
  }, [chosen]);

  const moveFocus = (event: KeyboardEvent): void => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (change === undefined || wasClicked(event.target)) return;
    event.preventDefault();
    const { id } = tabs[(tabs.findIndex((tab) => tab.id === chosen) + change + tabs.length) % tabs.length];
    choose(id);
    document.getElementById(`tab-${id}`)?.focus();
  };

  return (
    <div class="tabs">
      <div role="tablist" aria-label={name} onKeyDown={moveFocus}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`tab-${tab.id}`}
            aria-selected={tab.id === chosen}
            aria-controls="tab-panel"
            tabindex={tab.id === chosen ? 0 : -1}
            onClick={() => choose(tab.id)}
          >
            {tab.name}
          </button>
        ))}
      </div>
      <div key={chosen} id="tab-panel" role="tabpanel" aria-labelledby={`tab-${chosen}`} tabindex={0}>
        {children}
      </div>
    </div>
  );
}
