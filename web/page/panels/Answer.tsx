import type { Result } from '../../lib/index.js';
import { shownResult } from '../app/answer.js';
import { costChange } from '../app/cost-change.js';
import { drawing, editPlan, plan, puzzle } from '../app/drawing.js';
import {
  canKeepSearching,
  keepSearching,
  searchAgain,
  searchIsLong,
  solving,
  stopSearch,
} from '../app/solving.js';
import { hidden } from '../app/spoilers.js';
import { counted, POSITIONS, withFullStop } from '../session/words.js';
import { Icon } from '../ui/Icon.js';
import { CHALLENGE, verdictOn, verdictOnFault, type Verdict } from '../session/verdict.js';

function currentVerdict(): Verdict {
  const { fault } = drawing.value;
  if (fault) return verdictOnFault(fault, puzzle.value?.adviseOn?.(fault.error, plan.value));
  if (hidden.value === 'answer') return CHALLENGE;
  if (!puzzle.value) return { lead: 'Loading…', rest: '', tone: 'busy' };
  return verdictOn(solving.value, puzzle.value.unit(plan.value));
}

/** The lower bound grows from the left, and the best route comes to meet it. */
function ClosingIn({ lowerBound, cost }: { lowerBound: number; cost: number | undefined }) {
  return (
    <div class="closing-in" aria-hidden="true">
      <span>{lowerBound}</span>
      <div class={cost === undefined ? 'gauge open' : 'gauge'}>
        <i style={{ width: `${100 * (cost ? lowerBound / cost : lowerBound / (lowerBound + 30))}%` }} />
      </div>
      <span>{cost ?? '?'}</span>
    </div>
  );
}

function Action({ name, run }: { name: string; run: () => void }) {
  return (
    <button type="button" class="button" onClick={run}>
      {name}
    </button>
  );
}

function SearchControls() {
  const state = solving.value;
  if (drawing.value.fault) return null;
  if (hidden.value === 'answer') return <Action name="Reveal" run={() => (hidden.value = 'nothing')} />;
  if (state.phase === 'held') return <Action name="Search" run={searchAgain} />;
  if (state.phase === 'failed') return <Action name="Try again" run={searchAgain} />;

  const stopped = state.phase === 'ended' && state.result.stoppedBy ? state.result : undefined;
  if (!stopped && !(state.phase === 'searching' && searchIsLong.value)) return null;
  const progress = state.phase === 'searching' ? state.progress : undefined;
  const cost = stopped?.status === 'feasible' ? stopped.cost : progress?.best?.cost;
  return (
    <div class="search">
      <ClosingIn lowerBound={(stopped ?? progress)?.lowerBound ?? 0} cost={cost} />
      <span class="quiet">{counted((stopped?.stats ?? progress)?.positions ?? 0, POSITIONS)}</span>
      {(!stopped || canKeepSearching(stopped)) && (
        <Action
          name={stopped ? 'Keep searching' : 'Stop'}
          run={stopped ? () => keepSearching(stopped) : stopSearch}
        />
      )}
    </div>
  );
}

export function Answer() {
  const { lead, rest, tone } = currentVerdict();
  return (
    <div class="answer" data-tone={tone}>
      <p id="answer" role="status" aria-label="Answer" aria-busy={tone === 'busy'}>
        <strong class={lead.length > 13 ? 'long' : undefined}>
          {tone === 'problem' && <Icon name="warning" />}
          {lead}
        </strong>{' '}
        {rest}
      </p>
      <SearchControls />
    </div>
  );
}

/** Compares a pasted `Returns:` line with the answer, in the contest's terms. */
function Expectation({ expected, result }: { expected: number; result: Result }) {
  if (result.status !== 'optimal' && result.status !== 'impossible') return null;
  const actual = result.status === 'optimal' ? result.cost : -1;
  return (
    <li class={actual === expected ? 'good' : 'bad'}>
      <Icon name={actual === expected ? 'check' : 'warning'} />
      {actual === expected
        ? `“Returns: ${expected}” is right.`
        : `“Returns: ${expected}” is wrong: it should be ${actual}.`}
    </li>
  );
}

function describeChange({ from, to }: { from: number; to: number }): string {
  const name = (cost: number) => (cost < 0 ? 'no route' : String(cost));
  return from === to
    ? 'That edit left the answer as it was.'
    : `That edit took it from ${name(from)} to ${name(to)}.`;
}

export function AnswerDetails() {
  const { plan: current, fault } = drawing.value;
  const shown = puzzle.value;
  const result = shownResult.value;
  const reading = fault ? undefined : current.reading;
  const change = result && costChange.value;
  return (
    <div class="details">
      <ul class="remarks">
        {result && reading?.expected !== undefined && (
          <Expectation expected={reading.expected} result={result} />
        )}
        {reading?.remarks.map((remark) => (
          <li key={remark}>{withFullStop(remark)}</li>
        ))}
        {change && <li>{describeChange(change)}</li>}
      </ul>
      {shown?.Summary && <shown.Summary plan={current} result={result} edit={editPlan} />}
    </div>
  );
}
