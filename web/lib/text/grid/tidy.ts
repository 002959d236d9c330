// A short cut for the usual grid. The search for one would take as long as solving a small puzzle.
import { MAX_MAP_SIDE, MAX_SHOP_SIDE } from '../../model/limits.js';
import type { Line } from '../clean.js';
import { characters } from '../span.js';
import type { Table } from './table.js';

const TIDY_ROW = /^[A-Z.#]{2,}$/;

/** Nothing unless the lines are rows of capitals, floor and wall, of one length and with no gap between them. */
export function tidyTable(lines: Line[]): Table | undefined {
  const width = lines.at(0)?.text.length ?? 0;
  const isTidy = ({ text, afterGap }: Line, index: number) =>
    text.length === width && TIDY_ROW.test(text) && (index === 0 || !afterGap);
  // Longer rows may each be a whole lot of Rush Hour.
  if (lines.length < 2 || lines.length > MAX_MAP_SIDE || width > MAX_SHOP_SIDE || !lines.every(isTidy))
    return undefined;
  return { rows: lines.map((line) => characters(line, width)), form: 'Grid', isFlat: false };
}
