import { useMemo } from 'preact/hooks';
import type { DeliveryPlan } from '../../../lib/index.js';
import { type Engine, MAX_MAP_SIDE, remainingRoute } from '../../../lib/internal.js';
import type { PanelProps, Step } from '../../session/puzzle.js';
import { CopyField } from '../../ui/CopyField.js';
import { replay } from '../../app/boards.js';
import { act, mode } from '../../app/store.js';
import { makeMoves } from '../../session/actions/playing.js';
import { showNotice } from '../../ui/notices.js';
import { Icon } from '../../ui/Icon.js';
import { counted, formatNumber } from '../../session/words.js';
import { cellsOf, sizeOf } from '../../board/geometry.js';
import { DIRECTIONS, MINUTES } from './describe.js';
import { withSize } from './edits.js';
import { BOX_ICON } from './tools.js';

const CELLS = { one: 'cell', many: 'cells' };

const ARROWS = {
  L: 'M19 12H5M11 6l-6 6 6 6',
  U: 'M12 19V5M6 11l6-6 6 6',
  D: 'M12 5v14M6 13l6 6 6-6',
  R: 'M5 12h14M13 6l6 6-6 6',
};

function describeBoxes(engine: Engine, plan: DeliveryPlan): string {
  const { minutes, minutesWithoutBoxes, reachable } = remainingRoute(engine, plan);
  if (minutes === undefined || minutesWithoutBoxes === undefined) {
    return `The courier can reach only the ${counted(reachable.length, CELLS)} shaded on the map.`;
  }
  const saved = minutesWithoutBoxes - minutes;
  if (saved > 0) {
    return `The boxes save ${counted(saved, MINUTES)}: carrying all the way takes ${formatNumber(minutesWithoutBoxes)}.`;
  }
  return cellsOf(plan.grid, 'B').length < 2
    ? 'It takes two boxes to save any time.'
    : 'The boxes save no time here.';
}

export function Summary({ plan, result, route, engine }: PanelProps<DeliveryPlan> & { engine: Engine }) {
  const remark = useMemo(() => result && describeBoxes(engine, plan), [engine, plan, result]);
  const solution = route?.solution;
  return (
    <>
      {remark && <p>{remark}</p>}
      {solution && <CopyField what="route" label="Route string" text={solution} />}
    </>
  );
}

function SideField({
  plan,
  edit,
  side,
  name,
}: PanelProps<DeliveryPlan> & { side: 'rows' | 'columns'; name: string }) {
  const size = sizeOf(plan);
  const change = (field: HTMLInputElement) => {
    const resized = withSize(plan, { ...size, [side]: Number(field.value) });
    if (resized) return edit(resized);
    field.value = String(size[side]);
    showNotice({ text: `A map has from 1 to ${MAX_MAP_SIDE} ${side}.` });
  };
  return (
    <label class="field grow">
      {name}
      <input
        type="text"
        inputmode="numeric"
        value={size[side]}
        onChange={(event) => change(event.currentTarget)}
      />
    </label>
  );
}

export function Rules(props: PanelProps<DeliveryPlan>) {
  return (
    <>
      <p class="quiet">
        A step takes 2 minutes with the cargo and 1 without. Unloading into a box, or loading from any, takes
        1.
      </p>
      <div class="row">
        <SideField {...props} side="rows" name="Rows" />
        <SideField {...props} side="columns" name="Columns" />
      </div>
    </>
  );
}

/** On a large map the cells are too small for a finger. */
export function Pad() {
  if (mode.value !== 'play') return null;
  const legal = replay.value?.board.legalSteps().filter((step) => 'action' in step) ?? [];
  const stepOf = (action: string) => legal.find((step) => step.action === action);
  const making = (step: Step | undefined) => ({
    'aria-disabled': !step,
    onClick: step && (() => act(makeMoves, [step])),
  });
  return (
    <div class="pad courier-pad" role="group" aria-label="Courier">
      {(['L', 'U', 'D', 'R'] as const).map((action) => (
        <button
          key={action}
          type="button"
          class="button"
          aria-label={`Go ${DIRECTIONS[action]}`}
          {...making(stepOf(action))}
        >
          <Icon path={ARROWS[action]} />
        </button>
      ))}
      <button type="button" class="button" {...making(stepOf('B'))}>
        <Icon path={BOX_ICON} />
        Use the box
      </button>
    </div>
  );
}
