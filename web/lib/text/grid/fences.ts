import { type TextLine, partOfLine } from '../source/lines.js';
import { strip, trim } from '../source/span.js';
import { roleOf } from './words.js';

const FENCE = /`+|~{3,}|(?<![^\s=(r])(?:"""|''')(?!["'])\\?|(?<!["'])(?:"""|''')(?=[).;]|\s*$)/;
const LANGUAGE = /^[A-Za-z][\w+#-]*$/;

/**
 * Keeps what lies inside code fences, backticks or triple quotes, where the text has any.
 * Settings, and the headings of a start and a goal, are kept wherever they are; the rest is the conversation around the plan.
 */
export function unfence(lines: TextLine[], isSetting: (line: TextLine) => boolean): TextLine[] {
  const hasFence = (line: TextLine) => FENCE.test(line.text) && !isSetting(line);
  const fences = lines.filter(hasFence);
  if (fences.length === 0) return lines;
  const isLoneClosingFence = fences.length === 1 && fences[0] === lines.at(-1) && isBare(fences[0]);
  if (isLoneClosingFence) return lines.slice(0, -1);

  const hasBlock = fences.some((line) => !isInline(line));
  const kept: TextLine[] = [];
  let isInside = false;
  let fencesSeen = 0;
  for (const line of lines) {
    if (!hasFence(line)) {
      if (isInside || isSetting(line) || (fences.length > 2 && roleOf(line.text))) kept.push(line);
      continue;
    }
    const [before, after] = aroundFence(line);
    const next = fences[++fencesSeen] as TextLine | undefined;
    if (isInline(line)) {
      if (hasBlock) {
        if (isInside) kept.push(line);
      } else if (before.text.trim() === '' || /[:=(]$/.test(before.text.trimEnd())) {
        kept.push(aroundFence(after)[0]);
      } else {
        // Backticks within a sentence only mark a word.
        return lines;
      }
      continue;
    }
    // Chat programs let the first row follow the fence, and then the last row runs into one too.
    const namesLanguage =
      LANGUAGE.test(after.text.trim()) && /[`~]/.test(line.text) && (!next || isBare(next));
    if (isInside) kept.push(before);
    else if (!namesLanguage) kept.push(after);
    isInside = !isInside;
  }
  return kept.filter((line) => /[^ ]/.test(line.text));
}

/** A spreadsheet copies a cell of several lines with one pair of quotes around them all. */
export function unquoteWhole(lines: TextLine[]): TextLine[] {
  if (lines.length < 2) return lines;
  const [first, last] = [lines[0], lines[lines.length - 1]];
  if (!/^ *"[^"]*$/.test(first.text) || !/^[^"]*" *$/.test(last.text)) return lines;
  return [
    partOfLine(first, first.text.indexOf('"') + 1),
    ...lines.slice(1, -1),
    partOfLine(last, 0, last.text.indexOf('"')),
  ].filter((line) => /[^ ]/.test(line.text));
}

function aroundFence(line: TextLine): [TextLine, TextLine] {
  const { 0: fence, index } = FENCE.exec(line.text) ?? { 0: '', index: line.text.length };
  return [partOfLine(line, 0, index), partOfLine(line, index + fence.length)];
}

function isInline(line: TextLine): boolean {
  return FENCE.test(aroundFence(line)[1].text);
}

function isBare(line: TextLine): boolean {
  return strip(trim(line), '`~"\';)').text === '';
}
