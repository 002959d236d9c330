import { effect } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ShopPlan, ShopStep } from '../../../../lib/index.js';
import { search, view } from '../../../app/store.js';
import { AUTOMATIC_BUDGET } from '../../../session/settle.js';
import { messageOf } from '../../../session/words.js';
import { Helper } from '../../../workers/helper.js';
import type { MapData } from './map-data.js';
import type { MapApi } from './map-worker.js';

/** About a million positions. Listing more would only keep the user waiting for a part. */
const BUDGET = { ...AUTOMATIC_BUDGET, memoryLimitMb: 96 };

export type MapHelper = Helper<MapApi>;

/** The solver's route, also while the user's own steps are on show. */
export const solverSteps = view(({ work }) => work.route?.steps as readonly ShopStep[] | undefined);

function routeOnceSearched(): Promise<readonly ShopStep[]> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (search.value.phase === 'searching') return;
      resolve(solverSteps.peek() ?? []);
      this.dispose();
    });
  });
}

/** Makes a shop's map in a worker, which lasts while the view is shown. Give the view a key for each plan. */
export function useMap(shop: ShopPlan): { helper: MapHelper; map?: MapData; failure?: string } {
  const helper = useMemo(
    () =>
      new Helper<MapApi>(() => new Worker(new URL('./map-worker.ts', import.meta.url), { type: 'module' })),
    [],
  );
  const [outcome, setOutcome] = useState<{ map?: MapData; failure?: string }>({});
  useEffect(() => {
    helper
      .call((api) => api.open(shop, proxy(routeOnceSearched), BUDGET))
      .then(
        (map) => setOutcome({ map }),
        (error: unknown) => setOutcome({ failure: messageOf(error) }),
      );
    return () => helper.dismiss();
  }, [helper]);
  return { helper, ...outcome };
}

/** The worker's answer about `subject`. An answer about an earlier one is never given. */
export function useAnswer<Subject, Answer>(
  helper: MapHelper,
  subject: Subject | undefined,
  ask: (api: Remote<MapApi>, subject: Subject) => Promise<Answer>,
): Answer | undefined {
  const [known, setKnown] = useState<{ subject: Subject; answer: Answer }>();
  useEffect(() => {
    if (subject === undefined) return;
    helper
      .call((api) => ask(api, subject))
      .then(
        (answer) => setKnown({ subject, answer }),
        () => undefined,
      );
  }, [helper, subject]);
  return known && known.subject === subject ? known.answer : undefined;
}
