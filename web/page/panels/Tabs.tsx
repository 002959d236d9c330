import { batch } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { act, mode, puzzle, result, view } from '../app/store.js';
import { choosePanel } from '../session/actions/panels.js';
import { setMode } from '../session/actions/playing.js';
import type { Extra } from '../session/puzzle.js';
import { Lazy } from '../ui/Lazy.js';
import { TabList } from '../ui/TabList.js';
import { AnswerDetails } from './Answer.js';
import { PlanText } from './PlanText.js';
import { RouteList } from './RouteList.js';
import { Workbench } from './Workbench.js';

interface Panel {
  id: string;
  name: string;
  content: ComponentChildren;
}

const CHECK: Extra = { id: 'check', name: () => 'Check', load: () => import('./CheckMoves.js') };
const ROUTE: Panel = { id: 'route', name: 'Route', content: <RouteList /> };

const withDetails = (content: ComponentChildren): ComponentChildren => (
  <>
    {content}
    <AnswerDetails />
  </>
);

/** What a wide screen has beside the board. */
const PHONE_PANELS: Panel[] = [
  { id: 'play', name: 'Play', content: withDetails(<Workbench />) },
  ROUTE,
  { id: 'edit', name: 'Edit', content: withDetails(<Workbench />) },
  { id: 'text', name: 'Text', content: withDetails(<PlanText />) },
];

const chosen = view(({ panel }) => panel);

function extraPanels(): Panel[] {
  return [...(puzzle.value?.extras ?? []), CHECK].map((extra) => ({
    id: extra.id,
    name: extra.name(result.value),
    content: <Lazy load={extra.load} />,
  }));
}

function Panels(props: { name: string; panels: Panel[]; wanted?: string; choose: (id: string) => void }) {
  const { id, content } = props.panels.find((panel) => panel.id === props.wanted) ?? props.panels[0];
  return (
    <TabList name={props.name} tabs={props.panels} chosen={id} choose={props.choose}>
      {content}
    </TabList>
  );
}

export function SideTabs() {
  const panels = [ROUTE, ...extraPanels()];
  return (
    <Panels
      name="About the route"
      panels={panels}
      wanted={chosen.value}
      choose={(id) => act(choosePanel, id)}
    />
  );
}

/** One panel at a time. A drag redraws the plan only while the drawing tools are on show. */
export function PhoneTabs() {
  const choose = (id: string): void =>
    batch(() => {
      act(setMode, id === 'edit' ? 'edit' : 'play');
      act(choosePanel, id === 'edit' ? undefined : id);
    });
  const wanted = mode.value === 'edit' ? 'edit' : chosen.value;
  return (
    <Panels name="Panels" panels={[...PHONE_PANELS, ...extraPanels()]} wanted={wanted} choose={choose} />
  );
}
