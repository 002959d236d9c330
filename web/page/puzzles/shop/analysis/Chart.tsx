import { counted, formatNumber, POSITIONS } from '../../../session/words.js';
import './chart.css';

const WIDTH = 284;
const TOP = 18;
const BASE = 128;
const HEIGHT = 146;

interface ChartProps {
  /** How many positions lie at each distance. */
  counts: readonly number[];
  caption: string;
  /** The distance of the position on the board. */
  current?: number;
  /** Draws the goal one place past the last count. */
  endsInGoal?: boolean;
}

export function Chart({ counts, caption, current, endsInGoal }: ChartProps) {
  const places = counts.length + (endsInGoal ? 1 : 0);
  const pitch = WIDTH / Math.max(places, 8);
  const gap = pitch > 4 ? Math.min(3, pitch / 5) : 0;
  const most = counts.reduce((a, b) => Math.max(a, b), 1);
  const middleOf = (distance: number) => (distance + 0.5) * pitch;
  const heightOf = (count: number) => Math.max(1.5, ((BASE - TOP) * count) / most);
  const marked = current !== undefined && current < places ? current : undefined;
  const anchorAt = (x: number) => (x < 16 ? 'start' : x > WIDTH - 16 ? 'end' : 'middle');
  const label = (distance: number, y: number, text: string) => (
    <text x={middleOf(distance)} y={y} text-anchor={pitch > 24 ? 'middle' : anchorAt(middleOf(distance))}>
      {text}
    </text>
  );
  const peak = `The tallest bar, at ${counts.indexOf(most)}, is ${formatNumber(most)}.`;

  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${caption} ${peak}`}>
        {counts.map((count, distance) => (
          <rect
            key={distance}
            class={distance === marked ? 'current' : undefined}
            x={distance * pitch + gap / 2}
            y={BASE - heightOf(count)}
            width={gap > 0 ? pitch - gap : pitch + 0.3}
            height={heightOf(count)}
            rx={gap / 2}
          >
            <title>{`${distance}: ${counted(count, POSITIONS)}`}</title>
          </rect>
        ))}
        <path class="axis" d={`M0 ${BASE + 0.5}H${WIDTH}`} />
        {endsInGoal && (
          <path class="goal" d={`M${middleOf(counts.length) - 4} ${BASE}v-24h11l-3 4.5 3 4.5h-11`} />
        )}
        {marked !== undefined && (
          <g class="marker" data-distance={marked}>
            <path
              d={`M${middleOf(marked)} 14V${BASE - (marked < counts.length ? heightOf(counts[marked]) : 24) - 2}`}
            />
            {label(marked, 10, 'here')}
          </g>
        )}
        {label(0, HEIGHT - 3, '0')}
        {places > 8 && label(places >> 1, HEIGHT - 3, String(places >> 1))}
        {places > 1 && label(places - 1, HEIGHT - 3, String(places - 1))}
      </svg>
      <figcaption class="quiet">
        {caption} {peak}
      </figcaption>
    </figure>
  );
}
