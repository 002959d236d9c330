// A work as it is stored, wherever that is. Every release must go on reading formats 1 and 2.
import { type Plan, readPlan, type Route } from '../../lib/index.js';
import type { Opening } from '../session/actions/opening.js';
import { drawingOf, drawingOfPlan, drawingOfText, keyOf, type Drawing } from '../session/drawing.js';
import type { Line, Pack, Work } from '../session/session.js';

export const FORMAT_VERSION = 2;

export type Fields = Record<string, unknown>;

/** Some 800 lines of Rush Hour. A longer pack is a file of the user's, and too much to write after every move. */
const PACK_CHARACTERS = 30_000;

function isSmall({ texts }: Pack): boolean {
  return texts.reduce((sum, text) => sum + text.length, 0) <= PACK_CHARACTERS;
}

/** What a card or a saved plan holds. With the plan beside its text, no later reader can make another puzzle of it. */
export function contentsOf({ drawing, origin, hidden, pack, line, colours }: Opening): Fields {
  const { text, plan, expected, fault } = drawing;
  return {
    text,
    plan,
    textFault: fault?.in === 'text' || undefined,
    expected,
    origin,
    hidden,
    pack: pack && isSmall(pack) ? pack : undefined,
    line,
    colours,
  };
}

/** With the user's place in it, for a tab to go on from. */
export function placeOf(work: Work): Fields {
  const { id, unsaved, mode, step, line, route } = work;
  const watched = !line && step > 0 && route;
  return {
    ...contentsOf(work),
    asksReading: work.drawing.readings && true,
    id,
    unsaved,
    mode,
    step,
    route: watched ? { cost: route.cost, steps: route.steps, solution: route.solution } : undefined,
  };
}

function demand(condition: boolean): asserts condition {
  if (!condition) throw new Error('The stored value is damaged.');
}

function oneOf<const T>(value: unknown, choices: readonly T[]): T {
  demand(value === undefined || choices.includes(value as T));
  return (value ?? choices[0]) as T;
}

const STEP_SHAPES: Record<Plan['kind'], (step: Fields) => boolean> = {
  shop: ({ piece, path }) => typeof piece === 'string' && typeof path === 'string' && /^[UDLR]+$/.test(path),
  delivery: ({ action, row, column, minutes }) =>
    /^[UDLRB]$/.test(String(action)) && [row, column, minutes].every(Number.isInteger),
  clocks: ({ key }) => typeof key === 'number' && /^[1-9]$/.test(String(key)),
};

function withSteps<T extends Line | Route>(value: unknown, { plan, fault }: Drawing): T | undefined {
  if (value === undefined || fault) return undefined;
  demand((value as { steps: Fields[] }).steps.every(STEP_SHAPES[plan.kind]));
  return value as T;
}

function revivePack(value: unknown): Pack | undefined {
  if (value === undefined) return undefined;
  const { texts, index } = value as Pack;
  demand(texts.every((text) => typeof text === 'string') && Number.isInteger(index) && index in texts);
  return { texts, index };
}

function reviveDrawing({ text, plan, textFault, expected, asksReading }: Fields): Drawing {
  demand(typeof text === 'string' && (expected === undefined || typeof expected === 'number'));
  const { reading } = plan as Plan;
  demand(!reading || (Array.isArray(reading.remarks) && Array.isArray(reading.assumptions)));
  const drawn = drawingOf(text, plan as Plan, expected);
  if (textFault) return drawingOfText(text, drawn);
  const asked = asksReading ? drawingOfText(text, drawn, reading?.name) : undefined;
  return asked && keyOf(asked) === keyOf(drawn) ? asked : drawn;
}

function reviveColours(value: unknown): Work['colours'] {
  if (value === undefined) return undefined;
  demand(
    Object.values(value as Fields).every(
      (colour) => typeof colour === 'string' && /^#[\da-f]{6}$/.test(colour),
    ),
  );
  return value as Work['colours'];
}

function reviveFormat2(fields: Fields): Opening {
  const drawing = reviveDrawing(fields);
  const line = withSteps<Line>(fields.line, drawing);
  const mode = fields.mode ?? (line || fields.hidden === 'answer' ? 'play' : undefined);
  const step = fields.step ?? line?.steps.length ?? 0;
  demand(typeof step === 'number' && Number.isInteger(step) && step >= 0);
  return {
    drawing,
    pack: revivePack(fields.pack),
    origin: oneOf(fields.origin, ['user', 'example', 'link']),
    unsaved: fields.unsaved === true,
    hidden: oneOf(fields.hidden, ['nothing', 'route', 'answer']),
    ...(mode !== undefined && { mode: oneOf(mode, ['edit', 'play']) }),
    line: line && { by: oneOf(line.by, ['hand', 'check', 'link']), steps: line.steps },
    route: withSteps<Route>(fields.route, drawing),
    colours: reviveColours(fields.colours),
    step,
  };
}

/** The text alone, or with the picture as `draft` where the text is unfinished or has a fault. */
function reviveFormat1({ text, draft, example }: Fields): Opening {
  demand(typeof text === 'string');
  const origin = example ? 'example' : 'user';
  if (draft === undefined) return { drawing: drawingOf(text, readPlan(text)), origin };
  const drawn = drawingOfPlan(draft as Plan);
  // Format 1 named the puzzle less often.
  const isOfDraft = [drawn.text, drawn.text.replace(/^puzzle: shop\n/m, '')].includes(text);
  return { drawing: isOfDraft ? drawingOf(text, drawn.plan) : drawingOfText(text, drawn), origin };
}

/** Throws if the value is damaged or from a later release. */
export function revive(fields: Fields, version = fields.version): Opening {
  demand(version === 1 || version === FORMAT_VERSION);
  return version === 1 ? reviveFormat1(fields) : reviveFormat2(fields);
}

/** Throws unless it is a time in milliseconds since 1970. */
export function timeOf(value: unknown): number {
  demand(typeof value === 'number' && !Number.isNaN(new Date(value).getTime()));
  return value;
}
