// Reads what saved-work.ts and saved-session.ts write. Every release must go on reading formats 1 and 2.
import { type Plan, readPlan, type Route } from '../../lib/index.js';
import { startSession, workOf, type Opening } from '../session/actions/opening.js';
import { drawingOf, drawingOfPlan, keyOf, type Drawing } from '../session/drawing.js';
import { pushesIn } from '../session/pushes.js';
import { drawingOfText } from '../session/read-text.js';
import type { Line, Pack, Session, Work } from '../session/session.js';
import type { OwnCards } from './saved-session.js';
import { FORMAT_VERSION, type Fields } from './saved-work.js';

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
  const { texts, index, reading } = value as Pack;
  demand(texts.every((text) => typeof text === 'string') && Number.isInteger(index) && index in texts);
  demand(reading === undefined || typeof reading === 'string');
  return { texts, index, reading };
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
  const route = withSteps<Route>(fields.route, drawing);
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
    route,
    colours: reviveColours(fields.colours),
    place: Number(fields.place ?? pushesIn((line ?? route)?.steps.slice(0, step) ?? [])),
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

interface SavedSession extends Pick<Session, 'lastId' | 'noSpoilers' | 'tool' | 'panel'> {
  version: number;
  moves: string;
  cards: OwnCards;
  work: Fields;
  /** Both are nearest first. */
  past: Fields[];
  future: Fields[];
}

/** Throws if the text is damaged or from a later release. */
export function decodeSession(stored: string): { session: Session; cards: OwnCards } {
  const { version, moves, cards, work, past, future, lastId, noSpoilers, tool, panel } = JSON.parse(
    stored,
  ) as SavedSession;
  const reviveWork = (fields: Fields): Work => workOf(revive(fields, version), Number(fields.id));
  const session = startSession(reviveWork(work), {
    past: past.toReversed().map(reviveWork),
    future: future.map(reviveWork),
    check: { text: moves },
    lastId,
    noSpoilers,
    tool,
    panel,
  });
  return { session, cards };
}
