// The shapes of what is stored. Plans are checked by the package.
import * as v from 'valibot';
import type { Plan } from '../../lib/index.js';
import type { Step } from '../session/puzzle.js';

const Natural = v.pipe(v.number(), v.integer(), v.minValue(0));
const Texts = v.array(v.string());
const Flag = v.optional(v.boolean());

/** In milliseconds since 1970, up to the last that a `Date` can hold. */
const Time = v.pipe(Natural, v.maxValue(8.64e15));

const STEPS: Record<Plan['kind'], v.GenericSchema<Step>> = {
  shop: v.object({ piece: v.string(), path: v.pipe(v.string(), v.regex(/^[UDLR]+$/)) }),
  delivery: v.object({
    action: v.picklist(['U', 'D', 'L', 'R', 'B']),
    minutes: Natural,
    row: Natural,
    column: Natural,
    loaded: v.boolean(),
  }),
  clocks: v.object({ key: v.pipe(Natural, v.minValue(1), v.maxValue(9)) }),
};

/** What was done with a plan of this kind. */
export function progressSchema(kind: Plan['kind']) {
  const steps = v.array(STEPS[kind]);
  const route = v.optional(v.object({ cost: Natural, steps, solution: v.string() }));
  const proof = v.object({
    kind: v.picklist(['exhausted', 'blockade', 'parity', 'unreachable']),
    pieces: v.optional(Texts),
    stuck: v.optional(v.string()),
  });
  return v.object({
    line: v.optional(v.object({ by: v.picklist(['hand', 'check', 'link']), steps })),
    route,
    place: v.optional(Natural),
    /** Format 2's place, in steps. */
    step: v.optional(Natural),
    findings: v.optional(
      v.object({
        best: route,
        lowerBound: Natural,
        impossible: v.optional(v.object({ proof, reason: v.string() })),
        provedBy: v.optional(v.picklist(['layers', 'bound'])),
        tookLong: Flag,
      }),
    ),
  });
}

/** A document in format 2 or 3. */
export const DocumentSchema = v.object({
  version: v.picklist([2, 3]),
  text: v.string(),
  plan: v.looseObject({ reading: v.optional(v.looseObject({ remarks: Texts, assumptions: Texts })) }),
  textFault: Flag,
  asksReading: Flag,
  choice: v.optional(v.string()),
  expected: v.optional(v.number()),
  expectedIn: v.optional(v.picklist(['pushes', 'slides', 'moves'])),
  origin: v.optional(v.picklist(['user', 'example', 'link']), 'user'),
  hidden: v.optional(v.picklist(['nothing', 'route', 'answer']), 'nothing'),
  mode: v.optional(v.picklist(['edit', 'play'])),
  colours: v.optional(v.record(v.string(), v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/)))),
  tracing: v.optional(
    v.object({
      key: v.string(),
      area: v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() }),
      doubts: Texts,
      doubtfulCells: v.array(v.object({ row: Natural, column: Natural })),
      shown: v.boolean(),
    }),
  ),
  /** Format 2 holds the texts, and format 3 the key of their record. */
  pack: v.optional(
    v.object({
      key: v.optional(v.string(), ''),
      texts: v.optional(Texts),
      index: Natural,
      reading: v.optional(v.string()),
    }),
  ),
});

export const Format1Schema = v.object({ text: v.string(), draft: v.optional(v.unknown()), example: Flag });

/** What the list shows of a record besides its document. Format 1's drawings have no date. */
export const MetadataSchema = v.object({ name: v.optional(v.string()), savedAt: v.optional(Time, 0) });

export const PackSchema = v.object({ version: v.literal(3), name: v.optional(v.string()), texts: Texts });

const Fields = v.record(v.string(), v.unknown());

export const BackupSchema = v.object({
  plans: v.array(Fields),
  packs: v.optional(v.record(v.string(), PackSchema), {}),
});

/** Format 2 calls a listed document `unsaved`. */
const SessionDocument = v.looseObject({ id: Natural, listed: Flag, unsaved: Flag });

export const SessionSchema = v.object({
  /** Only format 2 has the version here, rather than in each document. */
  version: v.optional(v.number()),
  work: SessionDocument,
  /** Both are nearest first. */
  past: v.array(SessionDocument),
  future: v.array(SessionDocument),
  keys: v.optional(v.record(v.string(), v.string()), {}),
  lastId: Natural,
  moves: v.string(),
  tool: v.optional(v.string()),
  panel: v.optional(v.string()),
});
