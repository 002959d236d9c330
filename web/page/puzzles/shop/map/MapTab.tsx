import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { useMemo, useState } from 'preact/hooks';
import type { ShopPlan, ShopStep } from '../../../../lib/index.js';
import { act, hidden, variation, plan, puzzleKey, session, step, steps } from '../../../app/store.js';
import { showSamePosition } from '../../../session/apply-change.js';
import { counted, formatNumber } from '../../../session/words.js';
import { narrow, theme } from '../../../ui/media.js';
import { Toggle } from '../../../ui/Toggle.js';
import { fileStemOf } from '../../file-stem.js';
import { Thumbnail } from '../../Thumbnail.js';
import { UNITS } from '../describe.js';
import { Button } from '../../../ui/Button.js';
import './map.css';
import { hasExactDistances, type MapData, type BfsProgress } from './map-data.js';
import type { MapApi } from './map-worker.js';
import { MapCanvas } from './MapCanvas.js';
import { drawBatchesOf } from './draw-batches.js';
import { jumpTo } from './jump.js';
import { type Palette, PALETTES } from './palette.js';
import { describeDistance, describeMap, describeBfs } from './messages.js';
import { type MapWorker, solverSteps, useAnswer, useMap } from './use-map.js';

const NOWHERE: readonly number[] = [];

/** The map takes the tools' room as well. */
const enlarged = signal(false);

function Legend({ map, palette }: { map: MapData; palette: Palette }) {
  if (map.hardest === undefined) return null;
  return (
    <div class="row quiet map-legend" aria-hidden="true">
      <i style={{ background: palette.goal }} /> goal
      <span style={{ background: `linear-gradient(to right, ${palette.ramp.join()})` }} />
      {formatNumber(map.distances[map.hardest])} away
    </div>
  );
}

interface WalkProps {
  map: MapData;
  worker: MapWorker;
  here?: number;
  choose: (position: number) => void;
}

function Walk({ map, worker, here, choose }: WalkProps) {
  const onShow = steps.value as readonly ShopStep[];
  const [done, ahead] = [onShow.slice(0, step.value), onShow.at(step.value)];
  const around = useAnswer(worker, (api) => api.around(done, ahead), [onShow, step.value]);
  const isHardest = map.hardest === undefined || map.distances[here ?? -1] === map.distances[map.hardest];
  const targets = {
    Nearer: around?.nearer,
    Further: around?.further,
    [map.part ? 'Furthest shown' : 'Hardest']: isHardest ? undefined : map.hardest,
  };
  return Object.entries(targets).map(([name, target]) => (
    <Button
      name={name}
      key={name}
      class="button plain"
      disabled={target === undefined}
      onClick={() => target !== undefined && choose(target)}
    />
  ));
}

