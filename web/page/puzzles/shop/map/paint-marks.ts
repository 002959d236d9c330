import { type Camera, placeOf } from './camera.js';
import type { GraphLayout } from './layout.js';
import { landmarksOf, type Marks } from './marks.js';
import type { Palette } from './palette.js';

const LABEL_FONT = '600 12px Inter, system-ui, sans-serif';

export function paintMarks(
  context: CanvasRenderingContext2D,
  points: GraphLayout,
  marks: Marks,
  palette: Palette,
  camera: Camera,
): void {
  const at = (position: number): [number, number] => placeOf(points, camera, position);
  context.lineJoin = context.lineCap = 'round';

  /** Strokes with a rim in the background colour, so that the line shows over any colour. */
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

  for (const { position, name, labelShift } of landmarksOf(marks)) {
    ring(position, 4, palette.ink, name === 'Goal' ? palette.goal : palette.ground);
    label(position, name, labelShift);
  }
  if (marks.here !== undefined) ring(marks.here, 9, palette.here);
  if (marks.pointedAt !== undefined) ring(marks.pointedAt, 6, palette.ink);
}
