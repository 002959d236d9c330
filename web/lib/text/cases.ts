// A judge's input: the number of cases, and then the cases.
import { foldInto } from '../model/grid.js';
import { SIZE } from './grid/words.js';
import { meaningOf } from './meaning.js';
import { attempt, succeeded } from './source/attempt.js';
import type { TextLine } from './source/lines.js';

/** The lines of each case, if the text is a count of two or more and that many plans. Otherwise there are none. */
export function findCases([first, ...lines]: TextLine[]): TextLine[][] {
  const count = Number(/^\s*(\d{1,4})\s*$/.exec(first?.text ?? '')?.[1] ?? 0);
  if (count < 2 || lines.length < count) return [];
  const cutBefore = (startsCase: (line: TextLine) => boolean) => {
    const starts = lines.flatMap((line, index) => (index === 0 || startsCase(line) ? index : []));
    return starts.map((start, index) => lines.slice(start, starts[index + 1]));
  };
  const isSize = (line?: TextLine) => SIZE.test(line?.text.trim() ?? '');
  const cuts = [
    cutBefore(({ afterGap }) => afterGap),
    cutBefore((line) => isSize(line) && !isSize(lines[lines.indexOf(line) - 1])),
    lines.length % count === 0 ? foldInto(lines, lines.length / count) : [],
  ];
  // A damaged case among sound ones is kept, to be refused by itself.
  const arePlans = (cases: TextLine[][]) => cases.slice(0, 3).filter(isPlan).length > 1;
  return cuts.find((cases) => cases.length === count && arePlans(cases)) ?? [];
}

function isPlan(lines: TextLine[]): boolean {
  const meaning = attempt(() => meaningOf(lines));
  const found = succeeded(meaning) ? meaning.choices[0] : undefined;
  return found !== undefined && !found.fault && found.spans.grid.length > 1;
}
