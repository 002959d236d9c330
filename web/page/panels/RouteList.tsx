import { computed } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { act, hidden, variation, plan, puzzle, session, step, steps } from '../app/store.js';
import { goTo, showSolversRoute } from '../session/actions/playing.js';
import type { Puzzle } from '../session/puzzle.js';
import { numberOf, offerIn, rowsOf, type Row } from '../session/messages/route.js';
import { Button } from '../ui/Button.js';
import { Lazy } from './Lazy.js';

const ROW_PX = 32;

/** The list looks ahead: steps that are done take up no more than this share of its height. */
const SHARE_BEHIND = 0.25;
/** A row that is clicked stays under the pointer, as long as this many show after it. */
const ROWS_AFTER_CLICK = 2;

/** A route may have thousands of rows, so they are drawn in batches, each when it first comes near. */
const BATCH_ROWS = 50;

function RowButton(props: { number: string; words: string; target: number; isCurrent: boolean }) {
  return (
    <li>
      <button
        type="button"
        aria-current={props.isCurrent ? 'step' : undefined}
        tabindex={props.isCurrent ? 0 : -1}
        onClick={() => act(goTo, props.target)}
      >
        <span class="number">{props.number}</span> {props.words}
      </button>
    </li>
  );
}

/** `done` is given to the one batch that holds that step. */
function Batch({ puzzle: shown, rows, done }: { puzzle: Puzzle; rows: Row[]; done: number | undefined }) {
  const [seen, setSeen] = useState(rows[0].first === 1);
  const gap = useRef<HTMLLIElement>(null);
  const isDrawn = seen || done !== undefined;
  useLayoutEffect(() => {
    if (!gap.current) return setSeen(true);
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
      {
        root: gap.current.closest('.route'),
        rootMargin: '300px',
      },
    );
    observer.observe(gap.current);
    return () => observer.disconnect();
  }, [isDrawn]);

  const drawn = plan.value;
  return useMemo(
    () =>
      isDrawn ? (
        rows.map((row) => (
          <RowButton
            key={row.first}
            number={numberOf(row)}
            words={shown.describeStep(row.step, drawn, steps.peek().slice(0, row.first - 1))}
            target={row.last}
            isCurrent={done !== undefined && row.first <= done && done <= row.last}
          />
        ))
      ) : (
        <li ref={gap} aria-hidden="true" style={{ height: `${rows.length * ROW_PX}px` }} />
      ),
    [isDrawn, rows, done, drawn],
  );
}

function StepRows({ puzzle: shown }: { puzzle: Puzzle }) {
  const [all, by, done] = [steps.value, variation.value?.by, step.value];
  const scroller = useRef<HTMLDivElement>(null);
  const wasClicked = useRef(false);
  const batches = useMemo(() => {
    const rows = rowsOf(shown, plan.peek(), all, by);
    const count = Math.ceil(rows.length / BATCH_ROWS);
    return Array.from({ length: count }, (_, index) =>
      rows.slice(index * BATCH_ROWS, (index + 1) * BATCH_ROWS),
    );
  }, [shown, all, by]);

  // Not `scrollIntoView`, which would scroll the board away. It waits for the paint, since measuring before that would
  // lay a large board out in the same task.
  useEffect(() => {
    const element = scroller.current;
    const current = element?.querySelector<HTMLElement>('[aria-current]');
    if (!element || !current) return;
    const spare = element.clientHeight - current.offsetHeight;
    const mostAbove = wasClicked.current ? spare - ROWS_AFTER_CLICK * ROW_PX : spare * SHARE_BEHIND;
    const least = current.offsetTop - Math.max(0, Math.floor(mostAbove / ROW_PX)) * ROW_PX;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), current.offsetTop);
    wasClicked.current = false;
    if (element.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [done, all]);

  return (
    <div ref={scroller} class="route" onClickCapture={() => (wasClicked.current = true)}>
      <ol aria-label="Route">
        <RowButton number="0" words="Start" target={0} isCurrent={done === 0} />
        {batches.map((rows, index) => {
          const holdsStep = rows[0].first <= done && done <= rows[rows.length - 1].last;
          return <Batch key={index} puzzle={shown} rows={rows} done={holdsStep ? done : undefined} />;
        })}
      </ol>
    </div>
  );
}

const offer = computed(() => puzzle.value && offerIn(session.value, puzzle.value));

/** It lies under the list, so that no row moves when it appears. */
function Offer() {
  return (
    offer.value && (
      <p class="quiet row wrap offer">
        {offer.value.text}
        <Button name={offer.value.action} class="link" onClick={() => act(showSolversRoute)} />
      </p>
    )
  );
}

const loadFollow = () => import('../follow/Follow.js');

export function RouteList({ isFollowed }: { isFollowed?: boolean }) {
  const shown = puzzle.value;
  if (!shown) return null;
  return (
    <>
      {steps.value.length > 0 ? (
        isFollowed ? (
          <Lazy load={loadFollow} />
        ) : (
          <StepRows puzzle={shown} />
        )
      ) : (
        <p class="quiet empty">
          {hidden.value === 'nothing'
            ? 'No steps to show.'
            : 'The route is hidden. Try it by hand, and ask for a hint when stuck.'}
        </p>
      )}
      <Offer />
    </>
  );
}
