import type { GraphLayout } from './layout.js';

/** A point of the layout is drawn at `left + x * scale`, `top + y * scale`, on a canvas of this size. */
export interface Camera {
  width: number;
  height: number;
  /** Pixels for one step. */
  scale: number;
  left: number;
  top: number;
}

const MARGIN = 22;
/** With the margin, this clears the buttons on the right, which a touch screen makes 44 pixels wide. */
const BUTTONS = 34;
/** A graph of a few positions is not enlarged to fill the canvas. */
const MOST_FITTED_SCALE = 90;

function rangeOf(values: Float32Array): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Shows all the points. */
export function fitted({ x, y }: GraphLayout, width: number, height: number): Camera {
  const [[left, right], [top, bottom]] = [rangeOf(x), rangeOf(y)];
  const room = (length: number): number => Math.max(length - 2 * MARGIN, length / 2, 1);
  const scale = Math.min(
    room(width - BUTTONS) / (right - left),
    room(height) / (bottom - top),
    MOST_FITTED_SCALE,
  );
  return {
    width,
    height,
    scale,
    left: (width - BUTTONS - (left + right) * scale) / 2,
    top: (height - (top + bottom) * scale) / 2,
  };
}

export function zoomed(camera: Camera, { k, x, y }: { k: number; x: number; y: number }): Camera {
  return { ...camera, scale: camera.scale * k, left: camera.left * k + x, top: camera.top * k + y };
}

export function placeOf(
  { x, y }: GraphLayout,
  { scale, left, top }: Camera,
  position: number,
): [number, number] {
  return [left + x[position] * scale, top + y[position] * scale];
}
