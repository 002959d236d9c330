import { useComputed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { ClocksPlan } from '../../../lib/index.js';
import { KEYS } from '../../../lib/internal.js';
import { cursor, press } from '../../board/board-input.js';
import { boardHints } from '../../app/assessing.js';
import { dialog } from '../../app/dialogs.js';
import { edit } from '../../app/editing.js';
import { shownAt } from '../../app/playback.js';
import { act, drawing, mode, plan, steps } from '../../app/store.js';
import { pointAt } from '../../session/actions/hints.js';
import { goTo, makeMoves } from '../../session/actions/playing.js';
import { TEXT_FIELDS } from '../../ui/focus.js';
import type { Step } from '../../session/puzzle.js';
import { announcement } from '../../ui/notices.js';
import { cellOf, dialAt, hourOf, LETTERS, setDials, type Wiring } from './dials.js';

/** What a typed digit sets a dial to. In hours, both digits of 12 give twelve. */
const TYPED: Record<ClocksPlan['dials'], Partial<Record<string, number>>> = {
  hours: { 0: 0, 1: 0, 2: 0, 3: 1, 6: 2, 9: 3 },
  quarters: { 0: 0, 1: 1, 2: 2, 3: 3 },
};

function keyOf(step: Step | undefined): number | undefined {
  return step && 'key' in step ? step.key : undefined;
}

function pressKey(key: number): void {
  if (!drawing.peek().fault) act(makeMoves, [{ key }]);
}

/** A digit sets the dial under the editor's cursor, and otherwise presses that key. */
function typeDigit(event: KeyboardEvent): void {
  const inField = event.target instanceof Element && event.target.matches(`${TEXT_FIELDS}, select`);
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!/^\d$/.test(event.key) || event.repeat || inField || modified || dialog.peek() || press.peek()) return;
  const cell = mode.peek() === 'edit' && cursor.peek();
  if (!cell) return event.key === '0' ? undefined : pressKey(Number(event.key));

  const clocks = plan.peek() as ClocksPlan;
  const quarters = TYPED[clocks.dials][event.key];
  if (quarters === undefined) return;
  act(goTo, 0);
  edit(setDials(clocks, [cell], () => quarters));
  announcement.value = `Clock ${LETTERS[dialAt(cell)]} at ${hourOf(quarters)}`;
}

function Diagram({ turned }: { turned: readonly number[] }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {Array.from(LETTERS, (letter, dial) => {
        const { row, column } = cellOf(dial);
        const on = turned.includes(dial);
        return (
          <circle
            key={letter}
            cx={4 + 8 * column}
            cy={4 + 8 * row}
            r={on ? 3.3 : 1.2}
            opacity={on ? 1 : 0.45}
          />
        );
      })}
    </svg>
  );
}

export function Keypad({ wiring, lettersOf }: { wiring: Wiring; lettersOf: (key: number) => string }) {
  useEffect(() => {
    addEventListener('keydown', typeDigit);
    return () => {
      removeEventListener('keydown', typeDigit);
      act(pointAt, undefined);
    };
  }, []);
  const down = useComputed(() =>
    Number.isInteger(shownAt.value) ? undefined : keyOf(steps.value[Math.floor(shownAt.value)]),
  );
  const { upcoming, stepDistances } = boardHints.value;
  const unpoint = () => act(pointAt, undefined);

  return (
    <div class="pad keypad" role="group" aria-label="The nine keys">
      {KEYS.map((key) => {
        const choice = stepDistances?.find(({ step }) => keyOf(step) === key);
        const point = () => act(pointAt, { key });
        return (
          <button
            key={key}
            type="button"
            aria-label={`Press key ${key}, which turns ${lettersOf(key)}`}
            aria-keyshortcuts={String(key)}
            disabled={drawing.value.fault !== undefined}
            data-down={down.value === key ? '' : undefined}
            data-upcoming={keyOf(upcoming) === key ? '' : undefined}
            onClick={() => pressKey(key)}
            onPointerEnter={point}
            onFocus={(event) => event.currentTarget.matches(':focus-visible') && point()}
            onPointerLeave={unpoint}
            onBlur={unpoint}
          >
            <b>{key}</b>
            <Diagram turned={wiring(key)} />
            {choice && (
              <small class={choice.best ? 'best' : undefined} aria-hidden="true">
                {choice.distance}
              </small>
            )}
          </button>
        );
      })}
    </div>
  );
}
