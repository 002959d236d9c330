// Tells the lines of a grid from the words and numbers that people put around it.
import { MAX_MAP_SIDE } from '../model/limits.js';
import { findSeparator, isCell, type Separator, splitCells, usualWidth } from './cells.js';
import type { Line } from './clean.js';
import { findRushHourBoard } from './one-line.js';
import { matches, slice, type Span, strip, trim, unquote } from './span.js';
import { unwrapRows } from './unwrap.js';

export interface Framed {
  body: Line[];
  title?: Span;
  /** Lines that give the grid's height, its width or both. */
  sizes: Span[];
  remarks: string[];
}

interface Shape {
  separator: Separator;
  width: number;
  /** Its labels, as written. */
  marks: Set<string>;
  /** One of its lines, to show how rows are wrapped. */
  sample: Line;
}

const SIZE = /^\d{1,4}(?:(?:[\s,;]+| ?(?:[xX×*]|by) ?)\d{1,4})?$/;
const EXAMPLE_NUMBER = /^\d+\)$/;
const CAPITALISED = /\p{Lu}\p{Ll}/u;
const PADDING = ' \t,;';

/** Words of a language, as opposed to rows of labels. */
export function isProse({ text }: Span): boolean {
  const words = text.split(/[\s,;|]+/, MAX_MAP_SIDE).filter((word) => word !== '');
  const isWord = (word: string) => /^\P{L}?\p{L}\p{Ll}{3,30}\P{L}?$/u.test(word) && /[aeiouy]/i.test(word);
  return words.length > 1 && words.some(isWord) && !words.some((word) => /^\.{2}|\w\.\.\w|^\.\w/.test(word));
}

