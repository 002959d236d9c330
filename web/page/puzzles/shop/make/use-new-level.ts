import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readPlan, type ShopPlan } from '../../../../lib/index.js';
import type { Pack } from '../../../../lib/internal.js';
import { openWork } from '../../../app/open.js';
import { puzzleKey } from '../../../app/store.js';
import { drawingOf, keyOf } from '../../../session/drawing.js';
import { counted, messageOf } from '../../../session/words.js';
import { UNITS } from '../describe.js';
import { type Job, startJob } from './job.js';

const SECONDS = 10;

/** What each new level was made like. An easy level has few shapes, and those after it should have them all again. */
const models = new Map<string | undefined, ShopPlan>();

/** The shop whose floor and shapes new levels take, given the one on show. */
export function modelFor(shop: ShopPlan): ShopPlan {
  return models.get(puzzleKey.peek()) ?? shop;
}

export interface NewLevel {
  /** Opens a level to be played, at the first of these costs that can be made. */
  make(this: void, costs: number[]): void;
  /** While it is at work. */
  stop?: () => void;
  failure?: string;
}

/** The work ends when another puzzle is shown, or the view goes. */
export function useNewLevel(shop: ShopPlan): NewLevel {
  const running = useRef<Job<Pack>>(undefined);
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  function stop(): void {
    running.current?.stop();
    running.current = undefined;
    setState({});
  }
  useEffect(() => stop, [puzzleKey.value]);

  async function make([cost, ...others]: number[]): Promise<void> {
    const like = modelFor(shop);
    const job = (running.current = startJob(SECONDS, (api, budget) =>
      api.generate(
        like,
        [cost],
        budget,
        proxy(() => undefined),
      ),
    ));
    setState({ isBusy: true });
    const outcome = await job.outcome.catch(messageOf);
    if (running.current !== job) return;
    if (typeof outcome === 'string') return setState({ failure: outcome });
    const level = outcome.levels.at(0);
    if (!level && others.length > 0) return make(others);
    if (!level) {
      const limit = outcome.stoppedBy === 'memory' ? 'before memory ran out' : `in ${SECONDS} seconds`;
      return setState({
        failure: `No shop like this that takes ${counted(cost, UNITS[like.count])} was found ${limit}.`,
      });
    }
    setState({});
    const drawing = drawingOf(level.plan, readPlan(level.plan));
    models.set(keyOf(drawing), like);
    openWork({ drawing, listed: true, hidden: 'route', mode: 'play' });
  }
  return { make: (costs) => void make(costs), stop: state.isBusy ? stop : undefined, failure: state.failure };
}
