import { isLabel } from '../../model/shop/labels.js';
import type { Span } from '../source/span.js';

// Beside long labels, people widen floor and walls to keep the columns straight.
const FLOOR = /^(?:\.{0,3}|_{1,3}|-{1,3})$/;
const WALL = /^#{1,3}$/;
const GATE = /^={1,3}$/;

/** Whether the cell is a dot or one capital. Nearly all cells are, and this test is quicker than the patterns. */
export function isTidy(text: string): boolean {
  return text === '.' || (text.length === 1 && text >= 'A' && text <= 'Z');
}

export function hasSofa(rows: Span[][]): boolean {
  return rows.some((row) => row.some(({ text }) => text === 'A' || text === 'a'));
}

/** A cell in its tidy spelling: `.`, `#`, `=` or a label in upper case. */
export function tidyCell(text: string): string | undefined {
  if (isTidy(text)) return text;
  if (FLOOR.test(text)) return '.';
  if (isLabel(text)) return text.toUpperCase();
  if (WALL.test(text)) return '#';
  return GATE.test(text) ? '=' : undefined;
}
