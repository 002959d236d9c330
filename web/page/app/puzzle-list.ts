// The user's list of puzzles, for the parts of the page that load on demand.
import type { DocumentInit } from '../session/actions/opening.js';
import { goToPlan, documentOfLevel } from '../session/actions/packs.js';
import type { OpenPack } from '../session/session.js';
import { PuzzleList } from '../storage/puzzle-list.js';
import { saveDocument } from '../storage/save.js';
import { browser } from './browser.js';
import { act, drawing } from './store.js';

export const puzzleList = new PuzzleList(browser.records);

/** Saves a document without showing it. Opening the result continues that same entry of the list. */
export function addToList(init: DocumentInit, name?: string): DocumentInit {
  const savedAs = saveDocument(browser.records, init, { savedAt: Date.now(), name });
  return { ...init, listed: true, savedAs };
}

/** A level of the pack on show, as the user left it. */
export function levelOf(pack: OpenPack): DocumentInit {
  return documentOfLevel(pack, drawing.peek(), puzzleList.level(pack));
}

/** Shows another level of the pack on show, as the user left it. */
export function showLevel(index: number): void {
  act(goToPlan, index, (pack) => puzzleList.level(pack));
}
