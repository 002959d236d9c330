import { replay } from '../app/boards.js';
import { act, hidden, variation, puzzle, session, step, steps } from '../app/store.js';
import { useAsync } from '../app/use-async.js';
import { Stage } from '../panels/Stage.js';
import { record } from '../session/actions/history.js';
import type { Puzzle } from '../session/puzzle.js';
import { type AnswerText, answerTextOf } from '../session/messages/answer.js';
import { describeCost, progressOf } from '../session/messages/play.js';
import type { PuzzleDocument } from '../session/session.js';
import { linkTo } from '../storage/link.js';
import { Button } from '../ui/Button.js';
import { announcement } from '../ui/notices.js';
import { Notices } from '../ui/Notices.js';
import { hasFocus } from './focus.js';

/** Describes the visitor's own moves once there are some, and until then the puzzle's answer. */
function answerOf(shown: Puzzle): AnswerText {
  const [now, done] = [session.value, replay.value];
  const { plan } = now.doc.drawing;
  if (done && variation.value?.by === 'hand') {
    if (done.board.solved) return progressOf(now, shown, done.cost, true);
    return { lead: describeCost(done.cost, shown.unit(plan)), rest: '' };
  }
  const verdict = answerTextOf(now, shown);
  if (!done || hidden.value !== 'answer') return verdict;
  return { ...verdict, rest: hasFocus.value ? shown.hand.help(plan) : 'Tap the board to play.' };
}

function Answer({ puzzle: shown }: { puzzle: Puzzle }) {
  const { lead, rest, tone } = answerOf(shown);
  return (
    <p id="answer" role="status" aria-label="Answer" aria-busy={tone === 'busy'}>
      <strong>{lead}</strong> {rest}
    </p>
  );
}

/** The link includes the visitor's moves, unless they are too many for a link. */
function PageLink({ puzzle: shown }: { puzzle: Puzzle }) {
  const { value: fragment = location.hash.slice(1) } = useAsync(
    () => linkTo(session.peek(), shown, 'view'),
    [steps.value, step.value],
  );
  return (
    <a class="link end" href={`./#${fragment}`} target="_blank">
      Open in Sofa Heist
    </a>
  );
}

/** `linked` is what the address holds. */
export function Embed({ linked }: { linked: PuzzleDocument }) {
  const shown = puzzle.value;
  if (!shown) return null;
  const startAgain = (): void =>
    act(record, {
      ...linked,
      variation: linked.variation?.by === 'link' ? linked.variation : undefined,
      pushesDone: 0,
    });
  return (
    <main class="embed" data-focused={hasFocus.value ? '' : undefined}>
      <Answer puzzle={shown} />
      <Stage />
      <Notices />
      <div class="row embed-foot">
        {variation.value?.by === 'hand' && <Button name="Start again" class="link" onClick={startAgain} />}
        <PageLink puzzle={shown} />
      </div>
      <div class="visually-hidden" aria-live="polite" aria-atomic="true">
        {announcement}
      </div>
    </main>
  );
}
