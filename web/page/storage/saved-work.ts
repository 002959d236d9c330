// A work as it is stored, wherever that is. revive.ts reads it back.
import type { Opening } from '../session/actions/opening.js';
import type { Pack, Work } from '../session/session.js';

export const FORMAT_VERSION = 2;

export type Fields = Record<string, unknown>;

/** Some 800 lines of Rush Hour. A longer pack is a file of the user's, and too much to write after every move. */
const PACK_CHARACTERS = 30_000;

export function canBeKept({ texts }: Pack): boolean {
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
    pack: pack && canBeKept(pack) ? pack : undefined,
    line,
    colours,
  };
}

/** With the user's place in it, for a tab to go on from. */
export function placeOf(work: Work): Fields {
  const { id, unsaved, mode, place, line, route } = work;
  const watched = !line && place > 0 && route;
  return {
    ...contentsOf(work),
    asksReading: work.drawing.readings && true,
    id,
    unsaved,
    mode,
    place,
    route: watched ? { cost: route.cost, steps: route.steps, solution: route.solution } : undefined,
  };
}
