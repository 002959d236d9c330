import { act, mode, puzzle } from '../app/store.js';
import { tracing } from '../app/tracing.js';
import { showTracing } from '../session/actions/editing.js';
import { setMode } from '../session/actions/playing.js';
import { Lazy } from './Lazy.js';
import { narrow } from '../ui/media.js';
import { Segments } from '../ui/Segments.js';
import { Toggle } from '../ui/Toggle.js';
import { Toolbox } from './Toolbox.js';

const MODES = [
  { value: 'edit', label: 'Edit' },
  { value: 'play', label: 'Play' },
] as const;

const loadPlayPanel = () => import('./PlayPanel.js');

function PictureSwitch() {
  if (!tracing.value) return null;
  const { shown, doubts } = tracing.value;
  return (
    <>
      <Toggle name="Show the picture" on={shown} onChange={(on) => act(showTracing, on)} />
      {doubts.length > 0 && <p class="quiet">From the picture’s reading: {doubts.join(' ')}</p>}
    </>
  );
}

/** The tools of the mode. On a phone the tabs choose the mode. */
export function ModePanel() {
  const shown = puzzle.value;
  return (
    <section class="mode-panel" aria-label="Tools">
      {!narrow.value && (
        <Segments name="Mode" options={MODES} value={mode.value} onChange={(next) => act(setMode, next)} />
      )}
      {shown && (mode.value === 'edit' ? <Toolbox puzzle={shown} /> : <Lazy load={loadPlayPanel} />)}
      <PictureSwitch />
    </section>
  );
}
