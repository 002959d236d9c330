import { useEffect } from 'preact/hooks';
import type { Plan } from '../../lib/index.js';
import { act, drawing } from '../app/store.js';
import { loadPuzzle } from '../puzzles/registry.js';
import { Thumbnail } from '../puzzles/Thumbnail.js';
import { chooseReading, keepReading } from '../session/actions/editing.js';
import { isLarge } from '../session/large-plans.js';
import { IconButton } from '../ui/Button.js';

/** If readings have the same start, their previews show their goals. */
function previewOf(plan: Plan): Plan {
  const isTiles = plan.kind === 'shop' && plan.game === 'tiles' && Array.isArray(plan.goal);
  return isTiles ? { ...plan, grid: plan.goal as string[][] } : plan;
}

/** A button for each puzzle that the text may mean. The one being answered is pressed. */
export function Readings() {
  const { readings, plan, fault } = drawing.value;
  // If a puzzle's code does not load, choosing that reading says so.
  useEffect(() => readings?.forEach(({ kind }) => void loadPuzzle(kind).catch(() => undefined)), [readings]);
  if (!readings) return null;
  const isAsking = fault?.in === 'choice';
  return (
    <div class="row readings" role="group" aria-label="This text can be read in several ways">
      <ul>
        {readings.map((reading) => (
          <li key={reading.reading?.name}>
            <button
              type="button"
              class="row"
              aria-pressed={reading === plan && !isAsking}
              onClick={() => act(chooseReading, reading)}
            >
              {!isLarge(reading) && (
                <span class="thumbnail" aria-hidden="true">
                  <Thumbnail plan={previewOf(reading)} />
                </span>
              )}
              <span>{reading.reading?.summary}</span>
            </button>
          </li>
        ))}
      </ul>
      <IconButton
        icon="close"
        name="Keep this reading"
        disabled={isAsking}
        onClick={() => act(keepReading)}
      />
    </div>
  );
}
