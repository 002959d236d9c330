// Tests that tell words, sizes and coordinates from the rows of a grid, in any language.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { Span } from '../source/span.js';

/** Dots and hashes in places where no sentence has them. */
export const FLOOR_IN_ROW = /^[._]|[._]{2}|[._][A-Za-z]|[A-Z]{2}[._]|##[^# ]|[^# ]##/;
export const FLOOR_CELL = /^(?:[._-]*|0+)$/;
/** A side, or a height and a width, perhaps with the number of pieces. */
export const SIZE = /^\d{1,4}(?:(?:[\s,;]+| ?(?:[xX×*]|by) ?)\d{1,4}(?:[\s,;]+\d{1,3})?)?$/;

const GOAL_WORD = anyOf(
  String.raw`goal target final finish solved solution desired result \bend(?![a-z]) ^\W*to\W*(?:\d|$) ziel doel objetivo objectif obiettivo \bmeta\b`,
  'mål hedef tujuan akhir цел конеч 目标 目標 最终 最終 ゴール 목표',
);
const START_WORD = anyOf(
  String.raw`start initial begin current given scrambled shuffled ^\W*from\W*$ anfang inici inizia départ awal`,
  'начал исход 初始 初期 起始 开始 スタート 시작',
);

function anyOf(...lists: string[]): RegExp {
  return new RegExp(lists.join(' ').replaceAll(' ', '|'), 'i');
}

export function wordsOf({ text }: Span): string[] {
  return text.split(/[\s,;|"]+/, MAX_MAP_SIDE).filter((word) => word !== '');
}

/** A run of o and x is not a word, because these are the floor and the wall of Rush Hour. */
export function hasWord(text: string): boolean {
  const words = text.slice(0, 1000).match(/\p{L}\p{Ll}{2,}/gu) ?? [];
  return words.some((word) => /[^ox]/.test(word.slice(1)) && new Set(word.toLowerCase()).size > 2);
}

export function isProse({ text }: Span): boolean {
  return hasWord(text) && !FLOOR_IN_ROW.test(text) && !/[[{]|\(\W*\d\W+\d/.test(text);
}

/** Returns whether a heading calls its grid the start or the goal. */
export function roleOf(heading: string): 'start' | 'goal' | undefined {
  const [isStart, isGoal] = [START_WORD.test(heading), GOAL_WORD.test(heading)];
  return isStart === isGoal ? undefined : isStart ? 'start' : 'goal';
}

/** Whether the text has the numbers of a whole tile puzzle: eight or more small ones, each once. */
export function listsTiles(text: string): boolean {
  const numbers = (/\d{9}/.exec(text)?.[0].split('') ?? text.match(/\d+/g) ?? []).map(Number);
  const small = new Set(numbers.filter((number) => number <= numbers.length));
  return numbers.length >= 8 && small.size === numbers.length;
}

export function isNumber({ text }: Span): boolean {
  return /^\s*\d\d?\s*$/.test(text);
}

/** Whether the lines are nine dials, or nine or more tiles, with one number on each line. */
export function isColumnOfNumbers(lines: Span[]): boolean {
  if (lines.length < 9 || !lines.every(isNumber)) return false;
  return lines.length === 9 || new Set(lines.map(({ text }) => Number(text))).size >= lines.length - 2;
}

const NUMBERED = /^(\D{0,12}?)(\d{1,2})$/;

/** Whether the texts count up from 0, 1 or A, or down to them, perhaps after a prefix, as in "c1 c2 c3". */
export function areCoordinates(texts: string[]): boolean {
  if (texts.length < 2) return false;
  const prefix = NUMBERED.exec(texts[0])?.[1];
  const values = texts.map((text) => {
    if (prefix === undefined) return /^[a-z]$/i.test(text) ? parseInt(text, 36) - 9 : NaN;
    const match = NUMBERED.exec(text);
    return match?.[1] === prefix ? Number(match[2]) : NaN;
  });
  const counts = (list: number[]) => list[0] <= 1 && list.every((value, index) => value === list[0] + index);
  return counts(values) || counts(values.toReversed());
}
