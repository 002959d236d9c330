import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../session/puzzle.js';
import { hidden, plan, session, step, steps } from '../app/store.js';
import { Icon } from '../ui/Icon.js';
import { Segments } from '../ui/Segments.js';
import { formatNumber, messageOf } from '../session/words.js';
import { CopyButton } from '../ui/CopyButton.js';
import { linkTo, type LinkKind } from '../storage/link.js';

const KINDS = [
  { value: 'view', label: 'As it stands', detail: 'with the moves' },
  { value: 'challenge', label: 'As a challenge', detail: 'answer hidden' },
] as const;

/** What became of one request for a link. That of an earlier request is never shown. */
interface Made {
  request: () => Promise<string>;
  address?: string;
  problem?: string;
}

function describe(kind: LinkKind, total: number, done: number): string {
  if (kind === 'challenge') return 'Opens at the start, to be solved by hand. It holds no moves.';
  if (total === 0)
    return hidden.value === 'answer' ? 'Opens this challenge.' : 'Opens this plan, and solves it there.';
  return `Opens this plan and its moves, at step ${formatNumber(done)} of ${formatNumber(total)}.`;
}

export function LinkMaker({ puzzle }: { puzzle: Puzzle }) {
  const [kind, setKind] = useState<LinkKind>(hidden.peek() === 'answer' ? 'challenge' : 'view');
  const [current, line, done] = [plan.value, steps.value, step.value];
  const request = useCallback(
    () => linkTo(session.peek(), puzzle, kind),
    [puzzle, current, line, done, kind],
  );

  const [made, setMade] = useState<Made>();
  useEffect(() => {
    let wanted = true;
    request().then(
      (fragment) => wanted && setMade({ request, address: new URL(`#${fragment}`, location.href).href }),
      (error: unknown) => wanted && setMade({ request, problem: messageOf(error) }),
    );
    return () => (wanted = false);
  }, [request]);
  const { address, problem } = made?.request === request ? made : {};

  return (
    <>
      <Segments name="The link opens" options={KINDS} value={kind} onChange={setKind} />
      <div class="row">
        <input
          type="text"
          class="grow address"
          aria-label="Link"
          readonly
          value={address ?? ''}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton what="link" text={address} primary />
      </div>
      {problem ? (
        <p class="bad" role="alert">
          <Icon name="warning" />
          No link can hold this. {problem} Download the plan and the route instead.
        </p>
      ) : (
        <p class="quiet">{describe(kind, line.length, done)}</p>
      )}
    </>
  );
}
