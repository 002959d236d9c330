import { effect } from '@preact/signals';
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { view } from '../app/store.js';
import { CELL } from '../session/puzzle.js';
import { cursor, press } from './board-input.js';
import { viewBox, mostZoom, zoomBy, zoomed } from './viewport.js';

const docId = view(({ doc }) => doc.id);

/** How far a cell that starts at `from` must shift to lie between `least` and `most`. */
const shiftInto = (from: number, least: number, most: number): number =>
  Math.max(least, Math.min(from, most - CELL)) - from;

/** The wheel and two fingers zoom, and a press that takes hold of nothing pans. Returns a function that ends this. */
export function startZooming(board: SVGSVGElement): () => void {
  const selection = select(board);
  const behaviour = zoom<SVGSVGElement, unknown>()
    .filter(() => !press.peek())
    .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      zoomed.value = transform.k > 1 ? transform.toString() : undefined;
    });
  // A double click must act as two taps of a tool, and not as a zoom.
  selection.call(behaviour).on('dblclick.zoom', null);
  zoomBy.value = (factor) => behaviour.scaleBy(selection, factor);

  const followFrame = effect(() => {
    const { x, y, width, height } = viewBox.value;
    const corners: [[number, number], [number, number]] = [
      [x, y],
      [x + width, y + height],
    ];
    behaviour
      .extent(corners)
      .translateExtent(corners)
      .scaleExtent([1, Math.max(1, mostZoom.value)]);
    behaviour.scaleBy(selection, 1);
  });
  const startEachPlanWhole = effect(() => {
    void docId.value;
    behaviour.transform(selection, zoomIdentity);
  });
  const followCursor = effect(() => {
    if (!cursor.value) return;
    const { x, y, width, height } = viewBox.peek();
    const [left, top] = zoomTransform(board).invert([x, y]);
    const [right, bottom] = zoomTransform(board).invert([x + width, y + height]);
    const { row, column } = cursor.value;
    behaviour.translateBy(
      selection,
      shiftInto(column * CELL, left, right),
      shiftInto(row * CELL, top, bottom),
    );
  });

  return () => {
    for (const stop of [followFrame, startEachPlanWhole, followCursor]) stop();
    selection.on('.zoom', null);
    zoomBy.value = zoomed.value = undefined;
  };
}
