import { CELL, type Frame } from '../session/puzzle.js';

export interface Point {
  x: number;
  y: number;
}

/** The closest view still shows this many cells along the board's longer side. */
const FEWEST_CELLS = 7;

export function mostZoomOf({ width, height }: Frame): number {
  return Math.max(1, Math.max(width, height) / (FEWEST_CELLS * CELL));
}

/** The part of the frame that a view of it shows. It has the frame's shape, and stays inside it. */
export function fitted(frame: Frame, view: Frame | undefined): Frame {
  if (!view) return frame;
  const zoom = Math.max(1, Math.min(frame.width / view.width, mostZoomOf(frame)));
  const [width, height] = [frame.width / zoom, frame.height / zoom];
  return {
    x: Math.max(frame.x, Math.min(view.x, frame.x + frame.width - width)),
    y: Math.max(frame.y, Math.min(view.y, frame.y + frame.height - height)),
    width,
    height,
  };
}

/** Magnifies by a factor, so that the picture's point `from` comes to lie where `to` lay. Undefined is the whole frame. */
export function moved(frame: Frame, view: Frame, factor: number, from: Point, to = from): Frame | undefined {
  const { width, height } = fitted(frame, { ...view, width: view.width / factor });
  if (width >= frame.width) return undefined;
  const scale = width / view.width;
  return fitted(frame, {
    x: from.x - (to.x - view.x) * scale,
    y: from.y - (to.y - view.y) * scale,
    width,
    height,
  });
}

/** Pans no further than it takes to show the cell at this corner. */
export function including(view: Frame, { x, y }: Point): Frame {
  return {
    ...view,
    x: Math.min(x, Math.max(view.x, x + CELL - view.width)),
    y: Math.min(y, Math.max(view.y, y + CELL - view.height)),
  };
}
