import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { showFailure } from '../../../app/failure.js';
import { download } from '../../../ui/download.js';
import { IconButton } from '../../../ui/Button.js';
import type { MapData } from './map-data.js';
import { positionAt } from './marks.js';
import { pngOfMap, type MapScene, Viewport } from './viewport.js';

const ZOOM_STEP = 1.6;
const PAN_STEP = 60;
/** In pixels, for a mouse and for a finger. */
const [POINTER_REACH, TOUCH_REACH] = [12, 22];

const KEYS: Partial<Record<string, (viewport: Viewport) => void>> = {
  '+': (viewport) => viewport.zoomBy(ZOOM_STEP),
  '=': (viewport) => viewport.zoomBy(ZOOM_STEP),
  '-': (viewport) => viewport.zoomBy(1 / ZOOM_STEP),
  '0': (viewport) => viewport.fit(),
};

/** Panning needs Shift, because the plain arrow keys step through the route here too. */
const SHIFTED_KEYS: typeof KEYS = {
  ArrowLeft: (viewport) => viewport.panBy(PAN_STEP, 0),
  ArrowRight: (viewport) => viewport.panBy(-PAN_STEP, 0),
  ArrowUp: (viewport) => viewport.panBy(0, PAN_STEP),
  ArrowDown: (viewport) => viewport.panBy(0, -PAN_STEP),
};

interface MapCanvasProps {
  map: MapData;
  scene: MapScene;
  /** For a screen reader. */
  description: string;
  fileName: string;
  onPoint: (position: number | undefined) => void;
  onChoose: (position: number) => void;
  /** Shown in the corner away from the pointer. */
  preview: ComponentChildren;
  /** Laid over the bottom of the map. */
  children: ComponentChildren;
}

export function MapCanvas(props: MapCanvasProps) {
  const { map, scene, description, fileName, onPoint, onChoose, preview, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [viewport, setViewport] = useState<Viewport>();
  const [previewsLow, setPreviewsLow] = useState(false);
  // A click's coordinates are rounded and may have slipped. So it uses the position under the press, which the preview
  // showed.
  const pressed = useRef<number | undefined>(undefined);
  const { here } = scene.marks;

  useEffect(() => {
    const opened = new Viewport(canvas.current!, map, () => onPoint(undefined));
    setViewport(opened);
    return () => opened.close();
  }, [map]);
  useEffect(() => viewport?.show(scene));
  useEffect(() => void (here !== undefined && viewport?.reveal(here)), [here]);

  function positionUnder(event: PointerEvent): number | undefined {
    const reach = event.pointerType === 'touch' ? TOUCH_REACH : POINTER_REACH;
    const camera = viewport?.camera;
    return camera && positionAt(map, scene.marks, camera, [event.offsetX, event.offsetY], reach);
  }
  function point(event: PointerEvent): void {
    if (event.buttons !== 0) return;
    setPreviewsLow(
      event.offsetY < canvas.current!.clientHeight / 2 && event.offsetX < canvas.current!.clientWidth / 2,
    );
    onPoint(positionUnder(event));
  }
  function obey(event: KeyboardEvent): void {
    const action = (event.shiftKey && SHIFTED_KEYS[event.key]) || KEYS[event.key];
    if (!action || !viewport || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(viewport);
  }
  function save(): void {
    if (!viewport?.camera) return;
    pngOfMap(map, scene, viewport.camera).then(
      (png) => download(fileName, png),
      (error: unknown) => showFailure('The map could not be saved.', error),
    );
  }

  return (
    <div class="map-canvas" style={{ background: scene.palette.ground }}>
      <canvas
        ref={canvas}
        role="img"
        tabIndex={0}
        aria-label={`${description} Plus and minus zoom, 0 shows all, and Shift with an arrow pans.`}
        data-pointing={scene.marks.pointedAt !== undefined || undefined}
        onPointerMove={point}
        onPointerLeave={() => onPoint(undefined)}
        onPointerDown={(event) => (pressed.current = positionUnder(event))}
        onClick={() => pressed.current !== undefined && onChoose(pressed.current)}
        onKeyDown={obey}
      />
      <div class="map-tools">
        <IconButton icon="plus" name="Zoom the map in" onClick={() => viewport?.zoomBy(ZOOM_STEP)} />
        <IconButton icon="minus" name="Zoom the map out" onClick={() => viewport?.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="fit" name="Show the whole map" onClick={() => viewport?.fit()} />
        <IconButton icon="download" name="Save the map as PNG" onClick={save} />
      </div>
      {preview && (
        <div class={previewsLow ? 'map-preview low' : 'map-preview'} aria-hidden="true">
          {preview}
        </div>
      )}
      {children}
    </div>
  );
}