function Drawn({ shop, map, worker }: { shop: ShopPlan; map: MapData; worker: MapWorker }) {
  const unit = UNITS[shop.count];
  const palette = PALETTES[theme.value];
  const [solved, onShow] = [solverSteps.value, steps.value as readonly ShopStep[]];
  const route = useAnswer(worker, (api) => solved && api.trace(solved), [solved]) ?? NOWHERE;
  const shown = useAnswer(worker, (api) => api.trace(onShow), [onShow]);
  const here = shown && shown[step.value] >= 0 ? shown[step.value] : undefined;

  /** The preview and the click both use this, so that they agree even on the labels of interchangeable pieces. */
  function wayTo(api: Remote<MapApi>, position: number) {
    const done = shown?.includes(position) && position !== here ? shown.indexOf(position) : step.value;
    return api.wayTo(position, onShow.slice(0, done));
  }
  async function jump(position: number): Promise<void> {
    const before = session.peek();
    const way = await worker.call((api) => wayTo(api, position)).catch(() => undefined);
    if (way && showSamePosition(before, session.peek())) act(jumpTo, way.steps);
  }
  const choose = (position: number): void => void (position !== here && jump(position));

  const [pointedAt, setPointedAt] = useState<number>();
  const previewed = useAnswer(
    worker,
    (api) => (pointedAt === undefined ? undefined : wayTo(api, pointedAt)),
    [pointedAt, shown, here],
  );

  const deepest = useMemo(() => map.depths.reduce((a, b) => Math.max(a, b)), [map]);
  const [depth, setDepth] = useState(deepest);
  const [withAStar, setWithAStar] = useState(false);
  const bfs = useMemo(
    (): BfsProgress => ({ depth, aStar: withAStar ? new Set(route) : undefined }),
    [depth, withAStar, route],
  );
  const isSweeping = withAStar || depth < deepest;
  const batches = useMemo(
    () => drawBatchesOf(map, palette, isSweeping ? bfs : undefined),
    [map, palette, isSweeping && bfs],
  );
  const swept = useMemo(() => describeBfs(map, bfs, unit), [map, bfs]);
  function compareAStar(on: boolean): void {
    setWithAStar(on);
    // Both searches end at the goal, so that is where to compare them.
    if (on && map.distances[0] >= 0) setDepth(Math.min(depth, map.distances[0]));
  }

  const description = describeMap(map, unit, route.length > 1);
  const marks = { route, trail: (variation.value && shown) || NOWHERE, here, pointedAt };
  return (
    <>
      <MapCanvas
        map={map}
        scene={{ batches, palette, marks }}
        description={`Map. ${description}`}
        fileName={`${fileStemOf(shop)}-map.png`}
        onPoint={setPointedAt}
        onChoose={choose}
        preview={
          previewed &&
          pointedAt !== undefined && (
            <>
              <Thumbnail plan={previewed.plan} />
              <p>{describeDistance(map, pointedAt, unit)}</p>
            </>
          )
        }
      >
        <Legend map={map} palette={palette} />
      </MapCanvas>
      <p class="quiet">{description}</p>
      <div class="row map-here">
        <p class="grow" aria-live="polite">
          {shown &&
            (here === undefined
              ? 'The board is off the map.'
              : `Here: ${describeDistance(map, here, unit)}.`)}
        </p>
        {hasExactDistances(map) && <Walk map={map} worker={worker} here={here} choose={choose} />}
      </div>
      <div class="row">
        <label class="row grow">
          Sweep
          <input
            type="range"
            class="grow"
            max={deepest}
            value={depth}
            aria-valuetext={`${counted(depth, unit)} from the start`}
            onInput={(event) => setDepth(event.currentTarget.valueAsNumber)}
          />
        </label>
        {hasExactDistances(map) && <Toggle name="Compare A*" on={withAStar} onChange={compareAStar} />}
        {!narrow.value && (
          <Toggle name="Enlarge" on={enlarged.value} onChange={(on) => (enlarged.value = on)} />
        )}
      </div>
      <p class="quiet map-swept" aria-live="polite">
        {swept}
      </p>
    </>
  );
}

function Mapped({ shop }: { shop: ShopPlan }) {
  const { worker, map, failure } = useMap(shop);
  if (failure) return <p role="alert">The map could not be made. {failure}</p>;
  return map ? (
    <Drawn shop={shop} map={map} worker={worker} />
  ) : (
    <p class="quiet delayed">Drawing the map…</p>
  );
}

export default function MapTab() {
  const shop = plan.value;
  // Without a map the board keeps its size, and the tools their place.
  if (hidden.value !== 'nothing')
    return <p class="quiet empty">The map would give the route away. Show the route to see it.</p>;
  return (
    <div class={enlarged.value ? 'map enlarged' : 'map'}>
      {shop.kind !== 'shop' || puzzleKey.value === undefined ? (
        <p class="quiet empty">Finish the plan to see its map.</p>
      ) : (
        <Mapped key={puzzleKey.value} shop={shop} />
      )}
    </div>
  );
}
