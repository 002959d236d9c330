// A short cut for the usual grid. The search for one would take as long as solving a small puzzle.
import { MAX_MAP_SIDE, MAX_SHOP_SIDE } from '../../model/limits.js';
import type { Line } from '../clean.js';
import { characters } from '../span.js';
import { splitOneLine } from './one-line.js';
import type { Table } from './table.js';

const TIDY_ROW = /^[A-Z.#]{2,}$/;
const TIDY_RECORD = /^(?:\d+ )?[A-Z.ox]{36}(?: \d+)?$/;

/** A line of a database of Rush Hour. */
export function isLoneRecord(lines: Line[]): boolean {
  return lines.length === 1 && TIDY_RECORD.test(lines[0].text);
}

/** Nothing unless the lines are one record, or rows of capitals, floor and wall, of one length and with no gap. */
export function tidyTable(lines: Line[]): Table | undefined {
  if (isLoneRecord(lines)) return splitOneLine(lines[0], 'A');
  const width = lines.at(0)?.text.length ?? 0;
  const isTidy = ({ text, afterGap }: Line, index: number) =>
    text.length === width && TIDY_ROW.test(text) && (index === 0 || !afterGap);
  // Longer rows may each be a whole lot of Rush Hour.
  if (lines.length < 2 || lines.length > MAX_MAP_SIDE || width > MAX_SHOP_SIDE || !lines.every(isTidy))
    return undefined;
  return { rows: lines.map((line) => characters(line, width)), form: 'Grid', isFlat: false };
}
