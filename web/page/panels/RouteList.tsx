import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Puzzle } from '../session/puzzle.js';
import { bestRoute } from '../app/answer.js';
import { plan, puzzle } from '../app/drawing.js';
import { branch, goTo, ownSteps, shorterRoute, step, steps } from '../app/line.js';
import { chooseHidden, hidden } from '../app/spoilers.js';
import { counted } from '../session/words.js';
import { Toggle } from '../ui/Toggle.js';

const ROW_PX = 32;

/** A route may have thousands of steps, so only this many on either side of the view are drawn. */
const REACH = 60;

function StepRows({ puzzle: shown }: { puzzle: Puzzle }) {
  const [line, done] = [steps.value, step.value];
  const scroller = useRef<HTMLDivElement>(null);
  const topRow = useSignal(0);

  // Not `scrollIntoView`, which on a phone would scroll the board away.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const [highest, lowest] = [(done - 1) * ROW_PX, (done + 2) * ROW_PX - element.clientHeight];
    element.scrollTop = Math.min(highest, Math.max(lowest, element.scrollTop));
    if (element.contains(document.activeElement)) {
      element.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    }
  }, [done, line]);

  const from = Math.max(0, Math.min(topRow.value, line.length) - REACH);
  const to = Math.min(line.length + 1, topRow.value + 2 * REACH);
  const rows = Array.from({ length: to - from }, (_, index) => from + index);
  return (
    <div
      ref={scroller}
      class="route"
      onScroll={(event) => (topRow.value = 10 * Math.floor(event.currentTarget.scrollTop / ROW_PX / 10))}
    >
      <ol
        aria-label="Route"
        style={{
          paddingTop: `${from * ROW_PX}px`,
          height: `${(line.length + 1) * ROW_PX}px`,
          '--row': `${ROW_PX}px`,
        }}
      >
        {rows.map((row) => (
          <li key={row}>
            <button
              type="button"
              aria-current={row === done ? 'step' : undefined}
              tabindex={row === Math.max(from, Math.min(done, to - 1)) ? 0 : -1}
              onClick={() => goTo(row)}
            >
              <span class="number">{row}</span>{' '}
              {row === 0 ? 'Start' : shown.describeStep(line[row - 1], plan.value)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Offer({ text, action, run }: { text: string; action: string; run: () => void }) {
  return (
    <p class="offer">
      {text}
      <button type="button" class="link" onClick={run}>
        {action}
      </button>
    </p>
  );
}

export function RouteList() {
  const shown = puzzle.value;
  if (!shown) return null;
  const open = hidden.value === 'nothing';
  const [own, best] = [ownSteps.value, bestRoute.value];
  const offRoute = own && best && own.length > 0 && shown.writeSteps(own) !== best.solution;
  const shorter = open ? shorterRoute.value : undefined;
  return (
    <>
      {shorter && (
        <Offer
          text={`Now ${counted(shorter.cost, shown.unit(plan.value))}.`}
          action="Show the shorter route"
          run={() => goTo(0)}
        />
      )}
      {open && offRoute && (
        <Offer text="Not the solver’s route." action="Show that" run={() => branch(undefined)} />
      )}
      {steps.value.length > 0 ? (
        <StepRows puzzle={shown} />
      ) : (
        <p class="quiet empty">
          {open ? 'No steps to show.' : 'The route is hidden. Try it by hand, and ask for a hint when stuck.'}
        </p>
      )}
      <Toggle name="No spoilers" on={!open} onChange={(on) => chooseHidden(on ? 'route' : 'nothing')} />
    </>
  );
}
