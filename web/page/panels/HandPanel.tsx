import type { Puzzle, Unit } from '../session/puzzle.js';
import { askForHint, choices, hintLevel, pointedAt, showChoices, standing } from '../app/advice.js';
import { optimum } from '../app/answer.js';
import { isExact, type Distance } from '../app/distances.js';
import { drawing, plan, puzzle } from '../app/drawing.js';
import { editFromHere, makeMoves, planFromHere, replay } from '../app/hand.js';
import { branch, ownSteps, step } from '../app/line.js';
import { hidden } from '../app/spoilers.js';
import { counted, formatNumber } from '../session/words.js';
import { Icon, IconButton } from '../ui/Icon.js';
import { Toggle } from '../ui/Toggle.js';
import { UndoButtons } from './UndoButtons.js';

const MOST_CHOICES_LISTED = 100;

function describeDistance(distance: Distance | undefined, unit: Unit): string {
  if (!distance) return 'Measuring…';
  const { atLeast, atMost } = distance;
  if (atLeast === Infinity) return 'The goal cannot be reached.';
  if (isExact(distance)) return `${counted(atLeast, unit)} to go.`;
  if (atMost === Infinity) return `At least ${counted(atLeast, unit)} to go: only a bound is known.`;
  return `${formatNumber(atLeast)} to ${counted(atMost, unit)} to go: only bounds are known.`;
}

function describeFinish(cost: number): string {
  const best = optimum.value;
  if (best === undefined) return 'The shortest way is not known yet.';
  return cost === best
    ? 'Nobody can do better.'
    : `The shortest way takes ${formatNumber(best)}, so ${formatNumber(cost - best)} fewer.`;
}

function Progress({ puzzle: shown }: { puzzle: Puzzle }) {
  const now = replay.value;
  const unit = shown.unit(plan.value);
  const { distance, lostGround } = standing.value;
  if (!now)
    return (
      <p>{drawing.value.fault ? 'Finish the plan in Edit, and then move it by hand here.' : 'Loading…'}</p>
    );
  if (now.board.solved) {
    return (
      <p>
        <strong>Solved in {counted(now.cost, unit)}.</strong> {describeFinish(now.cost)}
      </p>
    );
  }
  const made = unit.verb ?? 'made';
  const challenge = hidden.value === 'answer';
  const judged = !challenge && lostGround !== undefined && distance?.atLeast !== Infinity;
  return (
    <>
      <p>
        <strong>
          {challenge ? `${counted(now.cost, unit)} ${made}.` : describeDistance(distance, unit)}
        </strong>{' '}
        {step.value === 0 ? shown.hand?.help : !challenge && `${formatNumber(now.cost)} ${made} so far.`}
      </p>
      {judged && (
        <p class={lostGround ? 'bad' : 'good'}>
          <Icon name={lostGround ? 'warning' : 'check'} />
          {lostGround ? 'That move lost ground.' : 'That was a best move.'}
        </p>
      )}
    </>
  );
}

function Hint({ puzzle: shown }: { puzzle: Puzzle }) {
  const { best } = standing.value;
  const level = hintLevel.value;
  const now = replay.value;
  const text = () => {
    if (best === undefined) return 'Thinking…';
    if (best === null) return 'No way to the goal is known from here.';
    return level === 1
      ? shown.hand?.describeHint(best, plan.value)
      : `${shown.describeStep(best, plan.value)}.`;
  };
  const [name, run] =
    best && level === 2
      ? ['Make the move', () => makeMoves([best])]
      : [best && level === 1 ? 'Show the move' : 'Hint', askForHint];
  const idle = !now || now.board.solved;
  return (
    <div class="row hint">
      <button
        type="button"
        class="button"
        aria-keyshortcuts="h"
        aria-disabled={idle}
        onClick={idle ? undefined : run}
      >
        <Icon name="hint" />
        {name}
      </button>
      <p aria-live="polite">{level > 0 && !idle && text()}</p>
    </div>
  );
}

function Choices({ puzzle: shown }: { puzzle: Puzzle }) {
  const all = choices.value;
  if (!all) return null;
  const unpoint = () => (pointedAt.value = undefined);
  return (
    <ul class="choices" aria-label="Legal moves">
      {all.slice(0, MOST_CHOICES_LISTED).map(({ step: move, distance, best }) => (
        <li key={JSON.stringify(move)}>
          <button
            type="button"
            onClick={() => makeMoves([move])}
            onPointerEnter={() => (pointedAt.value = move)}
            onFocus={() => (pointedAt.value = move)}
            onPointerLeave={unpoint}
            onBlur={unpoint}
          >
            <span>{shown.describeStep(move, plan.value)}</span>{' '}
            <b class={best ? 'best' : undefined}>{distance}</b>
          </button>
        </li>
      ))}
      {all.length > MOST_CHOICES_LISTED && (
        <li class="quiet">and {formatNumber(all.length - MOST_CHOICES_LISTED)} more</li>
      )}
      {all.length === 0 && <li class="quiet">Nothing can move.</li>}
    </ul>
  );
}

export default function HandPanel() {
  const shown = puzzle.value;
  if (!shown) return null;
  return (
    <>
      <div class="standing" aria-live="polite" data-standing>
        <Progress puzzle={shown} />
      </div>
      <Hint puzzle={shown} />
      <div class="row">
        <UndoButtons />
        <IconButton
          icon="restart"
          name="Start again"
          disabled={step.value === 0 && !ownSteps.value}
          onClick={() => branch(undefined)}
        />
        <button
          type="button"
          class="button plain end"
          disabled={replay.value && !planFromHere.value}
          onClick={editFromHere}
        >
          Edit from here
        </button>
      </div>
      <Toggle
        name="Show every move’s distance"
        on={showChoices.value}
        onChange={(on) => (showChoices.value = on)}
      />
      <Choices puzzle={shown} />
    </>
  );
}
