import { act, mode, puzzle, view } from '../app/store.js';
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

const tracing = view(({ work }) => work.tracing);

const loadHandPanel = () => import('./HandPanel.js');

/** The tools of the mode. On a phone the tabs choose the mode. */
export function Workbench() {
  const shown = puzzle.value;
  return (
    <section class="workbench" aria-label="Tools">
      {!narrow.value && (
        <Segments name="Mode" options={MODES} value={mode.value} onChange={(next) => act(setMode, next)} />
      )}
      {shown && (mode.value === 'edit' ? <Toolbox puzzle={shown} /> : <Lazy load={loadHandPanel} />)}
      {mode.value === 'edit' && tracing.value && (
        <Toggle name="Show the picture" on={tracing.value.shown} onChange={(on) => act(showTracing, on)} />
      )}
    </section>
  );
}
