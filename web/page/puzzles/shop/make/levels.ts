// The making of new levels. It belongs to no panel, so it goes on whatever the user looks at meanwhile.
import { signal, type Signal } from '@preact/signals';
import { readPlan, type ShopPlan, writePlan } from '../../../../lib/index.js';
import type { Pack } from '../../../../lib/internal.js';
import { addToList } from '../../../app/puzzle-list.js';
import { openDocument } from '../../../app/open.js';
import { puzzleKey, session } from '../../../app/store.js';
import type { DocumentInit } from '../../../session/actions/opening.js';
import { documentOfLevel } from '../../../session/actions/packs.js';
import { drawingOf, drawingOfPlan, puzzleKeyOf } from '../../../session/drawing.js';
import type { Unit } from '../../../session/puzzle.js';
import { counted, messageOf } from '../../../session/words.js';
import { download } from '../../../ui/download.js';
import { showNotice } from '../../../ui/notices.js';
import type { PackRequest } from '../analysis/analysis-worker.js';
import { startJob } from './job.js';

const LEVEL_SECONDS = 10;
const PACK_SECONDS = 60;
const LEVELS: Unit = { one: 'level', many: 'levels' };
const STOPS = { time: 'Time ran out', memory: 'Memory ran out', abort: 'It was stopped' };
/** A new level is for solving, so it does not show its route. */
const TO_PLAY = { mode: 'play', hidden: 'route' } as const;

export interface Making {
  /** How far the work is, or how it ended. */
  status?: string;
  /** Why a pack is short, and what to change. */
  reason?: string;
  /** This is set while the work runs. */
  stop?: () => void;
  /** Opens what was made. It works once, since after that the user's list has the latest version. */
  open?: () => void;
  /** Downloads a pack's levels with their costs and solutions. */
  saveJson?: () => void;
}

export const levelMaking = signal<Making>({});
export const packMaking = signal<Making>({});

/** The template of each new level. An easy level may lack some shapes, which the next level should be able to use. */
const templates = new Map<string | undefined, ShopPlan>();

/** The shop whose floor and shapes new levels take, given the one on show. */
export function templateFor(shop: ShopPlan): ShopPlan {
  return templates.get(puzzleKey.peek()) ?? shop;
}

/** Undefined if it failed, which `making` then says. */
function generate(
  making: Signal<Making>,
  like: ShopPlan,
  request: PackRequest,
  seconds: number,
): Promise<Pack | undefined> {
  const { costs } = request;
  const report = (made: number): void => {
    const status = costs.length > 1 ? `Making: ${made} of ${counted(costs.length, LEVELS)}.` : 'Making it…';
    making.value = { status, stop: job.stop };
  };
  const job = startJob(seconds, (api, budget, onMade) => api.generate(like, request, budget, onMade), report);
  report(0);
  return job.outcome.catch((error: unknown) => void announce(making, messageOf(error)));
}

/** The user may be in another tab by now, so the end is also announced in a notice. */
function announce(
  making: Signal<Making>,
  status: string,
  made?: DocumentInit,
  { reason, saveJson }: Making = {},
): void {
  const run = (): void => {
    making.value = { saveJson };
    if (made) openDocument(made);
  };
  const ending = (making.value = { status, reason, open: made && run, saveJson });
  showNotice({ text: status, action: made && { name: 'Open', run }, holds: () => making.value === ending });
}

/**
 * Makes a level at the first of these costs that can be made. It opens at once if the user has done nothing else
 * meanwhile.
 */
export async function makeLevel(like: ShopPlan, { costs, pieces }: PackRequest): Promise<void> {
  const asked = session.peek();
  let failure = '';
  for (const cost of costs) {
    const pack = await generate(levelMaking, like, { costs: [cost], pieces }, LEVEL_SECONDS);
    if (!pack) return;
    levelMaking.value = {};
    if (pack.stoppedBy === 'abort') return;
    if (pack.stoppedBy) {
      failure = `${STOPS[pack.stoppedBy]}. ${pack.reason}`;
      continue;
    }
    const text = pack.levels[0].plan;
    const init = addToList({ drawing: drawingOf(text, readPlan(text)), ...TO_PLAY });
    templates.set(puzzleKeyOf(init.drawing), like);
    const { panel, past, doc } = session.peek();
    if (panel === asked.panel && past === asked.past && doc.mode === asked.doc.mode)
      return openDocument(init);
    return announce(levelMaking, 'Your new puzzle is ready.', init);
  }
  announce(levelMaking, failure);
}

function describePack({ levels, stoppedBy }: Pack, costs: number[]): string {
  const wanted = counted(costs.length, LEVELS);
  if (!stoppedBy) return `${wanted} ${costs.length === 1 ? 'is' : 'are'} ready.`;
  return `${STOPS[stoppedBy]} with ${levels.length} of ${wanted}.`;
}

export async function makePack(like: ShopPlan, request: PackRequest): Promise<void> {
  const pack = await generate(packMaking, like, request, PACK_SECONDS);
  if (!pack) return;
  const { reason } = pack;
  const status = describePack(pack, request.costs);
  if (pack.levels.length === 0) return announce(packMaking, status, undefined, { reason });
  const texts = pack.levels.map(({ plan }, index) =>
    writePlan({ ...readPlan(plan), title: `Level ${index + 1}` }),
  );
  const init = addToList({ ...documentOfLevel({ texts, index: 0 }, drawingOfPlan(like)), ...TO_PLAY });
  const json = new Blob([`${JSON.stringify(pack.levels, null, 2)}\n`], { type: 'application/json' });
  announce(packMaking, status, init, { reason, saveJson: () => download('levels.json', json) });
}
