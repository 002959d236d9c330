// Finds a start and a goal that are drawn with no keyword between them.
import { type Line, partOfLine } from '../clean.js';
import type { Span } from '../span.js';
import type { Table } from './table.js';

export interface Halves {
  start: Line[];
  goal: Line[];
  /** The lines between them. */
  notes: Line[];
  /** Whether anything but their pieces says that they are two. */
  areApart: boolean;
}

const BETWEEN = /\s*(?:[-=]+>|[→⇒➡])\s*|(?<=\S)\s{3,}(?=\S)/g;
const LONGEST_PAIR = 500;

/** The ways to cut the lines into two grids of one height: one above the other, or side by side. */
export function halvesOf(lines: Line[]): Halves[] {
  const stacked = [0, 1, 2].flatMap((between) => {
    const height = (lines.length - between) / 2;
    if (!Number.isInteger(height) || height < 1) return [];
    const notes = lines.slice(height, height + between);
    if (
      notes.some(
        ({ text }) => !/\p{L}\p{Ll}|[^\P{L}A-Za-z]|[:>→↓]|^\s*(?:[A-Z]{4,}|[-=]{3,})\s*$/u.test(text),
      )
    )
      return [];
    const [start, goal] = [lines.slice(0, height), lines.slice(-height)];
    const isOnlyGap = goal[0].afterGap && !start.at(1)?.afterGap && height > 1;
    return [{ start, goal, notes, areApart: between > 0 || isOnlyGap }];
  });
  return [...stacked, ...sideBySide(lines)];
}

function sideBySide(lines: Line[]): Halves[] {
  const halves: Halves = { start: [], goal: [], notes: [], areApart: false };
  for (const line of lines) {
    if (line.text.length > LONGEST_PAIR) return [];
    const gaps = [...line.text.matchAll(BETWEEN)];
    const gap =
      gaps.sort((first, second) => second[0].length - first[0].length).at(0) ??
      /(?<=^\s*\d{4,}) (?=\d{4,}\s*$)/.exec(line.text);
    if (!gap) return [];
    halves.start.push(partOfLine(line, 0, gap.index));
    halves.goal.push(partOfLine(line, gap.index + gap[0].length));
  }
  return [halves];
}

/** Whether the second table draws the pieces of the first. Unless they stand apart, it must draw them all, and several. */
export function isGoalOf(start: Table, goal: Table, areApart: boolean): boolean {
  const piecesIn = ({ rows }: Table) =>
    rows
      .flat()
      .flatMap(({ text }: Span) => (/^[._#-]*$/.test(text) ? [] : text.toUpperCase()))
      .sort();
  const [pieces, targets] = [piecesIn(start), piecesIn(goal)];
  const labels = new Set(pieces);
  if (start.rows.flat().length !== goal.rows.flat().length || targets.length === 0) return false;
  return areApart
    ? targets.every((label) => labels.has(label))
    : labels.size > 3 && pieces.join() === targets.join();
}
