import type { Cell } from '../../../../lib/index.js';
import { pointOf } from '../../../board/geometry.js';
import { mix } from './layout.js';
import type { Palette } from './palette.js';

export interface Pose {
  /** Between cells while a step is under way. */
  place: Cell;
  /** From 0 to 1: how far the courier has stepped aside, so as not to hide a box, the start or the end. */
  aside: number;
  /** From 0, with the cargo in a box, to 1, with it overhead. */
  load: number;
  /** From 0 to 1 in the course of a step. */
  stride: number;
}

const ASIDE = -18;
const OVERHEAD = -21;
const IN_BOX = -9;

function Parcel({ palette: { cargo } }: { palette: Palette }) {
  return (
    <>
      <rect
        x="-12"
        y="-8.5"
        width="24"
        height="17"
        rx="2.5"
        fill={cargo.fill}
        stroke={cargo.edge}
        stroke-width="1.25"
      />
      <path d="M0-8v16" stroke={cargo.ribbon} stroke-width="4" />
    </>
  );
}

function Figure({ load, stride, palette: { courier, paper, shadow } }: Pose & { palette: Palette }) {
  const swing = 3 * Math.sin(2 * Math.PI * stride);
  const arm = (side: number) =>
    `M${5 * side} 5Q${13 * side} ${mix(7, 2, load)} ${side * mix(10, 10.5, load)} ${mix(15, -12, load)}`;
  const legs = `M-3 16v${9 + Math.min(0, swing)}M3 16v${9 - Math.max(0, swing)}`;
  const arms = arm(-1) + arm(1);
  const coat = 'M-7 17V8q0-6 7-6t7 6v9z';
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <ellipse cy="27" rx="11" ry="3" fill={shadow} opacity="0.25" />
      <g fill={paper} stroke={paper}>
        <path d={legs + arms} fill="none" stroke-width="7.5" />
        <path d={coat} stroke-width="3.5" />
        <circle cy="-4.5" r="8.3" />
      </g>
      <path d={legs} stroke={courier.legs} stroke-width="4.5" />
      <path d={arms} fill="none" stroke={courier.coat} stroke-width="4" />
      <path d={coat} fill={courier.coat} />
      <circle cy="-4" r="6.5" fill={courier.skin} />
      <path d="M-7-5.5a7 6.5 0 0 1 14-1.5h3.5v1.5z" fill={courier.coat} />
      <path d="M-1.5-2.5h.1M3-2.5h.1" stroke="#2e241c" stroke-width="1.6" />
    </g>
  );
}

export function Courier({ pose, scale, palette }: { pose: Pose; scale: number; palette: Palette }) {
  const { place, aside, load } = pose;
  const x = ASIDE * aside;
  // The cargo flies in an arc between the courier's hands and the box.
  const lift = 14 * Math.sin(Math.PI * load);
  return (
    <g
      data-courier={load > 0 ? 'loaded' : 'empty'}
      transform={`translate(${pointOf(place)}) scale(${scale})`}
    >
      <g transform={`translate(${x} 0)`}>
        <Figure {...pose} palette={palette} />
      </g>
      {load > 0 && (
        <g
          data-cargo
          transform={`translate(${x * load} ${mix(IN_BOX, OVERHEAD, load) - lift}) scale(${mix(0.7, 1, load)})`}
        >
          <Parcel palette={palette} />
        </g>
      )}
    </g>
  );
}
