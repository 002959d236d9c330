import { act, mode, puzzle } from '../app/store.js';
import { tracing } from '../app/tracing.js';
import { showTracing } from '../session/actions/editing.js';
import { setMode } from '../session/actions/playing.js';
import { Lazy } from './Lazy.js';
import { narrow } from '../ui/media.js';
import { Remark } from '../ui/Remark.js';
import { Segments } from '../ui/Segments.js';
import { Toggle } from '../ui/Toggle.js';
import { Toolbox } from './Toolbox.js';

const MODES = [
  { value: 'edit', label: 'Edit' },
  { value: 'play', label: 'Play' },
] as const;

const loadPlayPanel = () => import('./PlayPanel.js');

/** It stands above the tools, because a phone shows only the top of the panel. */
function PictureSwitch() {
  if (!tracing.value) return null;
  const { shown, doubts } = tracing.value;
  return (
    <div class="row picture-switch">
      {doubts.length > 0 && (
        <p class="quiet grow">
          <Remark text={`Check the reading. ${doubts.join(' ')}`} tone="bad" />
        </p>
      )}
      <Toggle name="Show the picture" on={shown} onChange={(on) => act(showTracing, on)} />
    </div>
  );
}

/** The tools of the mode. On a phone the tabs choose the mode. */
export function ModePanel() {
  const shown = puzzle.value;
  return (
    <section class="stack mode-panel" aria-label="Tools">
      {!narrow.value && (
        <Segments name="Mode" options={MODES} value={mode.value} onChange={(next) => act(setMode, next)} />
      )}
      <PictureSwitch />
      {shown && (mode.value === 'edit' ? <Toolbox puzzle={shown} /> : <Lazy load={loadPlayPanel} />)}
    </section>
  );
}
