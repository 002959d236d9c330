// Signs of words and of rows, in any language.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { Span } from '../span.js';

/** Dots and hashes where no sentence has them. */
export const FLOOR_IN_ROW = /^[._]|[._]{2}|[._][A-Za-z]|[A-Z]{2}[._]|##[^# ]|[^# ]##/;
export const FLOOR_CELL = /^(?:[._-]*|0+)$/;
export const SIZE = /^\d{1,4}(?:(?:[\s,;]+| ?(?:[xX×*]|by) ?)\d{1,4})?$/;

export function wordsOf({ text }: Span): string[] {
  return text.split(/[\s,;|"]+/, MAX_MAP_SIDE).filter((word) => word !== '');
}

/** A lower-case o or x is no sign of one: they are the floor and wall of Rush Hour. */
export function hasWord(text: string): boolean {
  const words = text.replaceAll('\\n', ' ').match(/\p{L}\p{Ll}{2,}/gu) ?? [];
  return words.some((word) => /[^ox]/.test(word.slice(1)) && new Set(word.toLowerCase()).size > 2);
}
