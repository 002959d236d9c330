import { speed, SPEEDS } from '../app/playback.js';
import { act, hidden, playing, step, steps, view } from '../app/store.js';
import { goTo, stepBy, togglePlaying } from '../session/actions/playing.js';
import { setNoSpoilers } from '../session/actions/spoilers.js';
import { Button, IconButton } from '../ui/Button.js';

const hasRoute = view(({ doc }) => Boolean(doc.route?.steps.length));

export function StepControls() {
  const [done, total] = [step.value, steps.value.length];
  return (
    <div class="controls" role="group" aria-label="Animation">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${done} of ${total}`}
        min={0}
        max={total}
        value={done}
        disabled={total === 0}
        onInput={(event) => act(goTo, event.currentTarget.valueAsNumber)}
      />
      {total === 0 && hidden.value === 'route' && hasRoute.value ? (
        <Button
          name="Unhide"
          class="link counter"
          label="Unhide the route"
          onClick={() => act(setNoSpoilers, false)}
        />
      ) : (
        <span class="counter" aria-hidden="true">
          <b>{done}</b> / {total}
        </span>
      )}
      <div class="transport">
        <IconButton icon="first" name="First" disabled={done === 0} onClick={() => act(goTo, 0)} />
        <IconButton icon="previous" name="Previous" disabled={done === 0} onClick={() => act(stepBy, -1)} />
        <IconButton
          icon={playing.value ? 'pause' : 'play'}
          name={playing.value ? 'Pause' : 'Play'}
          class="primary"
          disabled={total === 0}
          onClick={() => act(togglePlaying)}
        />
        <IconButton icon="next" name="Next" disabled={done === total} onClick={() => act(stepBy, 1)} />
        <IconButton icon="last" name="Last" disabled={done === total} onClick={() => act(goTo, total)} />
      </div>
      <select
        class="speed"
        aria-label="Speed"
        title="Speed"
        value={speed.value}
        onChange={(event) => (speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((factor) => (
          <option key={factor} value={factor}>
            {factor}×
          </option>
        ))}
      </select>
    </div>
  );
}
