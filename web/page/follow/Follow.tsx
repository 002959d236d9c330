import { computed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { replay } from '../app/boards.js';
import { shownAt } from '../app/playback.js';
import { act, variation, plan, puzzle, step, steps } from '../app/store.js';
import { routeArrows } from '../board/route-arrows.js';
import { dragged, planInStroke } from '../board/strokes.js';
import { goTo } from '../session/actions/playing.js';
import { rowsOf } from '../session/messages/route.js';
import { Button } from '../ui/Button.js';
import { batchAfter, type FollowedRoute, stopBefore } from './batches.js';
import './follow.css';
import { NumberedArrow } from './NumberedArrow.js';
import { stayAwake } from './stay-awake.js';

const followed = computed(
  (): FollowedRoute | undefined =>
    puzzle.value && {
      puzzle: puzzle.value,
      plan: plan.value,
      steps: steps.value,
      rows: rowsOf(puzzle.value, plan.value, steps.value, variation.value?.by),
    },
);
const batch = computed(() => (followed.value ? batchAfter(followed.value, step.value) : []));

function Arrows() {
  if (shownAt.value !== step.value || planInStroke.value || dragged.value) return null;
  return batch.value.map(({ first, arrow }, index) => (
    <NumberedArrow key={first} arrow={arrow} number={index + 1} />
  ));
}

/** The next few moves, in words here and as arrows on the board. */
export default function Follow() {
  useEffect(stayAwake, []);
  useEffect(() => {
    routeArrows.value = <Arrows />;
    return () => void (routeArrows.value = undefined);
  }, []);
  const [route, moves] = [followed.value, batch.value];
  if (!route) return null;
  const end = moves.at(-1)?.last;
  return (
    <div class="follow">
      <ol aria-label="Next moves" aria-live="polite">
        {moves.map(({ first, step: move }, index) => (
          <li key={first}>
            <b>{index + 1}</b> {route.puzzle.describeStep(move, route.plan, route.steps.slice(0, first - 1))}
          </li>
        ))}
        {end === undefined && (
          <li class="quiet">
            {replay.value?.board.solved ? 'That was the last move.' : 'These moves end before the goal.'}
          </li>
        )}
      </ol>
      <div class="row">
        <Button
          name="Back"
          disabled={step.value === 0}
          onClick={() => act(goTo, stopBefore(route, step.peek()))}
        />
        <Button
          name={moves.length > 1 ? `Next ${moves.length} moves` : 'Next move'}
          class="button primary grow"
          disabled={end === undefined}
          onClick={() => end && act(goTo, end)}
        />
      </div>
    </div>
  );
}
