import type { ClocksPlan } from '../../../lib/index.js';
import type { PanelProps } from '../../session/puzzle.js';
import { Segments } from '../../ui/Segments.js';
import { Button } from '../../ui/Button.js';

const NOTATIONS = [
  { value: 'hours', label: 'Hours', detail: '3, 6, 9, 12' },
  { value: 'quarters', label: 'Quarters', detail: '1, 2, 3, 0' },
] as const;

export function Summary({ route }: PanelProps<ClocksPlan>) {
  if (!route?.solution) return null;
  return (
    <p>
      Press <b class="key-list">{route.solution}</b>, in any order.
    </p>
  );
}

export function Rules({ plan, edit }: PanelProps<ClocksPlan>) {
  const shuffle = () =>
    edit({ ...plan, title: undefined, quarters: plan.quarters.map(() => Math.floor(4 * Math.random())) });
  return (
    <>
      <p class="quiet">Each key turns some of the clocks a quarter clockwise. Bring all nine to twelve.</p>
      <div class="field">
        The text gives dials in
        <Segments
          name="The text gives dials in"
          options={NOTATIONS}
          value={plan.dials}
          onChange={(dials) => edit({ ...plan, dials })}
        />
      </div>
      <Button name="Shuffle the dials" onClick={shuffle} />
    </>
  );
}
