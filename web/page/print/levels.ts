// What goes on a worksheet.
import { textInput } from '../app/load-text-input.js';
import { session } from '../app/store.js';
import type { Drawing } from '../session/drawing.js';
import type { Findings } from '../session/findings.js';

/** Twenty pages of boards. A pack may have a million levels. */
export const MOST_LEVELS = 120;

export interface PrintedLevel {
  /** Its place in its pack, from 1. */
  number?: number;
  drawing: Drawing;
  findings?: Findings;
}

/** Levels of a pack, counted from 1. */
export type Range = [first: number, last: number];

/** The whole pack on show or, if it is too long, the levels from the one on show. */
export function usualRange(): Range {
  const { index = 0, texts: { length } = [''] } = session.peek().doc.pack ?? {};
  return length <= MOST_LEVELS ? [1, length] : [index + 1, Math.min(index + MOST_LEVELS, length)];
}

/** With the user's edits. Without a pack, it is the plan on show. */
export function levelsIn([first, last]: Range): PrintedLevel[] {
  const { doc } = session.peek();
  // If a pack is open, the text reader has already been loaded.
  const [{ pack }, reader] = [doc, textInput.peek()];
  if (!pack || !reader) return [{ drawing: doc.drawing, findings: doc.findings }];
  return Array.from({ length: last - first + 1 }, (_, offset) => {
    const index = first - 1 + offset;
    const { drawing, findings } = index === pack.index ? doc : reader.levelOf({ ...pack, index });
    return { number: index + 1, drawing, findings };
  });
}
