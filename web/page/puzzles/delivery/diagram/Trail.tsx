import type { Cell, DeliveryStep } from '../../../../lib/index.js';
import { CELL } from '../../../session/puzzle.js';
import { pointOf } from '../../../board/geometry.js';
import type { Palette } from './palette.js';

interface Stretches {
  loaded: string;
  empty: string;
}

export function stretchesOf(from: Cell, steps: readonly DeliveryStep[]): Stretches {
  const paths = { loaded: '', empty: '' };
  steps.forEach((step, index) => {
    if (step.action === 'B') return;
    const before = index > 0 ? steps[index - 1] : undefined;
    const opening = !before || before.action === 'B' ? `M${pointOf(before ?? from)}` : '';
    paths[step.loaded ? 'loaded' : 'empty'] += `${opening}L${pointOf(step)}`;
  });
  return paths;
}

/** Solid where loaded and dotted where not. The dots lie on top, so a stretch walked both ways shows both. */
export function Trail({ loaded, empty, scale, palette }: Stretches & { scale: number; palette: Palette }) {
  // A whole number of dots to the cell keeps them in place, wherever a stretch begins. Thousands of round dots
  // would be slow to paint, so the largest maps get one square dash to the cell.
  const dots =
    scale < 2.5
      ? { 'stroke-dasharray': `0 ${CELL / (scale < 1.3 ? 6 : 3)}` }
      : ({ 'stroke-dasharray': String(CELL / 2), 'stroke-linecap': 'butt' } as const);
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path data-trail="loaded" d={loaded} stroke={palette.cargo.trail} stroke-width={7 * scale} />
      <path data-trail="empty" d={empty} stroke={palette.ink} stroke-width={4.5 * scale} {...dots} />
    </g>
  );
}
