import { type Plan, readPlan } from '../../lib/index.js';
import { drawingOfPlan, drawingOfText, type Drawing } from './drawing.js';

/** Format 1. Later releases must go on reading it. */
export interface SavedDrawing {
  text: string;
  /** The picture, where the text alone does not give it: an unfinished drawing, or text with a fault. */
  draft?: Plan;
  example?: true;
}

export const FORMAT_VERSION = 1;

export function saveDrawing({ text, plan, fault, origin }: Drawing): SavedDrawing {
  return {
    text,
    draft: fault && { ...plan, reading: undefined },
    example: origin === 'example' || undefined,
  };
}

/** Throws if the value is not a saved drawing. */
export function reviveDrawing(value: unknown): Drawing {
  const { text, draft, example } = value as Partial<SavedDrawing>;
  if (typeof text !== 'string') throw new Error('The drawing has no text.');
  const origin = example ? 'example' : 'own';
  if (draft === undefined) return { text, plan: readPlan(text), origin };

  const drawn = drawingOfPlan(draft, origin);
  return drawn.text === text ? drawn : drawingOfText(text, origin, drawn.plan);
}

/** Throws unless the text is a JSON object of the known format. */
export function parseVersioned(stored: string): Record<string, unknown> {
  const value = JSON.parse(stored) as Record<string, unknown>;
  if (value.version !== FORMAT_VERSION) throw new Error('The format is not known.');
  return value;
}
