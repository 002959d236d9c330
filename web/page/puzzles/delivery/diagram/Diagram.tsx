import { useMemo } from 'preact/hooks';
import type { Cell, DeliveryPlan, DeliveryStep } from '../../../../lib/index.js';
import {
  type Courier as Position,
  type Engine,
  minutesOf,
  remainingRoute,
} from '../../../../lib/internal.js';
import { Faults } from '../../../board/Faults.js';
import type { DiagramProps } from '../../../session/puzzle.js';
import { courierAtStart } from '../describe.js';
import { at as terrainAt } from '../../../board/geometry.js';
import { Courier, type Pose } from './Courier.js';
import { Dashboard } from './Dashboard.js';
import { Boxes, Endpoints, Land, Reach } from './Land.js';
import { badgeScale, between, mix, tokenScale } from './layout.js';
import { PALETTES } from './palette.js';
import { Arrow, DistanceBadge } from './Signs.js';
import { stretchesOf, Trail } from './Trail.js';

function poseBetween(plan: DeliveryPlan, from: Position, to: Position, share: number): Pose {
  const asideAt = (cell: Cell) => (terrainAt(plan.grid, cell) === '.' ? 0 : 1);
  return {
    place: between(from, to, share),
    aside: mix(asideAt(from), asideAt(to), share),
    load: mix(Number(from.loaded), Number(to.loaded), share),
    stride: from.loaded === to.loaded ? share : 0,
  };
}

export function Diagram(props: DiagramProps<DeliveryPlan, DeliveryStep> & { engine: Engine }) {
  const { plan, steps, at, theme, upcoming, stepDistances = [], faults, result, engine } = props;
  const palette = PALETTES[theme];
  const scale = tokenScale(plan);
  const look = { scale, palette };

  // A glide moves only the courier, the clock and the trail's tip, so all the rest is kept from frame to frame.
  const { start, land, boxes, endpoints } = useMemo(
    () => ({
      start: courierAtStart(plan),
      land: <Land plan={plan} palette={palette} />,
      boxes: [false, true].map((holding) => <Boxes plan={plan} palette={palette} holding={holding} />),
      endpoints: <Endpoints plan={plan} palette={palette} />,
    }),
    [plan, palette],
  );
  const cutOff = result?.status === 'impossible';
  const reach = useMemo(
    () => cutOff && <Reach plan={plan} palette={palette} cells={remainingRoute(engine, plan).reachable} />,
    [cutOff, engine, plan, palette],
  );
  const route = useMemo(() => start && <Trail {...stretchesOf(start, steps)} {...look} />, [start, steps]);
  const done = Math.floor(at);
  const { trail, minutes } = useMemo(() => {
    const walked = steps.slice(0, done);
    return {
      trail: start && <Trail {...stretchesOf(start, walked)} {...look} />,
      minutes: minutesOf(walked),
    };
  }, [start, steps, done]);

  const here = done > 0 ? steps[done - 1] : start;
  const share = at - done;
  const underWay = share > 0 ? steps[done] : undefined;
  const pose = here && poseBetween(plan, here, underWay ?? here, share);
  return (
    <>
      <Dashboard
        plan={plan}
        minutes={minutes + share * (underWay?.minutes ?? 0)}
        loaded={here?.loaded ?? true}
        delivered={here !== undefined && here.loaded && terrainAt(plan.grid, here) === 'E'}
        palette={palette}
      />
      {/* Testing the pointer against a large map's paths would take 10 ms for each event. */}
      <g pointer-events="none">
        {land}
        {reach}
        <g opacity="0.2">{route}</g>
        <g data-walked>{trail}</g>
        <g>
          {here && pose && underWay && (
            <Trail {...stretchesOf(here, [{ ...underWay, ...pose.place }])} {...look} />
          )}
        </g>
        {boxes[pose?.load === 0 ? 1 : 0]}
      </g>
      {endpoints}
      {pose && <Courier pose={pose} {...look} />}
      {here && upcoming && <Arrow from={here} step={upcoming} {...look} />}
      {here &&
        stepDistances.map((choice) => (
          <DistanceBadge
            key={choice.step.action}
            from={here}
            choice={choice}
            scale={badgeScale(plan)}
            palette={palette}
          />
        ))}
      <Faults cells={faults} theme={theme} />
    </>
  );
}
