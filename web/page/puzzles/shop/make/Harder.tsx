import { signal } from '@preact/signals';
import { readPlan, type ShopPlan, writePlan } from '../../../../lib/index.js';
import type { Level } from '../../../../lib/internal.js';
import { edit } from '../../../app/editing.js';
import { addToList } from '../../../app/puzzle-list.js';
import { openDocument } from '../../../app/open.js';
import { plan, puzzleKey } from '../../../app/store.js';
import { replacePieces } from '../../../session/actions/editing.js';
import type { DocumentInit } from '../../../session/actions/opening.js';
import { drawingOfPlan } from '../../../session/drawing.js';
import { counted, messageOf } from '../../../session/words.js';
import { showNotice } from '../../../ui/notices.js';
import { Thumbnail } from '../../Thumbnail.js';
import { UNITS } from '../describe.js';
import { Button } from '../../../ui/Button.js';
import { type Job, startJob } from './job.js';
import { WorkButton } from './WorkButton.js';

const SECONDS = 60;

interface Hardening {
  from: ShopPlan;
  /** The key of the puzzle that it began with. */
  key?: string;
  /** The cost of the hardest plan so far, which at first is the given plan. */
  cost?: number;
  hardest?: ShopPlan;
  /** This is set while the search runs. */
  job?: Job<Level>;
  /** Its entry in the user's list, once it has ended by itself. */
  saved?: DocumentInit;
  remark?: string;
}

/** This is kept outside the panel, so that switching panels loses nothing. */
const hardening = signal<Hardening | undefined>(undefined);

function start(from: ShopPlan): void {
  const update = (change: (now: Hardening) => Partial<Hardening>): void => {
    const now = hardening.peek();
    if (now?.job === job) hardening.value = { ...now, ...change(now) };
  };
  const show = (level: Level): void =>
    update(({ cost }) =>
      level.cost === cost
        ? {}
        : { cost: level.cost, hardest: { ...(readPlan(level.plan) as ShopPlan), title: from.title } },
    );
  const job = startJob(SECONDS, (api, budget, report) => api.harden(from, budget, report), show);
  hardening.value = { from, key: puzzleKey.peek(), job };
  job.outcome.then(
    (level) => {
      show(level);
      update(finish);
    },
    (error: unknown) => update((now) => finish(now, messageOf(error))),
  );
}

/** The best so far, if it is not the plan that was given. */
function gainOf({ from, hardest }: Hardening): ShopPlan | undefined {
  return hardest && writePlan(hardest) !== writePlan(from) ? hardest : undefined;
}

/** The user may be in another tab by now, so the result is saved and announced in a notice. */
function finish(now: Hardening, remark = 'Nothing harder was found.'): Partial<Hardening> {
  const hardest = gainOf(now);
  const saved = hardest && addToList({ drawing: drawingOfPlan(hardest) });
  showNotice({
    text: saved ? 'A harder puzzle is ready, and is in your list.' : remark,
    action: saved && { name: 'Open', run: () => openDocument(saved) },
  });
  return { job: undefined, saved, remark };
}

/**
 * Takes the hardest plan so far. It becomes an edit of the original plan if that is still on show, and otherwise a new
 * document.
 */
function keep(now: Hardening): void {
  now.job?.stop();
  const hardest = gainOf(now);
  hardening.value = hardest ? undefined : { ...now, job: undefined };
  if (!hardest) return;
  if (now.key === puzzleKey.peek()) edit({ ...hardest, title: plan.peek().title }, replacePieces);
  else openDocument(now.saved ?? addToList({ drawing: drawingOfPlan(hardest) }));
}

function discard(now: Hardening): void {
  now.job?.stop();
  hardening.value = undefined;
}

/** `shop` is undefined while the board on show cannot be made harder. */
export function Harder({ shop }: { shop?: ShopPlan }) {
  const now = hardening.value;
  const isLive = now && (now.job || gainOf(now));
  const cost = now?.cost;
  const remark = now?.key === puzzleKey.value && now && (now.remark ?? 'Nothing harder was found.');
  return (
    <section class="stack" aria-label="Harder">
      <div class="row">
        {isLive ? (
          <div class="grow">
            <Button name={now.saved ? 'Dismiss' : 'Discard'} onClick={() => discard(now)} />
          </div>
        ) : (
          <p class="quiet grow">{remark || 'The same floor, with other pieces.'}</p>
        )}
        <WorkButton
          name="Make it harder"
          stopName={now?.job ? 'Stop' : 'Use it'}
          primary={Boolean(isLive)}
          disabled={!shop}
          start={() => shop && start(shop)}
          stop={isLive ? () => keep(now) : undefined}
        />
      </div>
      {isLive && (
        <div class="hardest">
          <Thumbnail plan={now.hardest ?? now.from} />
          <div>
            <p class="hardest-cost" aria-live="polite">
              {cost === undefined || cost < 0 ? 'Looking…' : counted(cost, UNITS[now.from.count])}
            </p>
            <p class="quiet">{now.job ? 'The hardest so far. Stop keeps it.' : 'The hardest found.'}</p>
          </div>
        </div>
      )}
    </section>
  );
}
