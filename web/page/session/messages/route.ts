// What the Route panel lists and says.
import type { Plan } from '../../../lib/index.js';
import type { Puzzle, Step } from '../puzzle.js';
import type { Variation, Session } from '../session.js';
import { hiddenIn, shorterRoute, shownVariation } from '../shown.js';
import { areSameSteps } from '../pushes.js';
import { counted } from '../words.js';

const WHOSE: Record<Variation['by'], string> = {
  hand: 'These are your moves.',
  check: 'These are the moves that you checked.',
  link: 'These are the link’s moves.',
};

/** Steps `first` to `last`, counted from 1. */
export interface Row {
  first: number;
  last: number;
  step: Step;
}

/** A checked list keeps its own numbering, because its grade refers to those numbers. */
export function rowsOf(puzzle: Puzzle, plan: Plan, steps: readonly Step[], by?: Variation['by']): Row[] {
  const rows: Row[] = [];
  for (const [index, step] of steps.entries()) {
    const row = rows.at(-1);
    const both = row && by !== 'check' && puzzle.asOneRow?.(row.step, step, plan);
    if (both) rows[rows.length - 1] = { first: row.first, last: index + 1, step: both };
    else rows.push({ first: index + 1, last: index + 1, step });
  }
  return rows;
}

export function numberOf({ first, last }: Row): string {
  return first === last ? String(first) : `${first}–${last}`;
}

/** The rows' wording without their numbers and "Start", as it is when copied from the list. */
export function withoutRowNumbers(text: string): string {
  return text.replace(
    /^[ \t]*(?:0[ \t]+)?Start[ \t]*$|^[ \t]*\d+(?:–\d+)?[ \t]+(?=\p{Lu}[\p{L}\d]*[ \t])/gmu,
    '',
  );
}

/** The button that returns to the solver's route or switches to a shorter one, when the list shows something else. */
export function offerIn(session: Session, puzzle: Puzzle): { text: string; action: string } | undefined {
  const { route, drawing } = session.doc;
  const { plan } = drawing;
  const shorter = shorterRoute(session);
  if (shorter)
    return { text: `Now ${counted(shorter.cost, puzzle.unit(plan))}.`, action: 'Show the shorter route' };
  const variation = shownVariation(session);
  if (!variation || !route || hiddenIn(session) === 'answer') return undefined;
  const [own, solvers] = [variation, route].map(({ steps }) =>
    rowsOf(puzzle, plan, steps).map(({ step }) => step),
  );
  if (areSameSteps(own, solvers)) return undefined;
  return { text: WHOSE[variation.by], action: 'Show the solver’s route' };
}
