import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { readPlan, type ShopPlan, writePlan } from '../../../../lib/index.js';
import type { Level } from '../../../../lib/internal.js';
import { edit } from '../../../app/editing.js';
import { openWork } from '../../../app/open.js';
import { plan, puzzleKey } from '../../../app/store.js';
import { refurnish } from '../../../session/actions/editing.js';
import { drawingOfPlan } from '../../../session/drawing.js';
import { counted, messageOf } from '../../../session/words.js';
import { Thumbnail } from '../../Thumbnail.js';
import { UNITS } from '../describe.js';
import { type Job, startJob } from './job.js';
import { WorkButton } from './WorkButton.js';

const SECONDS = 60;

interface Climb {
  from: ShopPlan;
  /** Of the puzzle that it began with. */
  key?: string;
  /** The costs so far, the first being that of the plan as given. */
  costs: number[];
  hardest?: ShopPlan;
  /** While it runs. */
  job?: Job<Level>;
  remark?: string;
}

/** It outlasts the panel, so that looking elsewhere loses nothing. */
const climb = signal<Climb | undefined>(undefined);

function start(from: ShopPlan): void {
  const update = (change: (now: Climb) => Partial<Climb>): void => {
    const now = climb.peek();
    if (now?.job === job) climb.value = { ...now, ...change(now) };
  };
  const hear = (level: Level): void =>
    update(({ costs }) =>
      level.cost === costs.at(-1)
        ? {}
        : {
            costs: [...costs, level.cost],
            hardest: { ...(readPlan(level.plan) as ShopPlan), title: from.title },
          },
    );
  const job = startJob(SECONDS, (api, budget) => api.harden(from, budget, proxy(hear)));
  climb.value = { from, key: puzzleKey.peek(), costs: [], job };
  job.outcome.then(
    (level) => {
      hear(level);
      update(() => ({ job: undefined }));
    },
    (error: unknown) => update(() => ({ job: undefined, remark: messageOf(error) })),
  );
}

/** The best so far, if it is not the plan that was given. */
function gainOf({ from, hardest }: Climb): ShopPlan | undefined {
  return hardest && writePlan(hardest) !== writePlan(from) ? hardest : undefined;
}

/** Takes what is on show, as an edit of the plan that it came from, or beside any other that has been opened since. */
function keep(now: Climb): void {
  now.job?.stop();
  const hardest = gainOf(now);
  climb.value = hardest ? undefined : { ...now, job: undefined };
  if (!hardest) return;
  if (now.key === puzzleKey.peek()) edit({ ...hardest, title: plan.peek().title }, refurnish);
  else openWork({ drawing: drawingOfPlan(hardest), listed: true });
}

function discard(now: Climb): void {
  now.job?.stop();
  climb.value = undefined;
}

function Steps({ costs }: { costs: number[] }) {
  const most = Math.max(1, ...costs);
  return (
    <div class="climb-steps" aria-hidden="true">
      {costs.slice(-24).map((cost) => (
        <i key={cost} style={{ height: `${(100 * Math.max(cost, 0)) / most}%` }} />
      ))}
    </div>
  );
}

export function Harder({ shop }: { shop: ShopPlan }) {
  const now = climb.value;
  const isLive = now && (now.job || gainOf(now));
  const cost = now?.costs.at(-1);
  const remark = now?.key === puzzleKey.value && now && (now.remark ?? 'Nothing harder was found.');
  return (
    <section class="stack" aria-label="Harder">
      <div class="row">
        <WorkButton
          name="Make it harder"
          stopName={now?.job ? 'Stop' : 'Keep it'}
          primary={Boolean(isLive)}
          start={() => start(shop)}
          stop={isLive ? () => keep(now) : undefined}
        />
        {isLive ? (
          <button type="button" class="button plain" onClick={() => discard(now)}>
            Discard
          </button>
        ) : (
          <p class="quiet grow" aria-live="polite">
            {remark || 'The same floor and shapes, furnished anew.'}
          </p>
        )}
      </div>
      {isLive && (
        <div class="climb">
          <Thumbnail plan={now.hardest ?? now.from} />
          <div>
            <p class="climb-cost" aria-live="polite">
              {cost === undefined || cost < 0 ? 'Looking…' : counted(cost, UNITS[now.from.count])}
            </p>
            <p class="quiet">{now.job ? 'The hardest so far. Stop keeps it.' : 'The hardest found.'}</p>
            <Steps costs={now.costs} />
          </div>
        </div>
      )}
    </section>
  );
}
