// Finds a start and a goal that are drawn with no "goal:" between them.
import { partOfLine, type TextLine } from '../source/lines.js';
import type { Table, Variant } from '../tidy/parsed-text.js';
import { roleOf } from './words.js';

/** Two grids in the order of the text, with the words that stand over each. */
export interface Pair<Grid> {
  grids: Grid[];
  headings: string[];
  /** Whether anything but their pieces says that they are two. */
  areApart: boolean;
}

const BETWEEN = /\s*(?:[-=]+>|[→⇒➡])\s*|(?<=\S)\s{3,}(?=\S)/g;
const PARTING_LINE = /\p{L}\p{Ll}|[^\P{L}A-Za-z]|[:>→↓]|^\s*(?:[A-Z]{3,}[A-Z ]*|[-=]{3,})\s*$/u;
const LONGEST_PAIR = 500;

/** The ways to cut the lines into two grids of one height: one above the other, or side by side. */
export function pairsIn(lines: TextLine[], heading = ''): Pair<TextLine[]>[] {
  const stacked = [0, 1, 2, 3].flatMap((between) => {
    const height = (lines.length - between) / 2;
    if (!Number.isInteger(height) || height < 1) return [];
    const parting = lines.slice(height, height + between).map(({ text }) => text);
    if (!parting.every((text) => PARTING_LINE.test(text))) return [];
    const grids = [lines.slice(0, height), lines.slice(-height)];
    const isOnlyGap = grids[1][0].afterGap && height > 1 && !lines[1].afterGap;
    return [{ grids, headings: [heading, parting.join(' ')], areApart: between > 0 || isOnlyGap }];
  });
  return [...stacked, ...sideBySide(lines, heading)];
}

function sideBySide(lines: TextLine[], heading: string): Pair<TextLine[]>[] {
  const grids: TextLine[][] = [[], []];
  for (const line of lines) {
    if (line.text.length > LONGEST_PAIR) return [];
    const widest = [...line.text.matchAll(BETWEEN)].sort((a, b) => b[0].length - a[0].length).at(0);
    const gap = widest ?? /(?<=^\s*\d{4,}) (?=\d{4,}\s*$)/.exec(line.text);
    if (!gap) return [];
    grids[0].push(partOfLine(line, 0, gap.index));
    grids[1].push(partOfLine(line, gap.index + gap[0].length));
  }
  const [left, right = ''] = heading.trim().split(/\s\s+|\t/);
  return [{ grids, headings: [left, right], areApart: false }];
}

/** The pair as a start and its goal: in one order, in both where the headings leave it open, or in none. */
export function startsAndGoals({
  grids,
  headings,
  areApart,
}: Pair<Table>): { table: Table; goal: Table; variant: Variant }[] {
  const [first, second] = headings.map(roleOf);
  // In a longer line the word may belong to a title, as in "Reach the goal in ten".
  const isBare = headings[0].split(/\p{L}+/u).length <= 3;
  const mayBeSwapped = second === 'start' ? first !== 'start' : first === 'goal' && second !== 'goal';
  const orders = !mayBeSwapped ? [0] : second === 'start' || isBare ? [1] : [0, 1];
  return orders.flatMap((index) => {
    const [table, goal] = [grids[index], grids[1 - index]];
    const words = `the ${index ? 'first' : 'second'} grid as the goal`;
    const variant = { name: index ? 'goal-first' : 'start-and-goal', words, isFallback: !areApart };
    return isGoalOf(table, goal, areApart) ? [{ table, goal, variant }] : [];
  });
}

/** Whether the second table draws the pieces of the first. Unless they stand apart, it must draw them all, and several. */
function isGoalOf(start: Table, goal: Table, areApart: boolean): boolean {
  const piecesIn = ({ rows }: Table) =>
    rows
      .flat()
      .flatMap(({ text }) => (/^[._#-]*$/.test(text) ? [] : text.toUpperCase()))
      .sort();
  const [pieces, targets] = [piecesIn(start), piecesIn(goal)];
  const labels = new Set(pieces);
  if (start.rows.flat().length !== goal.rows.flat().length || targets.length === 0) return false;
  return areApart
    ? targets.every((label) => labels.has(label))
    : labels.size > 3 && pieces.join() === targets.join();
}
