// Splits an online judge's input, which is the number of cases and then the cases.
import { foldInto } from '../model/grid.js';
import { SIZE } from './grid/words.js';
import { meaningOf } from './meaning.js';
import { emptyIfRefused } from './source/attempt.js';
import type { Span } from './source/span.js';

/** Returns the lines of each case, or no cases unless the text is a count of two or more and that many plans. */
export function findCases([first, ...lines]: Span[]): Span[][] {
  const count = Number(/^\s*(\d{1,4})\s*$/.exec(first?.text ?? '')?.[1] ?? 0);
  if (count < 2 || lines.length < count) return [];
  const splitBefore = (startsCase: (line: Span, index: number) => boolean) => {
    const starts = lines.flatMap((line, index) => (index === 0 || startsCase(line, index) ? index : []));
    return starts.map((start, index) => lines.slice(start, starts[index + 1]));
  };
  const isSize = ({ text }: Span) => SIZE.test(text.trim());
  const splits = [
    splitBefore(({ afterGap }) => afterGap),
    splitBefore((line, index) => isSize(line) && !isSize(lines[index - 1])),
    lines.length % count === 0 ? foldInto(lines, lines.length / count) : [],
  ];
  // Two valid cases among the first three are enough, so that a damaged case is refused by itself.
  return splits.find((cases) => cases.length === count && cases.slice(0, 3).filter(isPlan).length > 1) ?? [];
}

function isPlan(lines: Span[]): boolean {
  const found = emptyIfRefused(() => meaningOf(lines).choices).at(0);
  return found !== undefined && !found.error && found.spans.grid.length > 1;
}
