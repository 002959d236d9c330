import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { readPlan, type ShopPlan, writePlan } from '../../../../lib/index.js';
import type { Pack } from '../../../../lib/internal.js';
import { addToList } from '../../../app/library.js';
import { openWork } from '../../../app/open.js';
import type { Opening } from '../../../session/actions/opening.js';
import { packOpening, textOfPack } from '../../../session/actions/packs.js';
import { drawingOfPlan } from '../../../session/drawing.js';
import type { Unit } from '../../../session/puzzle.js';
import { counted, listed, messageOf } from '../../../session/words.js';
import { download, fileStem, textFile } from '../../../ui/download.js';
import { UNITS } from '../describe.js';
import { ramp } from './difficulty.js';
import { type Job, startJob } from './job.js';
import { MOST_COST, NumberField, withNumbers } from './NumberField.js';
import { modelFor } from './use-new-level.js';
import { WorkButton } from './WorkButton.js';

const SECONDS = 60;
const MOST_LEVELS = 100;
const LEVELS: Unit = { one: 'level', many: 'levels' };
const STOPS = { time: 'Time ran out', memory: 'Memory ran out', abort: 'It was stopped' };

interface Order {
  like: ShopPlan;
  costs: number[];
  made: number;
  /** While it runs. */
  job?: Job<Pack>;
  pack?: Pack;
  failure?: string;
}

/** It outlasts the panel and the plan, so that looking elsewhere loses nothing. */
const order = signal<Order | undefined>(undefined);

function start(like: ShopPlan, costs: number[]): void {
  const update = (change: Partial<Order>): void => {
    const now = order.peek();
    if (now?.job === job) order.value = { ...now, ...change };
  };
  const job = startJob(SECONDS, (api, budget) =>
    api.generate(
      like,
      costs,
      budget,
      proxy((made: number) => update({ made })),
    ),
  );
  order.value = { like, costs, made: 0, job };
  job.outcome.then(
    (pack) => {
      // It may have taken a minute, and a reload or the next order would lose it.
      if (pack.levels.length > 0) addToList(openingOf(pack, like));
      update({ job: undefined, pack });
    },
    (error: unknown) => update({ job: undefined, failure: messageOf(error) }),
  );
}

function textsOf({ levels }: Pack): string[] {
  return levels.map(({ plan }, index) => writePlan({ ...readPlan(plan), title: `Level ${index + 1}` }));
}

function openingOf(pack: Pack, like: ShopPlan): Opening {
  return packOpening({ texts: textsOf(pack), index: 0 }, drawingOfPlan(like));
}

function describe({ like, costs, made, pack, failure }: Order): string {
  if (!pack) return failure ?? `Making: ${made} of ${counted(costs.length, LEVELS)}.`;
  if (!pack.stoppedBy) return `${counted(costs.length, LEVELS)} ${costs.length === 1 ? 'is' : 'are'} ready.`;
  const missing = [...costs];
  for (const { cost } of pack.levels) missing.splice(missing.indexOf(cost), 1);
  const lacking = `${listed(missing.map(String))} ${UNITS[like.count].many}`;
  return `${STOPS[pack.stoppedBy]} with ${pack.levels.length} of ${counted(costs.length, LEVELS)}. Missing: ${lacking}.`;
}

export function PackMaker({ shop, cost }: { shop: ShopPlan; cost: number }) {
  const now = order.value;
  const pack = now?.pack?.levels.length ? now.pack : undefined;
  const submit = withNumbers((numberOf) =>
    start(modelFor(shop), ramp(numberOf('levels'), numberOf('first'), numberOf('last'))),
  );
  return (
    <form class="stack" aria-label="A pack of levels" onSubmit={submit}>
      <div class="row">
        <NumberField label="Levels" name="levels" initial={10} most={MOST_LEVELS} />
        <NumberField label="Easiest" name="first" initial={Math.min(cost, 5)} most={MOST_COST} />
        <NumberField label="Hardest" name="last" initial={Math.max(cost, 14)} most={MOST_COST} />
      </div>
      <div class="row">
        <WorkButton name="Make a pack" stop={now?.job?.stop} />
        <p class="quiet grow" aria-live="polite">
          {now && describe(now)}
        </p>
      </div>
      {now && pack && (
        <div class="row">
          <button
            type="button"
            class="button primary"
            onClick={() =>
              download(`${fileStem(now.like.title)}-pack.txt`, textFile(textOfPack(textsOf(pack))))
            }
          >
            Save as text
          </button>
          <button type="button" class="button" onClick={() => openWork(openingOf(pack, now.like))}>
            Open the pack
          </button>
        </div>
      )}
    </form>
  );
}
