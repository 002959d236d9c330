import { edit } from '../app/editing.js';
import { stopSearch } from '../app/searching.js';
import { act, drawing, hidden, plan, puzzle, result, route, search, session } from '../app/store.js';
import { canKeepSearching, keepSearching, searchAgain } from '../session/actions/searching.js';
import { reveal, setNoSpoilers } from '../session/actions/spoilers.js';
import { remarksOn, answerTextOf } from '../session/messages/answer.js';
import { counted, POSITIONS } from '../session/words.js';
import { Icon } from '../ui/Icon.js';
import { narrow } from '../ui/media.js';
import { Remark } from '../ui/Remark.js';
import { Toggle } from '../ui/Toggle.js';
import { Button } from '../ui/Button.js';

/** A lead or a whole answer that is longer than this is set in smaller type, so that it takes no more room. */
const SHORT_LEAD = 14;
const SHORT_ANSWER = 40;

function SearchControls() {
  const state = search.value;
  if (drawing.value.fault) return null;
  if (hidden.value === 'answer') return <Button name="Reveal" onClick={() => act(reveal)} />;
  if (state.phase === 'held') return <Button name="Search" onClick={() => act(searchAgain)} />;
  if (state.phase === 'failed') return <Button name="Try again" onClick={() => act(searchAgain)} />;

  const stopped = state.phase === 'stopped';
  if (!stopped && !(state.phase === 'searching' && state.long)) return null;
  return (
    <div class="search">
      <span class="quiet">{counted(state.positions, POSITIONS)}</span>
      {(!stopped || canKeepSearching(session.value)) && (
        <Button
          name={stopped ? 'Keep searching' : 'Stop'}
          onClick={stopped ? () => act(keepSearching) : stopSearch}
        />
      )}
    </div>
  );
}

/** A remark that judges something belongs with the answer. The others are details. */
function Remarks({ judging }: { judging: boolean }) {
  const remarks = puzzle.value ? remarksOn(session.value, puzzle.value) : [];
  return remarks
    .filter(({ tone }) => Boolean(tone) === judging)
    .map((remark) => (
      <p key={remark.text} class={judging ? undefined : 'quiet'}>
        <Remark {...remark} />
      </p>
    ));
}

function NoSpoilers() {
  return (
    <Toggle name="No spoilers" on={hidden.value !== 'nothing'} onChange={(on) => act(setNoSpoilers, on)} />
  );
}

export function Answer() {
  const { lead, rest, tone } = answerTextOf(session.value, puzzle.value);
  return (
    <div class="stack answer">
      <div class={lead.length + rest.length > SHORT_ANSWER ? 'long' : undefined}>
        <p id="answer" role="status" aria-label="Answer" aria-busy={tone === 'busy'}>
          <strong class={lead.length > SHORT_LEAD ? 'long' : undefined}>
            {tone === 'problem' && <Icon name="warning" />}
            {lead}
          </strong>{' '}
          {rest}
        </p>
        <Remarks judging />
      </div>
      <div class="answer-controls row">
        {!narrow.value && <NoSpoilers />}
        <SearchControls />
      </div>
    </div>
  );
}

export function AnswerDetails() {
  const shown = puzzle.value;
  if (!shown) return null;
  return (
    <div class="stack details">
      {narrow.value && <NoSpoilers />}
      <Remarks judging={false} />
      {shown.Summary && (
        <shown.Summary plan={plan.value} result={result.value} route={route.value} edit={edit} />
      )}
    </div>
  );
}
