// Takes off the lines and marks that frame a grid: borders, bars at the sides, quotes, and the sign of an exit.
import type { Edge } from '../../model/shop/types.js';
import { type Line, partOfLine, without } from '../clean.js';
import { type Span, slice, trim } from '../span.js';
import { dropRules } from './borders.js';
import { findSeparator, isCellLike, splitCells } from './cells.js';
import { isRuler } from './ruler.js';

export interface Exit {
  side: Edge;
  /** The sign: on the line of the row that it marks, or above or below the column. */
  mark: Span;
}

const BAR_FRAME = /^(\s*(?:\w{1,2}\s*)?\|)([^|]*)(\|\s*(?:\w{1,2}\s*)?)?$/;
const QUOTED_ROW = /^(\s*(?:[\w<>: ]{1,40}= *|\+ *)?(["']))([^"']{2,}?)(?:\\n)?\2\s{0,8}[+,;\\]?\s*$/;
const ARROW_RIGHT = /(?:[-=]{0,4}(?<!<)>{1,3}|[→⇒➡▶►])(?: ?\p{L}{2,12})?$/u;
const ARROW_LEFT = /^\s*(?:<{1,3}(?! ?>)[-=]{0,4}|[←⇐⬅◀◄])/;
const SIGN_ALONE = /^ *[KvV^↑↓⬆⬇▲▼] *$/;
/** No row is longer, so the patterns above never meet a long text. */
const LONGEST_ROW = 1000;

export function unframe(framed: Line[]): { lines: Line[]; exit?: Exit } {
  const { lines, exit } = takeExit(dropRules(framed.map(withoutComment)));
  return { lines: withoutQuotes(withoutBars(lines, exit)), exit };
}

/** After numbers, a "#" and words are a comment. */
function withoutComment(line: Line): Line {
  const start = isShort(line) ? /^[\d\s]+(?=#.*\p{Ll}{2})/u.exec(line.text)?.[0] : undefined;
  return start?.trim() ? partOfLine(line, 0, start.length) : line;
}

function isShort({ text }: Line): boolean {
  return text.length <= LONGEST_ROW;
}

function takeExit(lines: Line[]): { lines: Line[]; exit?: Exit } {
  const found =
    lines.length < 3 ? [] : lines.flatMap((line, index) => (isShort(line) && exitOn(lines, index)) || []);
  if (found.length !== 1) return { lines };
  const [{ line, rest, ...exit }] = found;
  return {
    lines: rest ? lines.with(lines.indexOf(line), rest) : without(lines, (other) => other === line),
    exit,
  };
}

function lengthOf(line?: Span): number {
  if (!line || line.text.length > LONGEST_ROW) return 0;
  const row = line.text.split('|').length > 3 ? line : { ...line, text: line.text.replaceAll('|', ' ') };
  return splitCells(row, findSeparator([row])).length;
}

function exitOn(lines: Line[], index: number): (Exit & { line: Line; rest?: Line }) | undefined {
  const line = lines[index];
  const content = trim(line);
  const neighbours = [lines[index - 1], lines[index + 1]].filter((other) => other && isShort(other));
  if (SIGN_ALONE.test(line.text)) {
    const [above, below] = [lengthOf(lines[index - 1]), lengthOf(lines[index + 1])];
    const isGridAbove = above > 3 && above === lengthOf(lines[index - 2]);
    const isGridBelow = below > 3 && below === lengthOf(lines[index + 2]);
    return isGridAbove === isGridBelow
      ? undefined
      : { side: isGridAbove ? 'bottom' : 'top', mark: content, line };
  }
  const cut = (side: Edge, from: number, to: number) => {
    const rest = side === 'left' ? partOfLine(line, to) : partOfLine(line, 0, from);
    const fits = neighbours.some((other) => lengthOf(other) === lengthOf(rest)) && lengthOf(rest) > 1;
    // A K or a half of "<>" is a cell, unless its row is the longer by it.
    const fieldsOf = (own: Line) =>
      /[\t,;]/.test(own.text) ? own.text.split(/[\t,;]/).length : lengthOf(own);
    const isCell =
      neighbours.some((other) => fieldsOf(other) === fieldsOf(line)) &&
      !/[=-]/.test(line.text.slice(from, to));
    if (!fits || isCell) return undefined;
    const aligned = side === 'left' ? { ...rest, text: ' '.repeat(to) + rest.text, start: line.start } : rest;
    return { side, mark: slice(line, from, to), line, rest: aligned };
  };
  const text = line.text.trimEnd();
  const hasOtherK = neighbours.some((other) => other.text.includes('K'));
  const right = ARROW_RIGHT.exec(text) ?? (hasOtherK ? null : /(?<!K ?)K$/.exec(text));
  const left = ARROW_LEFT.exec(text) ?? (hasOtherK ? null : /^\s*K(?! ?K)/.exec(text));
  return (
    (right ? cut('right', right.index, text.length) : undefined) ??
    (left ? cut('left', text.search(/\S/), left[0].length) : undefined)
  );
}

/** A bar at each side of the rows and none between their cells, with row numbers and rulers outside. */
function withoutBars(lines: Line[], exit?: Exit): Line[] {
  const matches = lines.map((line) => (isShort(line) ? BAR_FRAME.exec(line.text) : null));
  const closed = matches.filter((match) => match?.[3] !== undefined) as RegExpExecArray[];
  const holdsRows = closed.some(([, , content]) => !isCellLike(content.trim()));
  const isNumbered = matches.filter((match) => match && /\w/.test(match[1])).length > 2;
  const isOpen = isNumbered && matches.some((match) => match && !isCellLike(match[2].trim()));
  if (!isOpen && (closed.length < 2 || !holdsRows)) return lines;

  const inner = lines.map((line, index) => {
    const match = matches[index];
    if (!match) return line;
    const [, lead, content] = match;
    // The exit may take the place of the left bar.
    if (exit?.side === 'left' && exit.mark.line === line.line && content.trim() === '')
      return partOfLine(line, 0, lead.length - 1);
    return partOfLine(line, lead.length, lead.length + content.length);
  });
  const withoutRightBar = (line: Line) =>
    line.line === exit?.mark.line && /^[^|]*\|\s*$/.test(line.text)
      ? partOfLine(line, 0, line.text.indexOf('|'))
      : line;
  const isOutsideRuler = (line: Line, index: number) =>
    !matches[index] &&
    isShort(line) &&
    isRuler(line.text.trim().split(/\s/.test(line.text.trim()) ? /\s+/ : ''));
  return without(inner.map(withoutRightBar), isOutsideRuler);
}

/** Quotes round each row, and what joins such strings in a program. */
function withoutQuotes(lines: Line[]): Line[] {
  const matches = lines.map((line) => (isShort(line) ? QUOTED_ROW.exec(line.text) : null));
  if (matches.filter(Boolean).length < 2) return lines;
  return lines.map((line, index) => {
    const match = matches[index];
    return match ? partOfLine(line, match[1].length, match[1].length + match[3].length) : line;
  });
}
