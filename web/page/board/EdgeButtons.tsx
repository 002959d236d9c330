import { useMemo } from 'preact/hooks';
import type { Puzzle, Side } from '../session/puzzle.js';
import { edit } from '../app/editing.js';
import { plan } from '../app/store.js';
import { resizePlan } from '../session/actions/editing.js';
import { IconButton } from '../ui/Button.js';
import { shiftOfResize } from './geometry.js';

const LINES: Record<Side, string> = { top: 'row', left: 'column', right: 'column', bottom: 'row' };

function EdgeButton({ puzzle, side, change }: { puzzle: Puzzle; side: Side; change: 1 | -1 }) {
  const current = plan.value;
  const resized = useMemo(() => puzzle.resize?.(current, side, change), [puzzle, current, side, change]);
  return (
    <IconButton
      icon={change > 0 ? 'plus' : 'minus'}
      name={`${change > 0 ? 'Add' : 'Remove'} a ${LINES[side]} at the ${side}`}
      disabled={!resized}
      onClick={() =>
        resized && edit(resized, (now, next) => resizePlan(now, next, shiftOfResize(side, change)))
      }
    />
  );
}

/** The buttons keep their places while the board changes size, so that one can be pressed repeatedly. */
export function EdgeButtons({ puzzle }: { puzzle: Puzzle }) {
  return (
    <>
      {(Object.keys(LINES) as Side[]).map((side) => (
        <div key={side} class={`edge-buttons ${side}`}>
          <EdgeButton puzzle={puzzle} side={side} change={-1} />
          <EdgeButton puzzle={puzzle} side={side} change={1} />
        </div>
      ))}
    </>
  );
}
