import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { contextOf, openReadableCanvas, pngOf } from '../../../ui/canvas.js';
import { type Camera, fitted, placeOf, zoomed } from './camera.js';
import type { DrawBatch } from './draw-batches.js';
import type { MapData } from './map-data.js';
import type { Marks } from './marks.js';
import { paintGraph } from './paint-graph.js';
import { paintMarks } from './paint-marks.js';
import type { Palette } from './palette.js';

export interface MapScene {
  batches: DrawBatch[];
  palette: Palette;
  marks: Marks;
}

/** Pixels for one step. */
const MOST_SCALE = 400;
/** How long the camera must rest before the graph is painted sharp again. */
const REST_MS = 120;
const REVEAL_MARGIN = 16;
const PNG_SIDE = 2400;

/**
 * A canvas on which a map is panned and zoomed. The graph is painted each time the camera comes to rest. While the
 * camera moves, that image is only shifted and stretched.
 */
export class Viewport {
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>().clickDistance(4);
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly graphLayer = document.createElement('canvas');
  private whole?: Camera;
  private scene?: MapScene;
  private painted?: { camera: Camera; batches: DrawBatch[] };
  private frame = 0;
  private resting?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly map: MapData,
    onMove: () => void,
  ) {
    this.behaviour.on('zoom', () => {
      clearTimeout(this.resting);
      this.resting = setTimeout(() => this.repaint(), REST_MS);
      this.draw();
      onMove();
    });
    // A double click must choose a position, and not zoom.
    select(canvas).call(this.behaviour).on('dblclick.zoom', null);
    this.observer.observe(canvas);
  }

  get camera(): Camera | undefined {
    return this.whole && zoomed(this.whole, zoomTransform(this.canvas));
  }

  show(scene: MapScene): void {
    this.scene = scene;
    this.draw();
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.canvas), factor);
  }

  /** The distances are in CSS pixels. */
  panBy(right: number, down: number): void {
    const { k } = zoomTransform(this.canvas);
    this.behaviour.translateBy(select(this.canvas), right / k, down / k);
  }

  fit(): void {
    this.behaviour.transform(select(this.canvas), zoomIdentity);
  }

  /** Brings a position to the middle if it is out of sight. */
  reveal(position: number): void {
    const { camera } = this;
    if (!camera) return;
    const [x, y] = placeOf(this.map, camera, position);
    if (Math.min(x, y, camera.width - x, camera.height - y) >= REVEAL_MARGIN) return;
    this.panBy(camera.width / 2 - x, camera.height / 2 - y);
  }

  close(): void {
    this.observer.disconnect();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.resting);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.whole = fitted(this.map, width, height);
    this.behaviour.scaleExtent([1, Math.max(2, MOST_SCALE / this.whole.scale)]).translateExtent([
      [-width / 2, -height / 2],
      [width * 1.5, height * 1.5],
    ]);
    this.repaint();
  }

  private repaint(): void {
    this.painted = undefined;
    this.draw();
  }

  private draw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const { camera, scene } = this;
      if (camera && scene) this.compose(camera, scene);
    });
  }

  private compose(camera: Camera, { batches, palette, marks }: MapScene): void {
    if (this.painted?.batches !== batches) {
      paintGraph(blank(this.graphLayer, camera), this.map, batches, camera);
      this.painted = { camera, batches };
    }
    const then = this.painted.camera;
    const stretch = camera.scale / then.scale;
    const context = blank(this.canvas, camera);
    const corner = [camera.left - then.left * stretch, camera.top - then.top * stretch] as const;
    context.drawImage(this.graphLayer, ...corner, then.width * stretch, then.height * stretch);
    paintMarks(context, this.map, marks, palette, camera);
  }
}

/** Clears a canvas to the camera's size, to be drawn on in the page's pixels. */
function blank(canvas: HTMLCanvasElement, { width, height }: Camera): CanvasRenderingContext2D {
  const density = devicePixelRatio;
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = contextOf(canvas);
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

/** What a camera sees, sharp enough for print. */
export async function pngOfMap(map: MapData, scene: MapScene, camera: Camera): Promise<Blob> {
  const { batches, palette, marks } = scene;
  const density = PNG_SIDE / Math.max(camera.width, camera.height);
  const context = openReadableCanvas(camera.width * density, camera.height * density);
  context.scale(density, density);
  context.fillStyle = palette.ground;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  paintGraph(context, map, batches, camera);
  paintMarks(context, map, { ...marks, pointedAt: undefined }, palette, camera);
  return pngOf(context);
}
