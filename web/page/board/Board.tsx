import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Puzzle } from '../session/puzzle.js';
import { boardHints } from '../app/assessing.js';
import { replay } from '../app/boards.js';
import { selection, tool } from '../app/editing.js';
import { showFailure } from '../app/failure.js';
import { shownAt } from '../app/playback.js';
import { drawing, variation, mode, optimum, result, step, steps, view } from '../app/store.js';
import { useAsync } from '../app/use-async.js';
import { theme } from '../ui/media.js';
import { aim } from './aim.js';
import { boardInput, cursor, keepCursorInReach, press, release } from './board-input.js';
import { CellCursor } from './CellCursor.js';
import { PieceColours } from './piece-colours.js';
import { routeArrows } from './route-arrows.js';
import { dragged, preview, planInStroke } from './strokes.js';
import { canZoom, viewBox, viewBoxAttribute, zoomBy, zoomed } from './viewport.js';

const colours = view(({ doc }) => doc.colours);

/** The solver's route is known to end at the goal. For other steps, the engine is asked. */
function showsGoal(): boolean {
  if (variation.value) return replay.value?.board.solved ?? false;
  return optimum.value === 0 || (step.value > 0 && step.value === steps.value.length);
}

/** The diagram for the page's present state. It alone is drawn again in each frame of a glide. */
function Scene({ puzzle }: { puzzle: Puzzle }) {
  const { plan, fault } = drawing.value;
  const drawn = planInStroke.value;
  if (drawn) return <puzzle.Diagram plan={drawn} steps={[]} at={0} theme={theme.value} />;

  if (dragged.value) {
    const drag = [...steps.value.slice(0, step.value), ...dragged.value];
    return (
      <puzzle.Diagram
        plan={plan}
        steps={drag}
        at={drag.length}
        held={dragged.value.length > 0}
        theme={theme.value}
      />
    );
  }

  const atRest = shownAt.value === step.value;
  const { upcoming, hinted, stepDistances } = atRest ? boardHints.value : {};
  const { slides, chosen } = (atRest && aim.value) || {};
  const showsNext = atRest && !hinted && !stepDistances && !slides && !routeArrows.value;
  const next = showsNext ? steps.value[step.value] : undefined;
  return (
    <puzzle.Diagram
      plan={plan}
      steps={steps.value}
      at={Math.min(shownAt.value, steps.value.length)}
      theme={theme.value}
      upcoming={chosen ?? upcoming ?? next}
      slides={chosen ? undefined : slides}
      solved={atRest && showsGoal()}
      hinted={hinted}
      stepDistances={stepDistances}
      faults={fault?.in === 'diagram' ? fault.error.cells : undefined}
      result={result.value}
    />
  );
}

/** Drawn half-transparent over the scene, so that what a click would change shows as a ghost. */
function Preview({ puzzle }: { puzzle: Puzzle }) {
  if (!preview.value) return null;
  return (
    <g opacity="0.45">
      <puzzle.Diagram plan={preview.value} steps={[]} at={0} theme={theme.value} />
    </g>
  );
}

function Selection() {
  const selectable = mode.value === 'edit' && !planInStroke.value ? tool.value?.selectable : undefined;
  return (
    selectable?.Highlight && (
      <selectable.Highlight plan={drawing.value.plan} selection={selection.value} theme={theme.value} />
    )
  );
}

const hasTracing = view(({ doc }) => doc.tracing !== undefined);

/** It loads on demand, since it reads the browser's storage, which an embedded board does without. */
function LazyTracing() {
  const isNeeded = hasTracing.value;
  const { value: module } = useAsync(() => (isNeeded ? import('./Tracing.js') : undefined), [isNeeded]);
  return module && <module.Tracing />;
}

function Cursor() {
  return cursor.value && <CellCursor cell={cursor.value} isHolding={press.value !== undefined} />;
}

/** This is a separate component, so that zooming does not render its children again. */
function Zoomed({ children }: { children: ComponentChildren }) {
  return (
    <g aria-hidden="true" transform={zoomed.value} data-zoomed={zoomed.value && ''}>
      {children}
    </g>
  );
}

export function Board({ puzzle }: { puzzle: Puzzle }) {
  useEffect(() => () => release(false), []);
  const element = useRef<SVGSVGElement>(null);
  useEffect(() => {
    const board = element.current;
    if (!board || !canZoom.value) return undefined;
    const zooming = import('./zoom.js').then(
      ({ startZooming }) => startZooming(board),
      (error: unknown) => showFailure('The zoom could not be loaded.', error),
    );
    return () => void zooming.then((stop) => stop?.());
  }, [canZoom.value]);
  const { plan, fault } = drawing.value;
  useEffect(keepCursorInReach, [plan, tool.value, mode.value]);
  const { rows, columns } = puzzle.size(plan);
  return (
    <svg
      ref={element}
      class="board"
      role="application"
      aria-label={`Board, ${rows} by ${columns}`}
      aria-describedby="board-keys"
      tabindex={0}
      data-mode={mode.value}
      data-pressed={press.value ? '' : undefined}
      data-stale={fault?.in === 'text' ? '' : undefined}
      data-zoomable={zoomBy.value && ''}
      viewBox={viewBoxAttribute(viewBox.value)}
      {...boardInput}
    >
      <PieceColours.Provider value={colours.value}>
        <Zoomed>
          <Scene puzzle={puzzle} />
          <LazyTracing />
          <Preview puzzle={puzzle} />
          {routeArrows}
          <Selection />
          <Cursor />
        </Zoomed>
      </PieceColours.Provider>
    </svg>
  );
}
