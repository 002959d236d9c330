import { type Camera, placeOf } from './camera.js';
import type { Points } from './layout.js';
import type { Palette } from './palette.js';

/** What is drawn over the graph. In the two lines, -1 is a position that is off the map. */
export interface Marks {
  /** The solver's. */
  route: readonly number[];
  /** The user's own steps. */
  trail: readonly number[];
  here?: number;
  pointedAt?: number;
}

const LABEL_FONT = '600 12px Inter, system-ui, sans-serif';

export function paintMarks(
  context: CanvasRenderingContext2D,
  points: Points,
  marks: Marks,
  palette: Palette,
  camera: Camera,
): void {
  const at = (position: number): [number, number] => placeOf(points, camera, position);
  context.lineJoin = context.lineCap = 'round';

  /** With a rim of the ground, so that it shows over any colour. */
  function strokeRimmed(colour: string, width: number): void {
    for (const [style, extra] of [[palette.ground, 2.5] as const, [colour, 0] as const]) {
      context.strokeStyle = style;
      context.lineWidth = width + extra;
      context.stroke();
    }
  }
  function line(positions: readonly number[], colour: string): void {
    context.beginPath();
    positions.forEach((position, index) => {
      if (position >= 0) context[positions[index - 1] >= 0 ? 'lineTo' : 'moveTo'](...at(position));
    });
    strokeRimmed(colour, 1.75);
  }
  function ring(position: number, radius: number, colour: string, fill?: string): void {
    context.beginPath();
    context.arc(...at(position), radius, 0, 2 * Math.PI);
    strokeRimmed(colour, 2.25);
    context.fillStyle = fill ?? 'transparent';
    context.fill();
  }
  function label(position: number, text: string, shift: number): void {
    const [x, y] = at(position);
    context.font = LABEL_FONT;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.strokeStyle = palette.ground;
    context.lineWidth = 4;
    context.strokeText(text, x, y + shift);
    context.fillStyle = palette.ink;
    context.fillText(text, x, y + shift);
  }

  line(marks.route, palette.ink);
  context.setLineDash([5, 5]);
  line(marks.trail, palette.here);
  context.setLineDash([]);

  const end = marks.route.length > 1 ? marks.route[marks.route.length - 1] : -1;
  if (end >= 0) {
    ring(end, 4, palette.ink, palette.goal);
    label(end, 'Goal', 20);
  }
  ring(0, 4, palette.ink, palette.ground);
  label(0, 'Start', -20);
  if (marks.here !== undefined) ring(marks.here, 9, palette.here);
  if (marks.pointedAt !== undefined) ring(marks.pointedAt, 6, palette.ink);
}