export function asTitle(line: Span): Span | undefined {
  const content = unquote(strip(line, PADDING));
  if (EXAMPLE_NUMBER.test(content.text) || SIZE.test(content.text)) return undefined;
  const title = trim(slice(content, /^(?:#+ |\/\/)/.exec(content.text)?.[0].length ?? 0));
  return /[\p{L}\d]/u.test(title.text) && !/^sep=$/.test(title.text) ? title : undefined;
}

export function separateHeadings(lines: Line[]): Framed {
  const framed: Framed = { body: [...lines], sizes: [], remarks: [] };
  const { body } = framed;
  dropSignature(framed);
  dropClosingWords(framed);
  if (body.length < 2) return framed;

  const shape = shapeOf(body.slice(1));
  while (body.length > 1) {
    if (framed.title && isUnderline(body[0], shape)) {
      body.shift();
      continue;
    }
    if (fits(body, shape)) break;
    const content = strip(body[0], PADDING);
    // A lone number that stands apart only numbers the example.
    if (SIZE.test(content.text) && (/\D/.test(content.text) || !standsApart(body)))
      framed.sizes.push(content);
    else if (isHeading(body, shape)) framed.title ??= asTitle(body[0]);
    else return framed;
    body.shift();
  }
  if (body.length > 1 && looksLikeHeading(body, framed.title)) {
    framed.remarks.push(`Line ${body[0].line} fits the grid, so it was read as a row and not as a heading.`);
  }
  return framed;
}

/** Hyphens are a row instead where the grid has no other floor. */
function isUnderline({ text }: Line, { marks }: Shape): boolean {
  return /^={3,}$/.test(text.trim()) || (/^-{3,}$/.test(text.trim()) && marks.has('.'));
}

function looksLikeHeading(body: Line[], title?: Span): boolean {
  const { text } = strip(body[0], PADDING);
  const givesSize = SIZE.test(text) && /\D/.test(text) && parseInt(text) === body.length - 1;
  const isSpacer = text === '' && title !== undefined;
  return givesSize || isSpacer || standsApart(body) || /^\p{Lu}\p{Ll}+ \p{Ll}{2}/u.test(text);
}

/** Mail puts a line of two hyphens above a signature. Below a narrow grid, that could be a row. */
function dropSignature({ body, remarks }: Framed): void {
  const start = body.findIndex(({ text }) => text.trim() === '--');
  if (start < 1 || start === body.length - 1) return;
  const [above, below] = [body[start - 1], body[start + 1]];
  const isSetApart = body[start].afterGap || body[start].text.endsWith(' ');
  if (!isSetApart || above.text.trim().length < 4 || !/\p{L}\p{Ll}/u.test(below.text)) return;
  remarks.push(`The signature from line ${body[start].line} on was left out.`);
  body.length = start;
}

/** A sign-off or a question below the grid. Without a blank line above, it is more likely a faulty row. */
function dropClosingWords({ body, remarks }: Framed): void {
  const isGreeting = ({ text }: Line) => /^(?:--|\p{Lu}\p{Ll}{3,30}[,!])$/u.test(text.trim());
  const isName = ({ text }: Line) => /^\p{Lu}\p{Ll}{1,30}$/u.test(text.trim());
  const lastRow = body.findLastIndex((line) => !isProse(line) && !isGreeting(line) && !isName(line));
  const start = body.findIndex(
    (line, index) =>
      index > lastRow && line.afterGap && (isProse(line) || (isGreeting(line) && !/-/.test(line.text))),
  );
  if (lastRow < 0 || start < 0) return;
  remarks.push(`The words from line ${body[start].line} on were left out.`);
  body.length = start;
}

function shapeOf(lines: Line[]): Shape {
  const candidates = lines.slice(-MAX_MAP_SIDE).filter((line) => !isProse(line));
  if (candidates.length > 1 && SIZE.test(strip(candidates[0], PADDING).text)) candidates.shift();
  if (candidates.length === 0) candidates.push(lines[lines.length - 1]);
  const rows = unwrapRows(candidates);
  const separator = findSeparator(rows);
  const cells = rows.map((row) => splitCells(row, separator, MAX_MAP_SIDE + 1));
  const marks = new Set<string>();
  for (const row of cells) for (const { text } of row) marks.add(text);
  return {
    separator,
    // Headings come first, so of equally common widths the last is the grid's.
    width: usualWidth(cells.map((row) => row.length).reverse()),
    marks,
    sample: candidates[candidates.length - 1],
  };
}

/** Whether the first line is a row. One with a slip in it counts, so that it is refused and never dropped. */
function fits(body: Line[], shape: Shape): boolean {
  const [line] = body;
  const cells = [unwrapRows([line, shape.sample])[0], line]
    .map((row) => cellsOf(row, shape))
    .find((reading) => reading.length === shape.width);
  if (!cells) return false;
  if (cells.every(isCell)) return true;
  const soundCells = cells.filter((cell) => cell.text !== '' && isCell(cell) && !/[a-z]{2}/.test(cell.text));
  const hasOneSlip = cells.filter((cell) => !isCell(cell)).length === 1;
  if (shape.separator !== '' && hasOneSlip && soundCells.length > (shape.separator === ' ' ? 1 : 0))
    return true;
  return !standsApart(body) && !hasSeveralWords(line, shape);
}

function isHeading(body: Line[], shape: Shape): boolean {
  const [line, next] = body;
  if (EXAMPLE_NUMBER.test(strip(line, PADDING).text)) return true;
  if (findRushHourBoard(line)) return false;
  if (hasSeveralWords(line, shape)) return true;
  // Where every row has a blank line after it, that says nothing about the first.
  const looksLikeRow = /^[\w.#\s,;|-]*$/.test(line.text) && !CAPITALISED.test(line.text);
  return looksLikeRow ? standsApart(body) : next.afterGap;
}

/** Parts of a row, such as one with a stray space or a note beside it, are no words. */
function hasSeveralWords(line: Line, shape: Shape): boolean {
  const parts = matches(line, /[^\s,;|"]+/g, MAX_MAP_SIDE).map(({ text }) => text);
  return shape.separator === ''
    ? areWordsAbovePackedRows(parts, shape)
    : areWordsAboveCells(parts, line, shape);
}

function areWordsAbovePackedRows(parts: string[], { width, marks }: Shape): boolean {
  const isOfRow = (text: string) => !CAPITALISED.test(text) && /^[._]|[._]{2}|[._][A-Za-z]|##/.test(text);
  const joined = parts.join('');
  const isBrokenRow =
    Math.abs(joined.length - width) <= 2 && isOfRow(joined) && !/^\p{L}{2}\.\d+$/u.test(joined);
  const [first = ''] = parts;
  const startsWithRow =
    first.length === width &&
    (isOfRow(first) || first.split('').every((mark) => marks.has(mark) && !/[a-z]/.test(mark)));
  return parts.length > 1 && parts.some((text) => text.length > 1) && !isBrokenRow && !startsWithRow;
}

function areWordsAboveCells(parts: string[], line: Line, shape: Shape): boolean {
  const isMark = (text: string) => text === '.' || shape.marks.has(text);
  const hasLongLabels = [...shape.marks].some((mark) => /^[A-Z]\w\w?$/.test(mark));
  const couldBeLabel = (text: string) =>
    isMark(text) || /^(\w)\1\1?$/.test(text) || (hasLongLabels && /^[A-Z\d]{1,3}$/.test(text));
  const filled = cellsOf(line, shape).filter(({ text }) => text !== '');
  // A spreadsheet pads a title with empty cells, so there one long word is enough.
  const isPadded = filled.length === 1 && line.text.includes(shape.separator) && !isCell(filled[0]);
  const startsWithRow =
    parts.length > shape.width &&
    parts.slice(0, shape.width).every((text) => text.length === 1 || isMark(text));
  return (
    (parts.length > 1 || isPadded) &&
    parts.some((text) => /\p{L}{2}/u.test(text) && !couldBeLabel(text)) &&
    parts.filter(isMark).length * 2 <= parts.length &&
    !startsWithRow
  );
}

function cellsOf(row: Span, { separator }: Shape): Span[] {
  return splitCells(row, separator, MAX_MAP_SIDE + 1);
}

/** Whether a blank line follows the first line, and not every other too. */
function standsApart(body: Line[]): boolean {
  const isDoubleSpaced = body.length > 2 && body.slice(1).every((line) => line.afterGap);
  return body[1].afterGap && !isDoubleSpaced;
}
