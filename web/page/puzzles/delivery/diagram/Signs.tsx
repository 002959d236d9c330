import type { Cell, DeliveryStep } from '../../../../lib/index.js';
import { DistancePill } from '../../../board/DistancePill.js';
import type { StepDistance } from '../../../session/puzzle.js';
import { pointOf } from '../../../board/geometry.js';
import { StepArrow } from '../../arrows.js';
import { between } from './layout.js';
import type { Palette } from './palette.js';

interface SignProps {
  /** The courier's cell. */
  from: Cell;
  scale: number;
  palette: Palette;
}

const TURNS = { U: 0, R: 90, D: 180, L: 270 };

/** Ahead of the courier, or beside a box: down into it, or up out of it. */
export function Arrow({ from, step, scale, palette }: SignProps & { step: DeliveryStep }) {
  const placing =
    step.action === 'B'
      ? `translate(12 -23) rotate(${step.loaded ? 0 : 180}) scale(0.8)`
      : `rotate(${TURNS[step.action]}) translate(0 -45)`;
  return (
    <g transform={`translate(${pointOf(from)}) scale(${scale}) ${placing}`}>
      <StepArrow d="M0 9V-9M-7-2l7-7 7 7" palette={palette} />
    </g>
  );
}

/** The minutes that would be left after a step, where the step ends. */
export function DistanceBadge({
  from,
  choice,
  scale,
  palette,
}: SignProps & { choice: StepDistance<DeliveryStep> }) {
  const beside = choice.step.action === 'B' ? 'translate(18 18)' : '';
  return (
    <g
      data-distance
      transform={`translate(${pointOf(between(from, choice.step, 0.75 * scale))}) scale(${scale}) ${beside}`}
    >
      <DistancePill choice={choice} good={palette.good} paper={palette.paper} ink={palette.ink} />
    </g>
  );
}
