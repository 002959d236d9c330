import { batch, signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import type { ShopPlan, ShopStep } from '../../../../lib/index.js';
import { playMoves } from '../../../app/playback.js';
import { act, hidden, line, plan, puzzleKey, session, step, steps } from '../../../app/store.js';
import { branch, goTo, setMode } from '../../../session/actions/playing.js';
import { showSamePosition } from '../../../session/settle.js';
import { doneSteps } from '../../../session/shown.js';
import { counted, formatNumber } from '../../../session/words.js';
import { fileStem } from '../../../ui/download.js';
import { narrow, theme } from '../../../ui/media.js';
import { Toggle } from '../../../ui/Toggle.js';
import { Thumbnail } from '../../Thumbnail.js';
import { UNITS } from '../describe.js';
import './map.css';
import type { MapData, Sweep } from './map-data.js';
import { MapCanvas } from './MapCanvas.js';
import { coatsOf } from './coats.js';
import { colourAt, type Palette, PALETTES } from './palette.js';
import { describeDistance, describeMap, describeSweep } from './sentences.js';
import { type MapHelper, solverSteps, useAnswer, useMap } from './use-map.js';

const NOWHERE: readonly number[] = [];

/** The map takes the tools' room as well. */
const enlarged = signal(false);

/** Shows a position on the board: by going along the steps on show if it is among them, or else as the user's own line. */
async function putOnBoard(helper: MapHelper, position: number, shown: readonly number[]): Promise<void> {
  const before = session.peek();
  if (shown[step.peek()] === position) return;
  if (shown.includes(position)) return act(goTo, shown.indexOf(position));
  const way = await helper
    .call((api) => api.wayTo(position, doneSteps(before) as ShopStep[]))
    .catch(() => undefined);
  if (!way || !showSamePosition(before, session.peek())) return;
  batch(() => {
    if (way.goesOn) playMoves(way.steps);
    else act(branch, { by: 'hand', steps: way.steps });
    act(setMode, 'play');
  });
}

function Legend({ map, palette }: { map: MapData; palette: Palette }) {
  if (map.hardest === undefined) return null;
  const ramp = palette.ramp.map((_, index) => colourAt(palette, index / (palette.ramp.length - 1)));
  return (
    <div class="map-legend" aria-hidden="true">
      <i style={{ background: palette.goal }} /> goal
      <span style={{ background: `linear-gradient(to right, ${ramp.join()})` }} />
      {formatNumber(map.distances[map.hardest])} away
    </div>
  );
}

function Walk(props: { map: MapData; helper: MapHelper; here?: number; choose: (position: number) => void }) {
  const { map, here, choose } = props;
  const { distances } = map;
  const around = useAnswer(props.helper, here, (api, position) => api.around(position));
  const distance = here === undefined ? -1 : distances[here];
  const targets = {
    Nearer: around?.nearer,
    Further: around?.further,
    Hardest: map.hardest !== undefined && distances[map.hardest] > distance ? map.hardest : undefined,
  };
  return Object.entries(targets).map(([name, target]) => (
    <button
      key={name}
      type="button"
      class="button plain"
      aria-disabled={target === undefined}
      onClick={() => target !== undefined && choose(target)}
    >
      {name}
    </button>
  ));
}

function Drawn({ shop, map, helper }: { shop: ShopPlan; map: MapData; helper: MapHelper }) {
  const unit = UNITS[shop.count];
  const palette = PALETTES[theme.value];
  const route = useAnswer(helper, solverSteps.value, (api, along) => api.trace(along)) ?? NOWHERE;
  const shown = useAnswer(helper, steps.value as readonly ShopStep[], (api, along) => api.trace(along));
  const here = shown && shown[step.value] >= 0 ? shown[step.value] : undefined;
  const choose = (position: number): void => void putOnBoard(helper, position, shown ?? NOWHERE);

  const [pointedAt, setPointedAt] = useState<number>();
  const previewed = useAnswer(helper, pointedAt, (api, position) => api.planAt(position));

  const deepest = useMemo(() => map.depths.reduce((a, b) => Math.max(a, b)), [map]);
  const [depth, setDepth] = useState(deepest);
  const [withAStar, setWithAStar] = useState(false);
  const sweep = useMemo(
    (): Sweep => ({ depth, aStar: withAStar ? new Set(route) : undefined }),
    [depth, withAStar, route],
  );
  const isSweeping = withAStar || depth < deepest;
  const coats = useMemo(
    () => coatsOf(map, palette, isSweeping ? sweep : undefined),
    [map, palette, isSweeping && sweep],
  );
  const swept = useMemo(() => describeSweep(map, sweep, unit), [map, sweep]);
  function compareAStar(on: boolean): void {
    setWithAStar(on);
    // Both searches end at the goal, so that is where to compare them.
    if (on && map.distances[0] >= 0) setDepth(Math.min(depth, map.distances[0]));
  }

  const description = describeMap(map, unit, route.length > 1);
  const marks = { route, trail: (line.value && shown) || NOWHERE, here, pointedAt };
  return (
    <>
      <MapCanvas
        map={map}
        scene={{ coats, palette, marks }}
        description={`Map. ${description}`}
        fileName={`${fileStem(shop.title)}-map.png`}
        onPoint={setPointedAt}
        onChoose={choose}
        preview={
          previewed &&
          pointedAt !== undefined && (
            <>
              <Thumbnail plan={previewed} />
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
        <Walk map={map} helper={helper} here={here} choose={choose} />
      </div>
      <div class="row">
        <label class="row grow map-sweep">
          Sweep
          <input
            type="range"
            max={deepest}
            value={depth}
            aria-valuetext={`${counted(depth, unit)} from the start`}
            onInput={(event) => setDepth(event.currentTarget.valueAsNumber)}
          />
        </label>
        {(map.part?.exact ?? true) && <Toggle name="Compare A*" on={withAStar} onChange={compareAStar} />}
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
  const { helper, map, failure } = useMap(shop);
  if (failure) return <p role="alert">The map could not be made. {failure}</p>;
  return map ? <Drawn shop={shop} map={map} helper={helper} /> : <p class="quiet late">Drawing the map…</p>;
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
