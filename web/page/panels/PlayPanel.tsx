import { showsDistances, stepDistances } from '../app/assessing.js';
import { planFromHere, replay } from '../app/boards.js';
import { edit } from '../app/editing.js';
import { playMoves } from '../app/playback.js';
import { act, drawing, variation, plan, puzzle, session, step } from '../app/store.js';
import { askForHint, pointAt, showDistances } from '../session/actions/hints.js';
import { editFrom } from '../session/actions/editing.js';
import { startAgain } from '../session/actions/playing.js';
import type { Puzzle } from '../session/puzzle.js';
import { hintOf, progressOf } from '../session/messages/play.js';
import { formatNumber } from '../session/words.js';
import { Lazy } from './Lazy.js';
import { narrow } from '../ui/media.js';
import { Remark } from '../ui/Remark.js';
import { Toggle } from '../ui/Toggle.js';
import { Button } from '../ui/Button.js';
import { AnswerDetails } from './Answer.js';

const MOST_STEPS_LISTED = 100;

const TO_DO = { text: 'Mend the text', diagram: 'Finish the plan in Edit', choice: 'Choose the puzzle' };

function Progress({ puzzle: shown }: { puzzle: Puzzle }) {
  const now = replay.value;
  const { fault } = drawing.value;
  if (fault) return <p>{TO_DO[fault.in]}, and then move it by hand here.</p>;
  if (!now) return <p>Loading…</p>;
  const { lead, rest, lastMove } = progressOf(session.value, shown, now.cost, now.board.solved);
  return (
    <p>
      <strong>{lead}</strong> {rest} {lastMove && <Remark {...lastMove} />}
    </p>
  );
}

function Hint({ puzzle: shown }: { puzzle: Puzzle }) {
  const { best, hint } = session.value.assessment;
  const [name, run] =
    best && hint === 2
      ? ['Make the move', () => playMoves([best])]
      : [best && hint === 1 ? 'Show the move' : 'Hint', () => act(askForHint)];
  const { afterWin } = shown.hand;
  const hasWon = variation.value?.by === 'hand' && replay.value?.board.solved;
  const idle = replay.value?.board.solved ?? true;
  return (
    <div class="row hint">
      <Button name={name} icon="hint" shortcut="h" disabled={idle} onClick={run} />
      <div aria-live="polite">
        {idle ? afterWin && hasWon && <Lazy load={afterWin} /> : hintOf(session.value, shown)}
      </div>
    </div>
  );
}

function LegalSteps({ puzzle: shown }: { puzzle: Puzzle }) {
  const all = stepDistances.value;
  if (!all) return showsDistances.value && replay.value ? <p class="quiet delayed">Measuring…</p> : null;
  const unpoint = (): void => act(pointAt, undefined);
  return (
    <ul class="legal-steps" aria-label="Legal moves">
      {all.slice(0, MOST_STEPS_LISTED).map(({ step: move, distance, best }) => (
        <li key={JSON.stringify(move)}>
          <button
            type="button"
            class="row"
            onClick={() => playMoves([move])}
            onPointerEnter={() => act(pointAt, move)}
            onFocus={() => act(pointAt, move)}
            onPointerLeave={unpoint}
            onBlur={unpoint}
          >
            <span>{shown.describeStep(move, plan.value, replay.value?.steps ?? [])}</span>{' '}
            <b class={best ? 'end best' : 'end'}>{distance}</b>
          </button>
        </li>
      ))}
      {all.length > MOST_STEPS_LISTED && (
        <li class="quiet">and {formatNumber(all.length - MOST_STEPS_LISTED)} more</li>
      )}
      {all.length === 0 && <li class="quiet">Nothing can move.</li>}
    </ul>
  );
}

function EditFromHere() {
  const here = planFromHere.value;
  return (
    <Button
      name="Edit from here"
      class="button plain end"
      disabled={!here}
      onClick={() => here && edit(here, editFrom)}
    />
  );
}

export default function PlayPanel() {
  const shown = puzzle.value;
  if (!shown) return null;
  return (
    <>
      <div class="play-status" aria-live="polite" data-play-status>
        <Progress puzzle={shown} />
      </div>
      <Hint puzzle={shown} />
      <div class="row plain-row">
        <Button
          name="Start again"
          icon="restart"
          class="button plain"
          disabled={step.value === 0 && !variation.value}
          onClick={() => act(startAgain)}
        />
        <EditFromHere />
      </div>
      {narrow.value && <AnswerDetails />}
      <Toggle
        name="Show every move’s distance"
        on={showsDistances.value}
        onChange={(on) => act(showDistances, on)}
      />
      <LegalSteps puzzle={shown} />
    </>
  );
}
