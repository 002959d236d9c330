// Whatever imports this loads on demand, since the reader of plan text is a third of the page's code.
import { type PlanError, readings } from '../../lib/index.js';
import { readDraft } from '../../lib/internal.js';
import { asPlanError, drawingOf, hasRoomToMove, type Drawing } from './drawing.js';

/** A text that lacks only its sofa, or only what the picture lacked before, is drawn ready to finish. */
function unfinished(text: string, { code }: PlanError, before: Drawing): Drawing | undefined {
  const asBefore = before.fault?.in === 'picture' && before.fault.error.code === code;
  if (code !== 'no-sofa' && !asBefore) return undefined;
  try {
    const draft = readDraft(text);
    return hasRoomToMove(draft) ? drawingOf(text, draft) : undefined;
  } catch (error) {
    asPlanError(error);
    return undefined;
  }
}

/**
 * Shows the text's likeliest reading, or the one of this name if it has it.
 * If the text cannot be read, the picture stays as it was `before`.
 */
export function drawingOfText(text: string, before: Drawing, name?: string): Drawing {
  try {
    const plans = readings(text);
    const plan = plans.find(({ reading }) => reading?.name === name) ?? plans[0];
    return { ...drawingOf(text, plan), ...(plans.length > 1 && { readings: plans }) };
  } catch (thrown) {
    const error = asPlanError(thrown);
    return unfinished(text, error, before) ?? { text, plan: before.plan, fault: { error, in: 'text' } };
  }
}
