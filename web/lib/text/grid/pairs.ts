// Finds a start and a goal that are drawn with no "goal:" between them.
import { isInOrder } from '../../games/tiles.js';
import { slice, type Span, textsOf } from '../source/span.js';
import type { Table, TableVariant } from '../tidy/parsed-text.js';
import { roleOf } from './words.js';

/** Two grids in the order of the text, with the words that stand over each. */
export interface Pair<Grid> {
  grids: Grid[];
  headings: string[];
  /** Whether a heading or a blank line shows that they are two grids. */
  areApart: boolean;
}

const BETWEEN = /\s*(?:[-=]+>|[→⇒➡])\s*|(?<=\S)\s{3,}(?=\S)/g;
const DIVIDING_LINE = /\p{L}\p{Ll}|[^\P{L}A-Za-z]|[:>→↓]|^\s*(?:[A-Z]{3,}[A-Z ]*|[-=]{3,})\s*$/u;
const LONGEST_PAIR = 500;

/** The ways to cut the lines into two grids of one height: one above the other, or side by side. */
export function pairsIn(lines: Span[], heading = ''): Pair<Span[]>[] {
  const stacked = [0, 1, 2, 3].flatMap((between) => {
    const height = (lines.length - between) / 2;
    if (!Number.isInteger(height) || height < 1) return [];
    const dividing = textsOf(lines.slice(height, height + between));
    if (!dividing.every((text) => DIVIDING_LINE.test(text))) return [];
    const grids = [lines.slice(0, height), lines.slice(-height)];
    const isOnlyGap = grids[1][0].afterGap && height > 1 && !lines[1].afterGap;
    return [{ grids, headings: [heading, dividing.join(' ')], areApart: between > 0 || isOnlyGap }];
  });
  return [...stacked, ...sideBySide(lines, heading)];
}

function sideBySide(lines: Span[], heading: string): Pair<Span[]>[] {
  const grids: Span[][] = [[], []];
  for (const line of lines) {
    if (line.text.length > LONGEST_PAIR) return [];
    const widest = [...line.text.matchAll(BETWEEN)].sort((a, b) => b[0].length - a[0].length).at(0);
    const gap = widest ?? /(?<=^\s*\d{4,}) (?=\d{4,}\s*$)/.exec(line.text);
    if (!gap) return [];
    grids[0].push(slice(line, 0, gap.index));
    grids[1].push(slice(line, gap.index + gap[0].length));
  }
  const [left, right = ''] = heading.trim().split(/\s\s+|\t/);
  return [{ grids, headings: [left, right], areApart: false }];
}

/** Returns the pair as a start and its goal: in one order, in both if the order is in doubt, or in none. */
export function startsAndGoals({ grids, headings, areApart }: Pair<Table>): TableVariant[] {
  return startIndices(grids, headings).flatMap((index) => {
    const [table, goal] = [grids[index], grids[1 - index]];
    const assumption = `the ${index ? 'first' : 'second'} grid as the goal`;
    const variant = { name: index ? 'goal-first' : 'start-and-goal', assumption, isFallback: !areApart };
    return isGoalOf(table, goal, areApart) ? [{ table, goal, variant }] : [];
  });
}

/** Returns which of the two grids may be the start. */
function startIndices(grids: Table[], headings: string[]): number[] {
  const [first, second] = headings.map(roleOf);
  if (first === 'start' || second === 'goal') return [0];
  if (second === 'start') return [1];
  // In a heading of more than two words, "goal" may belong to a title such as "Reach the goal in ten".
  if (first === 'goal') return headings[0].split(/\p{L}+/u).length <= 3 ? [1] : [0, 1];
  if (!/\p{L}/u.test(headings[0])) return [0];
  // Tiles that are in order may well be the goal, under a heading that the reader does not know.
  const [isFirstSolved, isSecondSolved] = grids.map(({ rows }) =>
    isInOrder(rows.map((row) => row.map(({ text }) => (Number(text) > 0 ? text : '.')))),
  );
  return isFirstSolved && !isSecondSolved ? [0, 1] : [0];
}

/** Whether the goal draws only pieces of the start. Unless the grids stand apart, it must draw all of four or more. */
function isGoalOf(start: Table, goal: Table, areApart: boolean): boolean {
  const piecesIn = ({ rows }: Table) =>
    textsOf(rows.flat()).flatMap((text) => (/^[._#-]*$/.test(text) ? [] : text.toUpperCase()));
  const [pieces, targets] = [piecesIn(start).sort(), piecesIn(goal).sort()];
  const labels = new Set(pieces);
  if (start.rows.flat().length !== goal.rows.flat().length || targets.length === 0) return false;
  return areApart
    ? targets.every((label) => labels.has(label))
    : labels.size > 3 && pieces.join() === targets.join();
}
