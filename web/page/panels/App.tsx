import { useSignalEffect } from '@preact/signals';
import { plan, puzzleKey } from '../app/store.js';
import { dropping } from '../input/paste-and-drop.js';
import { narrow } from '../ui/media.js';
import { announcement } from '../ui/notices.js';
import { NoShrink } from '../ui/NoShrink.js';
import { Answer, AnswerDetails } from './Answer.js';
import { Dialogs } from './Dialogs.js';
import { Header } from './Header.js';
import { PlanText } from './PlanText.js';
import { Stage } from './Stage.js';
import { Tabs } from './Tabs.js';
import { Toolbar } from './Toolbar.js';
import { ModePanel } from './ModePanel.js';

export function App() {
  useSignalEffect(() => {
    document.title = plan.value.title ? `${plan.value.title} · Sofa Heist` : 'Sofa Heist';
  });
  return (
    <>
      <Header />
      {narrow.value ? (
        <main class="layout">
          <Answer />
          <Stage />
          <Tabs />
          <Toolbar />
        </main>
      ) : (
        <main class="layout">
          <div class="stack side tools-side">
            <ModePanel />
            <PlanText />
          </div>
          <Stage />
          <div class="stack side answer-side">
            <NoShrink subject={puzzleKey.value}>
              <Answer />
              <AnswerDetails />
            </NoShrink>
            <Tabs />
          </div>
        </main>
      )}
      <Dialogs />
      {dropping.value && <div class="drop-zone">Drop a plan or a picture to open it</div>}
      <div class="visually-hidden" aria-live="polite" aria-atomic="true" data-announcer>
        {announcement}
      </div>
    </>
  );
}
