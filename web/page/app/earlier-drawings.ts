import type { Drawing } from './drawing.js';
import { FORMAT_VERSION, parseVersioned, reviveDrawing, saveDrawing } from './saved-drawing.js';
import { Slot } from './storage.js';

const MOST_KEPT = 12;

const slot = new Slot(
  'earlier-drawings',
  (stored) => (parseVersioned(stored).drawings as unknown[]).map(reviveDrawing),
  'Your earlier drawings could not be read. The saved data has been kept.',
);

/** The user's own drawings that a link, an example or a paste took the place of, newest first. */
export function earlierDrawings(): Drawing[] {
  return slot.read() ?? [];
}

export function setAside(drawing: Drawing): void {
  const others = earlierDrawings().filter(({ text }) => text !== drawing.text);
  const drawings = [drawing, ...others].slice(0, MOST_KEPT).map(saveDrawing);
  slot.write(JSON.stringify({ version: FORMAT_VERSION, drawings }));
}
