import { batch } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { isFollowing, setFollowing } from '../app/following.js';
import { act, mode, puzzle, result, view } from '../app/store.js';
import { choosePanel } from '../session/actions/panels.js';
import { setMode } from '../session/actions/playing.js';
import { Lazy } from './Lazy.js';
import { narrow } from '../ui/media.js';
import { Segments } from '../ui/Segments.js';
import { TabList } from '../ui/TabList.js';
import { AnswerDetails } from './Answer.js';
import { PageNotices } from './Dialogs.js';
import { PlanText } from './PlanText.js';
import { Readings } from './Readings.js';
import { RouteList } from './RouteList.js';
import { ModePanel } from './ModePanel.js';

interface Panel {
  id: string;
  name: string;
  content: ComponentChildren;
}

/** A tab with several panels has a switch between them. */
interface Tab {
  name: string;
  panels: Panel[];
}

const ROUTE: Panel = { id: 'route', name: 'List', content: <RouteList /> };
const FOLLOW: Panel = { id: 'follow', name: 'Follow', content: <RouteList isFollowed /> };
const CHECK: Panel = { id: 'check', name: 'Check', content: <Lazy load={() => import('./CheckMoves.js')} /> };
const MAKE: Panel = {
  id: 'make',
  name: 'Make',
  content: <Lazy load={() => import('../puzzles/shop/make/MakeTab.js')} />,
};

// A wide screen has these two beside the board.
const PLAY: Panel = {
  id: 'play',
  name: 'Play',
  content: (
    <>
      <Readings />
      <ModePanel />
    </>
  ),
};
const EDIT: Panel = {
  id: 'edit',
  name: 'Edit',
  content: (
    <>
      <Readings />
      <ModePanel />
      <PlanText />
      <AnswerDetails />
    </>
  ),
};

const tabOf = (panel: Panel): Tab => ({ name: panel.name, panels: [panel] });

function currentTabs(): Tab[] {
  const analysis = (puzzle.value?.extras ?? []).map(({ id, name, load }) => ({
    id,
    name: name(result.value),
    content: <Lazy load={load} />,
  }));
  if (narrow.value)
    return [
      tabOf(PLAY),
      { name: 'Route', panels: [ROUTE, FOLLOW, ...analysis, CHECK] },
      tabOf(EDIT),
      tabOf(MAKE),
    ];
  return [
    { name: 'Route', panels: [ROUTE, FOLLOW] },
    ...(analysis.length > 0 ? [{ name: 'Analysis', panels: analysis }] : []),
    tabOf(CHECK),
    tabOf(MAKE),
  ];
}

const chosen = view(({ panel }) => panel);

/** On a phone the tab sets the mode, so that a drag redraws the plan only while the drawing tools are on show. */
function choose(id: string): void {
  batch(() => {
    if (narrow.peek()) act(setMode, id === EDIT.id ? 'edit' : 'play');
    act(choosePanel, id === EDIT.id ? undefined : id);
  });
}

/**
 * List and Follow are two views of the same route panel. The choice between them is remembered after the browser tab
 * closes.
 */
function switchTo(id: string): void {
  batch(() => {
    if (id === ROUTE.id || id === FOLLOW.id) setFollowing(id === FOLLOW.id);
    choose(id === FOLLOW.id ? ROUTE.id : id);
  });
}

export function Tabs() {
  const tabs = currentTabs();
  const wanted = narrow.value && mode.value === 'edit' ? EDIT.id : chosen.value;
  const tab = tabs.find(({ panels }) => panels.some(({ id }) => id === wanted)) ?? tabs[0];
  const found = tab.panels.find(({ id }) => id === wanted) ?? tab.panels[0];
  const panel = found === ROUTE && isFollowing.value ? FOLLOW : found;
  return (
    <>
      <TabList tabs={tabs} chosen={tab} choose={({ panels }) => choose(panels[0].id)} controls="panel" />
      <div class="panel" data-panel={panel.id}>
        {tab.panels.length > 1 && (
          <Segments
            name={tab.name}
            options={tab.panels.map(({ id, name }) => ({ value: id, label: name }))}
            value={panel.id}
            onChange={switchTo}
          />
        )}
        <div key={panel.id} id="panel" role="tabpanel" aria-label={tab.name} tabindex={0}>
          {panel.content}
        </div>
        <PageNotices />
      </div>
    </>
  );
}
