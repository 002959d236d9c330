import type { Camera } from './camera.js';
import type { DrawBatch } from './draw-batches.js';
import type { MapData } from './map-data.js';

/** A canvas draws many short paths much faster than one long one, and their overlaps add a sense of depth. */
const SHAPES_PER_PATH = 48;
/** Dots smaller than this are left out, since the ends of the edges show the positions well enough. */
const LEAST_DOT = 1;
const OVERHANG = 8;
/** In pixels: an arrowhead's length, and that of the shortest edge that has room for one. */
const [ARROWHEAD, LEAST_ARROW] = [5, 30];

function inPaths(
  context: CanvasRenderingContext2D,
  shapes: number[],
  add: (shape: number) => boolean,
  finish: () => void,
): void {
  let added = 0;
  context.beginPath();
  for (const shape of shapes) {
    if (!add(shape) || ++added % SHAPES_PER_PATH !== 0) continue;
    finish();
    context.beginPath();
  }
  finish();
}

export function paintGraph(
  context: CanvasRenderingContext2D,
  map: MapData,
  batches: DrawBatch[],
  camera: Camera,
): void {
  const { width, height, scale, left, top } = camera;
  const x = map.x.map((value) => left + value * scale);
  const y = map.y.map((value) => top + value * scale);
  const isBeyond = (one: number, other: number, end: number): boolean =>
    Math.max(one, other) < -OVERHANG || Math.min(one, other) > end + OVERHANG;
  const isOff = (one: number, other: number): boolean =>
    isBeyond(x[one], x[other], width) || isBeyond(y[one], y[other], height);

  function addEdge(at: number): boolean {
    const [from, to] = [map.edges[at], map.edges[at + 1]];
    if (isOff(from, to)) return false;
    context.moveTo(x[from], y[from]);
    context.lineTo(x[to], y[to]);
    if (map.isDirected) addArrowhead(x[to], y[to], x[to] - x[from], y[to] - y[from]);
    return true;
  }
  /** A third of the way back from the edge's end, clear of the dot and of the opposite edge's arrowhead. */
  function addArrowhead(endX: number, endY: number, across: number, down: number): void {
    const length = Math.hypot(across, down);
    if (length < LEAST_ARROW) return;
    const [tipX, tipY] = [endX - across / 3, endY - down / 3];
    const [backX, backY] = [(across * ARROWHEAD) / length, (down * ARROWHEAD) / length];
    context.moveTo(tipX - backX - backY / 2, tipY - backY + backX / 2);
    context.lineTo(tipX, tipY);
    context.lineTo(tipX - backX + backY / 2, tipY - backY - backX / 2);
  }
  function paintDots(positions: number[], radius: number): void {
    const addDot = (position: number): boolean => {
      if (isOff(position, position)) return false;
      context.moveTo(x[position] + radius, y[position]);
      context.arc(x[position], y[position], radius, 0, 2 * Math.PI);
      return true;
    };
    inPaths(context, positions, addDot, () => context.fill());
  }

  // The more edges cross a pixel, the thinner and paler each is drawn. Dense regions are then translucent, and sparse
  // ones solid.
  const roomOf = ({ crowd }: DrawBatch): number => Math.sqrt(scale / crowd);
  for (const batch of batches) {
    context.strokeStyle = batch.colour;
    context.lineWidth = Math.max(0.4, Math.min(1.2, 0.45 + scale / 20, 0.6 * roomOf(batch)));
    context.globalAlpha = Math.min(0.9, Math.max(0.2, 0.85 * roomOf(batch)));
    inPaths(context, batch.edges, addEdge, () => context.stroke());
  }
  context.globalAlpha = 1;
  for (const batch of batches) {
    const radius = Math.min(5, scale / 10, roomOf(batch));
    context.fillStyle = batch.colour;
    if (batch.standsOut) paintDots(batch.positions, Math.max(0.7 * LEAST_DOT, 1.3 * radius));
    else if (radius >= LEAST_DOT) paintDots(batch.positions, radius);
  }
}
