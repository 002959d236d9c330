import { useState } from 'preact/hooks';
import type { Puzzle } from '../session/puzzle.js';
import { hidden, plan, session, step, steps } from '../app/store.js';
import { Icon } from '../ui/Icon.js';
import { Segments } from '../ui/Segments.js';
import { nameOf } from '../session/messages/document.js';
import { formatNumber } from '../session/words.js';
import { CopyField } from '../ui/CopyField.js';
import { linkTo, type LinkKind } from '../storage/link.js';
import { useAsync } from '../app/use-async.js';

const KINDS = [
  { value: 'view', label: 'As it stands', detail: 'with the moves' },
  { value: 'challenge', label: 'As a challenge', detail: 'answer hidden' },
] as const;

function describe(kind: LinkKind, total: number, done: number): string {
  if (kind === 'challenge') return 'Opens at the start, to be solved by hand. It holds no moves.';
  if (total === 0) return hidden.value === 'answer' ? 'Opens this challenge.' : 'Opens this plan.';
  return `Opens this plan and its moves, at step ${formatNumber(done)} of ${formatNumber(total)}.`;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function embedCodeOf(link: string, title: string): string {
  const address = new URL(`embed.html${new URL(link).hash}`, link).href;
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="400" height="520" loading="lazy" style="border: 0; max-width: 100%"></iframe>`;
}

const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);

export function LinkMaker({ puzzle }: { puzzle: Puzzle }) {
  const [kind, setKind] = useState<LinkKind>(hidden.peek() === 'answer' ? 'challenge' : 'view');
  const [current, line, done] = [plan.value, steps.value, step.value];
  const { value: address, failure: problem } = useAsync(
    async () => new URL(`#${await linkTo(session.peek(), puzzle, kind)}`, location.href).href,
    [puzzle, current, line, done, kind],
  );

  return (
    <>
      <Segments name="The link opens" options={KINDS} value={kind} onChange={setKind} />
      <CopyField what="link" label="Link" text={address} primary />
      <CopyField
        what="embed code"
        label="Embed code"
        text={address && embedCodeOf(address, nameOf(current, puzzle))}
      />
      {problem ? (
        <p class="bad" role="alert">
          <Icon name="warning" />
          No link can hold this. {problem} Download the plan and the route instead.
        </p>
      ) : (
        <p class="quiet">
          {describe(kind, line.length, done)}
          {isLocal && ' This address works only on this computer.'}
        </p>
      )}
    </>
  );
}
