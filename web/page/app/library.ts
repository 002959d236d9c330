// The user's list of puzzles, for the parts of the page that load on demand.
import type { NewWork } from '../session/actions/opening.js';
import { goToPlan } from '../session/actions/packs.js';
import { PuzzleList } from '../storage/puzzle-list.js';
import { saveWork } from '../storage/save.js';
import { browser } from './browser.js';
import { act } from './store.js';

export const puzzleList = new PuzzleList(browser.records);

/** Saves a work without showing it. What it returns opens as that same entry of the list. */
export function addToList(opening: NewWork, name?: string): NewWork {
  const savedAs = saveWork(browser.records, opening, { savedAt: Date.now(), name });
  return { ...opening, listed: true, savedAs };
}

/** Shows another level of the pack on show, as the user left it. */
export function showLevel(index: number): void {
  act(goToPlan, index, (pack) => puzzleList.level(pack));
}
