// Reads what save.ts and saved-session.ts write. Every release must go on reading formats 1, 2 and 3.
import { type InferOutput, parse } from 'valibot';
import { type Plan, readings, readPlan, writePlan } from '../../lib/index.js';
import { startSession, documentOf, type DocumentInit } from '../session/actions/opening.js';
import { asPlanError, drawingOf, drawingOfPlan, showsItsText, type Drawing } from '../session/drawing.js';
import { pushesIn } from '../session/pushes.js';
import { drawingOfText } from '../session/read-text.js';
import type { Session, PuzzleDocument } from '../session/session.js';
import type { Fields } from './save.js';
import type { RecordKeys } from './saved-session.js';
import { Format1Schema, progressSchema, SessionSchema, DocumentSchema } from './schema.js';

/** Finds a pack's texts by the key of their record. */
type PackTexts = (key: string) => readonly string[] | undefined;

function deserializeDrawing(stored: InferOutput<typeof DocumentSchema>): Drawing {
  const { version, text, textFault, expected, asksReading } = stored;
  const drawn = drawingOf(text, stored.plan as unknown as Plan, expected);
  const name = drawn.plan.reading?.name;
  // Format 2 had other default readings, so the reading that it stored is treated as the user's choice.
  const choice = version === 2 ? name : stored.choice;
  if (textFault) return drawingOfText(text, drawn, choice);
  const asked = asksReading ? drawingOfText(text, drawn, name) : undefined;
  // Format 2 stored no game, so the game is ignored when the two plans are compared.
  const rulesOf = ({ plan: own }: Drawing) =>
    writePlan(own.kind === 'shop' ? { ...own, game: undefined } : own);
  return { ...(asked && showsItsText(asked) && rulesOf(asked) === rulesOf(drawn) ? asked : drawn), choice };
}

/** Format 1 knew no games: a grid of letters was a shop, and tiles ended with the blank last. */
function readFormat1Text(text: string): Plan {
  let plans: Plan[] = [];
  try {
    plans = readings(text);
  } catch (error) {
    // Some texts that were shops are now refused, because they look like a game with a mistake in it.
    asPlanError(error);
  }
  const [first] = plans;
  if (first?.kind === 'shop' && first.game === 'tiles') return readPlan(text, { as: 'tiles' });
  const isShop = !first || plans.some(({ reading }) => reading?.name.startsWith('shop'));
  return isShop ? readPlan(text, { as: 'shop' }) : first;
}

/** Format 1 holds the text alone. If that is unfinished or has a fault, it also holds the diagram as `draft`. */
function deserializeFormat1(fields: Fields): DocumentInit {
  const { text, draft, example } = parse(Format1Schema, fields);
  const origin = example ? 'example' : 'user';
  if (draft === undefined) {
    const plan = readFormat1Text(text);
    return { drawing: { ...drawingOf(text, plan), choice: plan.reading?.name }, origin };
  }
  const drawn = drawingOfPlan(draft as Plan);
  // Format 1 often left out the `puzzle:` line.
  const isOfDraft = [drawn.text, drawn.text.replace(/^puzzle: shop\n/m, '')].includes(text);
  return { drawing: isOfDraft ? drawingOf(text, drawn.plan) : drawingOfText(text, drawn), origin };
}

/** Throws if the value is damaged or from a later release. A level whose pack is gone opens alone. */
export function deserializeDocument(fields: Fields, textsOf: PackTexts): DocumentInit {
  if (fields.version === 1) return deserializeFormat1(fields);
  const stored = parse(DocumentSchema, fields);
  const { expectedIn, origin, hidden, colours, tracing, pack } = stored;
  const drawing = deserializeDrawing(stored);
  const { line, place, step, ...progress } = parse(
    progressSchema(drawing.plan.kind),
    drawing.fault ? {} : fields,
  );
  const pushesDone = place ?? pushesIn((line ?? progress.route)?.steps.slice(0, step) ?? []);
  const mode = stored.mode ?? (line || hidden === 'answer' ? 'play' : undefined);
  const texts = pack && (pack.texts ?? textsOf(pack.key));
  return {
    // The steps have the shape of this plan's kind, which the types of the unions cannot say.
    ...({ ...progress, variation: line } as Partial<PuzzleDocument>),
    ...{ drawing, expectedIn, origin, hidden, colours, tracing, pushesDone },
    ...(mode && { mode }),
    ...(pack &&
      texts &&
      pack.index in texts && { pack: { texts, index: pack.index, reading: pack.reading } }),
  };
}

/** Throws if the text is damaged or from a later release. */
export function deserializeSession(
  stored: string,
  textsOf: PackTexts,
): { session: Session; keys: RecordKeys } {
  const { version, work: doc, past, future, keys, moves, ...rest } = parse(SessionSchema, JSON.parse(stored));
  const deserializeOne = (fields: typeof doc): PuzzleDocument =>
    documentOf(
      {
        ...deserializeDocument({ version, ...fields }, textsOf),
        listed: fields.listed ?? fields.unsaved ?? false,
      },
      fields.id,
    );
  const session = startSession(deserializeOne(doc), {
    ...rest,
    past: past.toReversed().map(deserializeOne),
    future: future.map(deserializeOne),
    check: { text: moves },
  });
  return { session, keys };
}
