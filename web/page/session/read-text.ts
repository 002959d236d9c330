// Whatever imports this loads on demand, since the reader of plan text is a third of the page's code.
import type { PlanError } from '../../lib/index.js';
import { readDraft, readInFull } from '../../lib/internal.js';
import { asPlanError, drawingOf, hasRoomToMove, type Drawing } from './drawing.js';

export { readDraft };

/**
 * Whether the only fault is a piece or goal that has not been drawn yet. `bad-tiles` with cells means a wrong number
 * instead.
 */
const isOmission = ({ code, cells }: PlanError): boolean =>
  code === 'no-sofa' || code === 'empty-goal' || (code === 'bad-tiles' && !cells);

/**
 * If a text only lacks something, or has the same fault as the diagram had before, it is drawn so that the user can
 * finish it.
 */
function unfinished(text: string, error: PlanError, before: Drawing): Drawing | undefined {
  const asBefore = before.fault?.in === 'diagram' && before.fault.error.code === error.code;
  if (!isOmission(error) && !asBefore) return undefined;
  try {
    const draft = readDraft(text);
    return hasRoomToMove(draft) ? drawingOf(text, draft) : undefined;
  } catch (thrown) {
    asPlanError(thrown);
    return undefined;
  }
}

/**
 * Shows the reading that was chosen, if the text has it, and else its default. An ambiguous text has no default, and
 * waits for a choice. If the text cannot be read, the diagram stays as it was `before`.
 */
export function drawingOfText(text: string, before: Drawing, choice?: string): Drawing {
  try {
    const { plans, ambiguity, notes } = readInFull(text);
    const readings = plans.length > 1 ? plans : undefined;
    const chosen = plans.find(({ reading }) => reading?.name === choice);
    if (!chosen && readings && ambiguity)
      return { text, plan: plans[0], readings, fault: { error: ambiguity, in: 'choice' } };
    return { ...drawingOf(text, chosen ?? plans[0]), choice, readings, notes };
  } catch (thrown) {
    const error = asPlanError(thrown);
    return {
      ...(unfinished(text, error, before) ?? { text, plan: before.plan, fault: { error, in: 'text' } }),
      choice,
    };
  }
}
