// The making of new levels. It belongs to no panel, so it goes on whatever the user looks at meanwhile.
import { signal, type Signal } from '@preact/signals';
import { proxy } from 'comlink';
import { readPlan, type ShopPlan, writePlan } from '../../../../lib/index.js';
import type { Pack } from '../../../../lib/internal.js';
import { addToList } from '../../../app/library.js';
import { openWork } from '../../../app/open.js';
import { puzzleKey, session } from '../../../app/store.js';
import type { NewWork } from '../../../session/actions/opening.js';
import { packOpening } from '../../../session/actions/packs.js';
import { drawingOf, drawingOfPlan, keyOf } from '../../../session/drawing.js';
import type { Unit } from '../../../session/puzzle.js';
import { counted, listed, messageOf } from '../../../session/words.js';
import { showNotice } from '../../../ui/notices.js';
import { UNITS } from '../describe.js';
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
  /** While it runs. */
  stop?: () => void;
  /** Opens what was made, once. After that it is the list that has it as the user left it. */
  open?: () => void;
}

export const levelMaking = signal<Making>({});
export const packMaking = signal<Making>({});

/** What each new level was made like. An easy level has few shapes, and those after it should have them all again. */
const models = new Map<string | undefined, ShopPlan>();

/** The shop whose floor and shapes new levels take, given the one on show. */
export function modelFor(shop: ShopPlan): ShopPlan {
  return models.get(puzzleKey.peek()) ?? shop;
}

/** Undefined if it failed, which `making` then says. */
async function generate(
  making: Signal<Making>,
  like: ShopPlan,
  costs: number[],
  seconds: number,
): Promise<Pack | undefined> {
  const report = (made: number): void => {
    const status = costs.length > 1 ? `Making: ${made} of ${counted(costs.length, LEVELS)}.` : 'Making it…';
    making.value = { status, stop: job.stop };
  };
  let isRunning = true;
  const job = startJob(seconds, (api, budget) =>
    api.generate(
      like,
      costs,
      budget,
      proxy((made: number) => isRunning && report(made)),
    ),
  );
  report(0);
  try {
    return await job.outcome;
  } catch (error) {
    announce(making, messageOf(error));
    return undefined;
  } finally {
    isRunning = false;
  }
}

/** The user may be in another tab by now, so the end is also a notice. */
function announce(making: Signal<Making>, status: string, made?: NewWork): void {
  const run = (): void => {
    making.value = {};
    if (made) openWork(made);
  };
  const ending = (making.value = { status, open: made && run });
  showNotice({ text: status, action: made && { name: 'Open', run }, holds: () => making.value === ending });
}

/** Makes a level at the first of these costs that can be made. It opens at once if the user has only waited. */
export async function makeLevel(like: ShopPlan, costs: number[]): Promise<void> {
  const asked = session.peek();
  let failure = '';
  for (const cost of costs) {
    const pack = await generate(levelMaking, like, [cost], LEVEL_SECONDS);
    if (!pack) return;
    levelMaking.value = {};
    if (pack.stoppedBy === 'abort') return;
    const text = pack.levels.at(0)?.plan;
    if (text === undefined) {
      const limit = pack.stoppedBy === 'memory' ? 'before memory ran out' : `in ${LEVEL_SECONDS} seconds`;
      failure = `No puzzle like this that takes ${counted(cost, UNITS[like.count])} was found ${limit}.`;
      continue;
    }
    const opening = addToList({ drawing: drawingOf(text, readPlan(text)), ...TO_PLAY });
    models.set(keyOf(opening.drawing), like);
    const { panel, past, work } = session.peek();
    if (panel === asked.panel && past === asked.past && work.mode === asked.work.mode)
      return openWork(opening);
    return announce(levelMaking, 'Your new puzzle is ready.', opening);
  }
  announce(levelMaking, failure);
}

function describePack({ levels, stoppedBy }: Pack, costs: number[], unit: Unit): string {
  const wanted = counted(costs.length, LEVELS);
  if (!stoppedBy) return `${wanted} ${costs.length === 1 ? 'is' : 'are'} ready.`;
  const missing = [...costs];
  for (const { cost } of levels) missing.splice(missing.indexOf(cost), 1);
  return `${STOPS[stoppedBy]} with ${levels.length} of ${wanted}. Missing: ${listed(missing.map(String))} ${unit.many}.`;
}

export async function makePack(like: ShopPlan, costs: number[]): Promise<void> {
  const pack = await generate(packMaking, like, costs, PACK_SECONDS);
  if (!pack) return;
  const status = describePack(pack, costs, UNITS[like.count]);
  if (pack.levels.length === 0) return announce(packMaking, status);
  const texts = pack.levels.map(({ plan }, index) =>
    writePlan({ ...readPlan(plan), title: `Level ${index + 1}` }),
  );
  const opening = addToList({ ...packOpening({ texts, index: 0 }, drawingOfPlan(like)), ...TO_PLAY });
  announce(packMaking, status, opening);
}
