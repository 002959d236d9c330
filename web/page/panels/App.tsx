import { useSignalEffect } from '@preact/signals';
import { dropping } from '../input/paste-and-drop.js';
import { plan, puzzle } from '../app/drawing.js';
import { mode } from '../app/mode.js';
import { announcement } from '../ui/notices.js';
import { Answer, AnswerDetails } from './Answer.js';
import { Dialogs } from './Dialogs.js';
import { Header } from './Header.js';
import { Lazy } from '../ui/Lazy.js';
import { PlanText } from './PlanText.js';
import { Segments } from '../ui/Segments.js';
import { Stage } from './Stage.js';
import { Tabs } from './Tabs.js';
import { Toolbox } from './Toolbox.js';

const MODES = [
  { value: 'edit', label: 'Edit' },
  { value: 'play', label: 'Play' },
] as const;

const loadHandPanel = () => import('./HandPanel.js');

function Workbench() {
  const shown = puzzle.value;
  return (
    <section class="workbench" aria-label="Tools">
      {shown?.hand && (
        <Segments name="Mode" options={MODES} value={mode.value} onChange={(next) => (mode.value = next)} />
      )}
      {shown && (mode.value === 'edit' ? <Toolbox puzzle={shown} /> : <Lazy load={loadHandPanel} />)}
    </section>
  );
}

export function App() {
  useSignalEffect(() => {
    document.title = plan.value.title ? `${plan.value.title} · Sofa Heist` : 'Sofa Heist';
  });
  useSignalEffect(() => {
    if (puzzle.value && !puzzle.value.hand && mode.value === 'play') mode.value = 'edit';
  });
  return (
    <>
      <Header />
      <main class="layout">
        <div class="side tools-side">
          <Workbench />
          <PlanText />
        </div>
        <Stage />
        <div class="side answer-side">
          <Answer />
          <AnswerDetails />
          <Tabs />
        </div>
      </main>
      <Dialogs />
      {dropping.value && <div class="drop-zone">Drop a plan to open it</div>}
      <div class="unseen" aria-live="polite" aria-atomic="true" data-announcer>
        {announcement}
      </div>
    </>
  );
}
