import type { DeliveryPlan } from '../../../../lib/index.js';
import { LETTERING } from '../../../board/lettering.js';
import { formatNumber } from '../../../session/words.js';
import { dashboardScale, viewBoxOf } from './layout.js';
import type { Palette } from './palette.js';
import { Trail } from './Trail.js';

interface DashboardProps {
  plan: DeliveryPlan;
  /** Fractional while a step is under way. */
  minutes: number;
  loaded: boolean;
  delivered: boolean;
  palette: Palette;
}

const RADIUS = 14;
const DEGREES_PER_MINUTE = 6;

function Stopwatch({ minutes, palette }: { minutes: number; palette: Palette }) {
  const angle = (minutes * DEGREES_PER_MINUTE) % 360;
  const radians = (angle * Math.PI) / 180;
  const reach = RADIUS - 2.5;
  const tip = `${reach * Math.sin(radians)} ${-reach * Math.cos(radians)}`;
  return (
    <g stroke-linecap="round">
      <path d="M-3-18.5h6M0-18v4M10.5-10.5l2.5-2.5" stroke={palette.ink} stroke-width="2.2" />
      <circle r={RADIUS} fill={palette.paper} stroke={palette.ink} stroke-width="2" />
      <path
        d={`M0 0V${-reach}A${reach} ${reach} 0 ${angle > 180 ? 1 : 0} 1 ${tip}z`}
        fill={palette.ink}
        opacity="0.22"
      />
      <path d={`M0 0L${tip}`} stroke={palette.ink} stroke-width="1.6" />
      <circle r="1.8" fill={palette.ink} />
    </g>
  );
}

/** Above the map: the clock, and a key to the trail in which the courier's present state stands out. */
export function Dashboard({ plan, minutes, loaded, delivered, palette }: DashboardProps) {
  const viewBox = viewBoxOf(plan);
  const scale = dashboardScale(plan);
  const right = viewBox.width / scale - 2;
  const legend = (text: string, y: number, current: boolean) => (
    <text
      {...LETTERING}
      text-anchor="end"
      x={right - 36}
      y={y}
      font-size="12"
      fill={current ? palette.ink : palette.quiet}
      opacity={current ? 1 : 0.85}
    >
      {text}
    </text>
  );
  return (
    <g transform={`translate(${viewBox.x} ${viewBox.y}) scale(${scale})`}>
      <g transform="translate(17 23)">
        <Stopwatch minutes={minutes} palette={palette} />
      </g>
      <text data-clock {...LETTERING} text-anchor="start" x="39" y="30" font-size="22" fill={palette.ink}>
        {formatNumber(Math.floor(minutes))}
        <tspan font-size="13" fill={delivered ? palette.good : palette.quiet}>
          {delivered ? ' min, delivered' : ' min'}
        </tspan>
      </text>
      {legend('Loaded, 2 min', 19, loaded)}
      {legend('Empty, 1 min', 34, !loaded)}
      <g transform={`translate(${right - 26} 15) scale(0.72)`}>
        <Trail loaded="M0 0h32" empty="M0 21h33" scale={1} palette={palette} />
      </g>
    </g>
  );
}
