// Which part of the board is on show. Only a large board loads zoom.ts, which changes it.
import { computed, signal } from '@preact/signals';
import { plan, puzzle } from '../app/store.js';
import { CELL, type ViewBox } from '../session/puzzle.js';

/** The closest view still shows this many cells along the board's longer side. */
const FEWEST_CELLS = 7;
/** For less zoom than this, it is not worth capturing the wheel and two-finger gestures. */
const LEAST_USEFUL_ZOOM = 1.25;

export const viewBox = computed(
  () => puzzle.value?.viewBox(plan.value) ?? { x: 0, y: 0, width: 1, height: 1 },
);
export const viewBoxAttribute = ({ x, y, width, height }: ViewBox): string => `${x} ${y} ${width} ${height}`;
export const mostZoom = computed(
  () => Math.max(viewBox.value.width, viewBox.value.height) / (FEWEST_CELLS * CELL),
);
export const canZoom = computed(() => mostZoom.value > LEAST_USEFUL_ZOOM);

/** An SVG transform, while the board is zoomed in. */
export const zoomed = signal<string | undefined>(undefined);

/** Zooms about the middle, within the limits. It is undefined unless the board can be zoomed. */
export const zoomBy = signal<((factor: number) => void) | undefined>(undefined);
