// Which part of a large board is on show: the wheel and two fingers zoom, and a press that takes hold of nothing pans.
import { computed, signal } from '@preact/signals';
import { plan, puzzle, view } from '../app/store.js';
import type { Frame } from '../session/puzzle.js';
import { fitted, including, mostZoomOf, moved, type Point } from './zoom.js';

export type BoardEvent<E> = E & { currentTarget: SVGSVGElement };

const WHEEL_PIXELS_TO_DOUBLE = 300;
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const LINE_PIXELS = 30;

const workId = view(({ work }) => work.id);
const frame = computed(() => puzzle.value?.frame(plan.value) ?? { x: 0, y: 0, width: 1, height: 1 });

/** Another plan starts in full view. */
const chosen = signal<{ workId: number; part?: Frame } | undefined>(undefined);

export const viewport = computed(() =>
  fitted(frame.value, chosen.value?.workId === workId.value ? chosen.value.part : undefined),
);
export const isZoomed = computed(() => viewport.value.width < frame.value.width);
export const canZoom = computed(() => mostZoomOf(frame.value) > 1.25);

export function show(part: Frame | undefined): void {
  chosen.value = { workId: workId.peek(), part };
}

export function zoomBy(factor: number, from?: Point, to?: Point): void {
  const now = viewport.peek();
  const middle = { x: now.x + now.width / 2, y: now.y + now.height / 2 };
  if (canZoom.peek()) show(moved(frame.peek(), now, factor, from ?? middle, to));
}

export function bringIntoView(corner: Point): void {
  if (isZoomed.peek()) show(including(viewport.peek(), corner));
}

/** From the screen's pixels to the picture's units. It goes by the viewport, which the page may not have drawn yet. */
export function inPicture(board: SVGSVGElement, { x, y }: Point): Point {
  const [box, part] = [board.getBoundingClientRect(), viewport.peek()];
  return {
    x: part.x + ((x - box.left) / box.width) * part.width,
    y: part.y + ((y - box.top) / box.height) * part.height,
  };
}

export function zoomByWheel(event: BoardEvent<WheelEvent>): void {
  if (!canZoom.peek()) return;
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
  const doublings =
    (-event.deltaY * unit) / (event.ctrlKey ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
  const board = event.currentTarget;
  const [x, y] = [event.clientX, event.clientY];
  zoomBy(2 ** doublings, inPicture(board, { x: x + event.deltaX * unit, y }), inPicture(board, { x, y }));
}

/** The pointers that are down on the board, at their places on the screen. */
const pointers = new Map<number, Point>();

/** Returns how many are down. */
export function pointerDown({ pointerId, clientX, clientY, isPrimary }: PointerEvent): number {
  if (isPrimary) pointers.clear();
  return pointers.set(pointerId, { x: clientX, y: clientY }).size;
}

export function pointerUp({ pointerId }: PointerEvent): void {
  pointers.delete(pointerId);
}

function grip(): { middle: Point; span: number } {
  const [first, second = first] = pointers.values();
  return {
    middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    span: Math.hypot(first.x - second.x, first.y - second.y),
  };
}

/** The picture follows the pointers, unless one of them is drawing or dragging. */
export function pointerMoved(event: BoardEvent<PointerEvent>, isBusy: boolean): void {
  if (!pointers.has(event.pointerId)) return;
  const before = grip();
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  if (isBusy) return;
  const now = grip();
  const board = event.currentTarget;
  zoomBy(
    before.span > 0 ? now.span / before.span : 1,
    inPicture(board, before.middle),
    inPicture(board, now.middle),
  );
}
