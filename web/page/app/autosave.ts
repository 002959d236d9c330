import { effect } from '@preact/signals';
import { drawing, edits } from './drawing.js';
import { FORMAT_VERSION, parseVersioned, reviveDrawing, saveDrawing } from './saved-drawing.js';
import { hidden } from './spoilers.js';
import { Slot } from './storage.js';

const slot = new Slot(
  'drawing',
  (stored) => {
    const value = parseVersioned(stored);
    return { drawing: reviveDrawing(value), routeHidden: value.routeHidden === true };
  },
  'Your saved drawing could not be read, so this is an example. The saved data has been kept.',
);

export function restoreDrawing(): void {
  const saved = slot.read();
  if (!saved) return;
  edits.reset(saved.drawing);
  if (saved.routeHidden) hidden.value = 'route';
}

/** Saves changes only, so that merely opening the page overwrites nothing. */
export function startAutosave(): void {
  let started = false;
  effect(() => {
    const current = drawing.value;
    const routeHidden = hidden.value !== 'nothing' || undefined;
    if (started && current.origin !== 'link') {
      slot.write(JSON.stringify({ version: FORMAT_VERSION, ...saveDrawing(current), routeHidden }));
    }
    started = true;
  });
}
