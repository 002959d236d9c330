// Removes whatever frames the rows of a grid: comments, borders, bars, quotes, bullets and row numbers.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import { without } from '../source/lines.js';
import { slice, type Span, textsOf } from '../source/span.js';
import type { Exit } from '../tidy/parsed-text.js';
import { isCellLike, splitCells } from './cells.js';
import { takeExit } from './exit.js';
import { areCoordinates, hasWord, wordsOf } from './words.js';

/** A text with a longer line is not unframed, so that the patterns here stay fast. */
const LONGEST_ROW = 1000;

const BORDER = /^\s*\+[-+= ]*$/;
const DASHES = /^\s*[-=_]{3}[-=_ ]*$/;
const MARKDOWN_DIVIDER = /^:?-+:?$/;
const QUOTES = /^(\s*(?:[\w<>: ]{1,40}= *|\+ *)?["'])([^"']{2,}?)(?:\\n)?["'][\s+,;\\]*$/;

/** Each pattern captures what stands before a row, and then the row. */
const WRAPPERS = [
  // A bar on each side and none between the cells, perhaps with row numbers outside. The right bar may be open.
  /^(\s*(?:\w{1,2}\s*)?\|(?=.*[^|\s]))([^|]*)(?:\|\s*(?:\w{1,2}\s*)?)?$/,
  // A bullet or a number.
  /^(\s*(?:[-*+]|\/\/|\d\d?(?=\s+\D))\s+)(\S{2,})\s*$/,
  /^(\s*\d\d?[.):]\s+)(.+)$/,
  // A packed row in one column of a spreadsheet.
  /^([\s,;]*)([^\s,;|]{2,})[,;][\s,;]*$/,
];

export function unframe(framed: Span[]): { lines: Span[]; exit?: Exit } {
  if (framed.some(({ text }) => text.trim().length > LONGEST_ROW)) return { lines: framed };
  const { lines, exit } = takeExit(withoutBorders(withoutComments(framed)));
  const unquoted = unwrap(lines, QUOTES, () => true);
  // A single cell inside a wrapper may instead be the middle of a narrow grid.
  const bare = WRAPPERS.reduce((rows, wrapper) => unwrap(rows, wrapper, (row) => !isCellLike(row)), unquoted);
  return { lines: bare, exit };
}

/** At least two lines must have the wrapper. A line of column names stands outside it, and is removed too. */
function unwrap(lines: Span[], wrapper: RegExp, isRow: (text: string) => boolean): Span[] {
  const found = lines.map(({ text }) => wrapper.exec(text.slice(0, 2 * LONGEST_ROW)));
  const rows = found.flatMap((match) => match?.[2].trim() ?? []);
  if (rows.length < 2 || !rows.some((row) => isRow(row) && !hasWord(row))) return lines;
  const inner = lines.map((line, index) => {
    const [, lead, row] = found[index] ?? [];
    return lead === undefined ? line : slice(line, lead.length, lead.length + row.length);
  });
  const namesColumns = ({ text }: Span) => areCoordinates([...text.replace(/\s/g, '')]);
  return without(inner, (line, index) => wrapper !== QUOTES && !found[index] && namesColumns(line));
}

/** A "#" is also a wall, so it starts a comment only before a word, or after a whole row of numbers. */
function withoutComments(lines: Span[]): Span[] {
  const cut = (line: Span, isComment: (row: Span, rest: string) => boolean) => {
    const at = line.text.search(/(?=[#/])(?<=[^\s#/]\s{1,40}|\d)(?:#|\/\/)(?!.*\s#\s)/);
    const row = slice(line, 0, at);
    return at > 0 && !hasWord(row.text) && isComment(row, line.text.slice(at)) ? row : line;
  };
  const rows = lines.map((line) =>
    cut(line, (_, rest) => rest.startsWith('//') || (hasWord(rest) && !/#\w*\./.test(rest))),
  );
  const countNumbers = (line: Span) => (/^[\d\s]+$/.test(line.text) ? wordsOf(line).length : 0);
  const widths = rows.map(countNumbers).filter((width) => width > 1);
  return rows.map((line) => cut(line, (row) => widths.includes(countNumbers(row))));
}

/** Removes the lines that only draw a table: its borders, and Markdown's line under the header. */
function withoutBorders(lines: Span[]): Span[] {
  const hasBars = lines.filter(({ text }) => text.includes('|')).length > 1;
  const kept = without(lines, ({ text }) => BORDER.test(text) || (hasBars && DASHES.test(text)));
  const index = kept.findIndex(({ text }) => text.includes('|')) + 1;
  if (index === 0 || !kept.at(index)?.text.includes('|')) return kept;

  const cellsOf = (line: Span) => textsOf(splitCells(line, '|', MAX_MAP_SIDE + 1));
  const [header, divider] = [cellsOf(kept[index - 1]), cellsOf(kept[index])];
  const body = kept.slice(index + 1).flatMap(cellsOf);
  const others = [...header, ...body];
  const drawn = others.includes('.') ? divider.filter((cell) => cell !== '') : divider;
  if (drawn.length === 0 || !drawn.every((cell) => MARKDOWN_DIVIDER.test(cell))) return kept;
  // Hyphens may also be floor, so a row of them is a divider only if floor is written in another way.
  const isFloor =
    divider.length === 1
      ? !divider[0].includes(':') && header[0].length === divider[0].length
      : divider.every((cell) => cell === '-') && !others.some((cell) => cell === '.' || cell === '');
  if (isFloor) return kept;

  // Markdown demands a header. If the other rows spell out their floor, an empty header is only a placeholder.
  const isPlaceholder =
    header.every((cell) => cell === '') && (body.includes('.') || (body.length > 0 && !body.includes('')));
  const isBetweenRows = (line: Span) => line.text === kept[index].text && line.text.includes('--');
  return without(
    kept,
    (line, at) => at === index || isBetweenRows(line) || (isPlaceholder && at === index - 1),
  );
}
