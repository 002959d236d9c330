import { signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle, Step } from '../session/puzzle.js';
import { optimum } from '../app/answer.js';
import { judgeMoves, type Judgement } from '../app/check-moves.js';
import { plan, puzzle, puzzleKey } from '../app/drawing.js';
import { startBoard, type AnyBoard } from '../app/hand.js';
import { branch, goTo, ownSteps } from '../app/line.js';
import { counted, formatNumber, messageOf, withFullStop } from '../session/words.js';
import { Icon } from '../ui/Icon.js';

interface Finding {
  text: string;
  tone?: 'good' | 'bad';
}

/** Outlives the tab, so that a look at the route does not cost the list. */
const moveText = signal('');

function describe(
  judgement: Judgement,
  shown: Puzzle,
  steps: Step[],
  cost: number,
  solved: boolean,
): Finding {
  const unit = shown.unit(plan.peek());
  const spent = counted(cost, unit);
  const summary = solved
    ? `The list reaches the goal in ${spent}`
    : `The list is legal, and after ${spent} has not reached the goal`;
  switch (judgement.kind) {
    case 'optimal':
      return {
        text: `Optimal: the list reaches the goal in ${spent}, and no shorter way exists.`,
        tone: 'good',
      };
    case 'on-course':
      return {
        text: `${summary}. No ground is lost: ${counted(judgement.remaining, unit)} to go.`,
        tone: 'good',
      };
    case 'impossible':
      return { text: `${summary}. No list can.` };
    case 'unproven':
      return { text: `${summary}. The search could not tell in time whether it lost ground.` };
    case 'lost-ground': {
      const move = `Move ${judgement.index + 1} (${shown.describeStep(steps[judgement.index], plan.peek())})`;
      const lost = judgement.surelyFirst
        ? 'is the first that lost ground'
        : 'lost ground, or one before it did';
      const best = optimum.peek();
      const against = solved && best !== undefined ? `; ${formatNumber(best)} would do` : '';
      return { text: `${move} ${lost}. ${summary}${against}.`, tone: 'bad' };
    }
  }
}

/** Puts the legal moves on the board, and stops it just before the move that is at fault. */
async function check(shown: Puzzle, start: AnyBoard, signal: AbortSignal): Promise<Finding> {
  const { steps, cost, board, illegal } = start.check(moveText.peek());
  branch(steps);
  if (illegal) {
    return {
      text: withFullStop(`Move ${illegal.index + 1} (${illegal.move}) is illegal. ${illegal.reason}`),
      tone: 'bad',
    };
  }
  const judgement = await judgeMoves(start, steps, signal);
  if (judgement.kind === 'lost-ground' && ownSteps.peek() === steps) goTo(judgement.index);
  return describe(judgement, shown, steps, cost, board.solved);
}

export default function CheckMoves() {
  const [shown, start] = [puzzle.value, startBoard.value];
  const [finding, setFinding] = useState<Finding>();
  const stopper = useRef<AbortController | undefined>(undefined);
  const forget = () => {
    stopper.current?.abort();
    setFinding(undefined);
  };
  useEffect(() => forget, [puzzleKey.value]);

  const submit = async (event: Event) => {
    event.preventDefault();
    if (!shown || !start) return;
    forget();
    const { signal } = (stopper.current = new AbortController());
    setFinding({ text: 'Checking…' });
    const found = await check(shown, start, signal).catch((error: unknown): Finding => ({
      text: messageOf(error),
      tone: 'bad',
    }));
    if (!signal.aborted) setFinding(found);
  };

  return (
    <form class="stack" onSubmit={(event) => void submit(event)}>
      <label class="field">
        Your moves
        <textarea
          rows={3}
          value={moveText.value}
          placeholder={shown?.hand?.sampleMoves}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => {
            moveText.value = event.currentTarget.value;
            forget();
          }}
        />
      </label>
      <div class="row">
        <button class="button" disabled={!start || !moveText.value.trim()}>
          Check my moves
        </button>
      </div>
      <p class={finding?.tone} aria-live="polite" data-finding>
        {finding?.tone && <Icon name={finding.tone === 'good' ? 'check' : 'warning'} />}
        {finding?.text}
      </p>
    </form>
  );
}
