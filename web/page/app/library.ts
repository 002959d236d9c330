import type { Opening } from '../session/actions/opening.js';
import { keepCard } from '../storage/cards.js';
import { local } from './browser.js';

/** Saves a work without showing it. What it returns opens as that same entry of the list. */
export function addToList(opening: Opening): Opening {
  keepCard(local, opening, Date.now());
  return opening;
}
