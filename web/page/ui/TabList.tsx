import { wasClicked } from './focus.js';

interface TabListProps<Tab> {
  tabs: readonly Tab[];
  chosen: Tab;
  choose: (tab: Tab) => void;
  /** The id of the element that shows the chosen tab. */
  controls: string;
}

export function TabList<Tab extends { name: string }>({ tabs, chosen, choose, controls }: TabListProps<Tab>) {
  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (change === undefined || wasClicked(event.target)) return;
    event.preventDefault();
    const next = (tabs.indexOf(chosen) + change + tabs.length) % tabs.length;
    choose(tabs[next]);
    event.currentTarget.querySelectorAll('button')[next].focus();
  };

  return (
    <div role="tablist" aria-label="Panels" onKeyDown={moveFocus}>
      {tabs.map((tab) => (
        <button
          key={tab.name}
          type="button"
          role="tab"
          aria-selected={tab === chosen}
          aria-controls={controls}
          tabindex={tab === chosen ? 0 : -1}
          onClick={() => choose(tab)}
        >
          {tab.name}
        </button>
      ))}
    </div>
  );
}
