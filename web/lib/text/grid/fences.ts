// Finds the plan in a chat message or a program, where it stands in a code fence, backticks or triple quotes.
import { slice, type Span, strip, textsOf, trim } from '../source/span.js';
import { keyOf, mayBeRule } from './sections.js';
import { roleOf } from './words.js';

const FENCE = /`+|~{3,}|(?<![^\s=(r])(?:"""|''')(?!["'])\\?|(?<!["'])(?:"""|''')(?=[).;]|\s*$)/;
const LANGUAGE = /^[A-Za-z][\w+#-]*$/;

/** Settings, and the headings of a start and a goal, count as inside wherever they stand. */
export function withinFences(lines: Span[]): { inside: Span[]; outside: Span[] } {
  const text = textsOf(lines).join('');
  // In JSON, a backtick can only be part of a string.
  if (!/[`~"']/.test(text) || /^\s*\{\s*"\w+":/.test(text))
    return { inside: lines.filter(isFilled), outside: [] };
  const inside = unquoteWhole(unfence(lines).filter(isFilled)).filter(isFilled);
  const kept = new Set(inside.map(({ line }) => line));
  const outside = lines.filter(({ line, text }) => !kept.has(line) && !/```|~~~|"""|'''/.test(text));
  return { inside, outside };
}

function unfence(lines: Span[]): Span[] {
  const fences = lines.filter((line) => FENCE.test(line.text) && !keyOf(line));
  if (fences.length === 0) return lines;
  const isLoneClosingFence = fences.length === 1 && fences[0] === lines.at(-1) && isBare(fences[0]);
  if (isLoneClosingFence) return lines.slice(0, -1);

  const hasBlock = fences.some((line) => !isInline(line));
  const kept: Span[] = [];
  let isInside = false;
  let fencesSeen = 0;
  for (const line of lines) {
    if (line !== fences[fencesSeen]) {
      const isHeading = fences.length > 2 && roleOf(line.text);
      if (isInside || isHeading || keyOf(line) || mayBeRule(line)) kept.push(line);
      continue;
    }
    const [before, after] = aroundFence(line);
    const next = fences.at(++fencesSeen);
    if (!isInline(line)) {
      // In chat programs the first row may follow the opening fence. The last row then touches the closing one.
      const namesLanguage =
        LANGUAGE.test(after.text.trim()) && /[`~]/.test(line.text) && (!next || isBare(next));
      if (isInside || !namesLanguage) kept.push(isInside ? before : after);
      isInside = !isInside;
    } else if (!hasBlock) {
      // Backticks within a sentence only highlight a word.
      if (!/^$|[:=(]$/.test(before.text.trimEnd())) return lines;
      kept.push(aroundFence(after)[0]);
    } else if (isInside) kept.push(line);
  }
  return kept;
}

/** A spreadsheet copies a cell of several lines with one pair of quotes around them all. */
function unquoteWhole(lines: Span[]): Span[] {
  const [first, last] = [lines[0], lines[lines.length - 1]];
  if (lines.length < 2 || !/^ *"[^"]*$/.test(first.text) || !/^[^"]*" *$/.test(last.text)) return lines;
  const [opening, closing] = [first.text.indexOf('"'), last.text.indexOf('"')];
  return [slice(first, opening + 1), ...lines.slice(1, -1), slice(last, 0, closing)];
}

function aroundFence(line: Span): [Span, Span] {
  const { 0: fence, index } = FENCE.exec(line.text) ?? { 0: '', index: line.text.length };
  return [slice(line, 0, index), slice(line, index + fence.length)];
}

const isInline = (line: Span) => FENCE.test(aroundFence(line)[1].text);
const isBare = (line: Span) => strip(trim(line), '`~"\';)').text === '';
const isFilled = ({ text }: Span) => /[^ ]/.test(text);
