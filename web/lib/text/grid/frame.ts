// Takes off whatever frames the rows of a grid: comments, ruled lines, bars, quotes, bullets and row numbers.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import { partOfLine, type TextLine, without } from '../source/lines.js';
import type { Exit } from '../tidy/parsed-text.js';
import { isCellLike, splitCells } from './cells.js';
import { takeExit } from './exit.js';
import { hasWord, isRuler, wordsOf } from './words.js';

/** No row is longer, so the patterns here never meet a long text. */
const LONGEST_ROW = 1000;

const BORDER = /^\s*\+[-+= ]*$/;
const DASHES = /^\s*[-=_]{3}[-=_ ]*$/;
const MARKDOWN_RULE = /^:?-+:?$/;
const QUOTES = /^(\s*(?:[\w<>: ]{1,40}= *|\+ *)?["'])([^"']{2,}?)(?:\\n)?["'][\s+,;\\]*$/;

/** Each gives what stands before a row, and the row. */
const WRAPPERS = [
  // A bar at each side and none between the cells, with row numbers outside. An exit may replace one bar.
  /^(\s*(?:\w{1,2}\s*)?\|(?=.*[^|\s])|\s*(?=[^|]*\|\s*$))([^|]*)(?:\|\s*(?:\w{1,2}\s*)?)?$/,
  // A bullet or a number.
  /^(\s*(?:[-*+]|\/\/|\d\d?(?=\s+\D))\s+)(\S{2,})\s*$/,
  /^(\s*\d\d?[.):]\s+)(.+)$/,
  // A packed row in one column of a spreadsheet.
  /^([\s,;]*)([^\s,;|]{2,})[,;][\s,;]*$/,
];

export function unframe(framed: TextLine[]): { lines: TextLine[]; exit?: Exit } {
  if (framed.some(({ text }) => text.trim().length > LONGEST_ROW)) return { lines: framed };
  const { lines, exit } = takeExit(withoutRules(withoutComments(framed)));
  const unquoted = unwrap(lines, QUOTES, () => true);
  // What looks wrapped may be a narrow grid, with a single cell inside.
  const bare = WRAPPERS.reduce((rows, wrapper) => unwrap(rows, wrapper, (row) => !isCellLike(row)), unquoted);
  return { lines: bare, exit };
}

/** Two lines must be wrapped alike. The names of the columns then stand outside the wrapping, and go too. */
function unwrap(lines: TextLine[], wrapper: RegExp, isRow: (text: string) => boolean): TextLine[] {
  const found = lines.map(({ text }) => wrapper.exec(text.slice(0, 2 * LONGEST_ROW)));
  const rows = found.flatMap((match) => match?.[2].trim() ?? []);
  if (rows.length < 2 || !rows.some((row) => isRow(row) && !hasWord(row))) return lines;
  const inner = lines.map((line, index) => {
    const [, lead, row] = found[index] ?? [];
    return lead === undefined ? line : partOfLine(line, lead.length, lead.length + row.length);
  });
  const namesColumns = ({ text }: TextLine) => isRuler([...text.replace(/\s/g, '')]);
  return without(inner, (line, index) => wrapper !== QUOTES && !found[index] && namesColumns(line));
}

/** A "#" is also a wall, so it starts a comment only before a word, or after a whole row of numbers. */
function withoutComments(lines: TextLine[]): TextLine[] {
  const cut = (line: TextLine, isComment: (row: TextLine, rest: string) => boolean) => {
    const at = line.text.search(/(?<=[^\s#/]\s{1,40}|\d)(?:#|\/\/)(?!.*\s#\s)/);
    const row = partOfLine(line, 0, at);
    return at > 0 && !hasWord(row.text) && isComment(row, line.text.slice(at)) ? row : line;
  };
  const rows = lines.map((line) =>
    cut(line, (_, rest) => rest.startsWith('//') || (hasWord(rest) && !/#\w*\./.test(rest))),
  );
  const countNumbers = (line: TextLine) => (/^[\d\s]+$/.test(line.text) ? wordsOf(line).length : 0);
  const widths = rows.map(countNumbers).filter((width) => width > 1);
  return rows.map((line) => cut(line, (row) => widths.includes(countNumbers(row))));
}

/** Removes the lines that draw a table rather than fill it. */
function withoutRules(lines: TextLine[]): TextLine[] {
  const hasBars = lines.filter(({ text }) => text.includes('|')).length > 1;
  const kept = without(lines, ({ text }) => BORDER.test(text) || (hasBars && DASHES.test(text)));
  const index = kept.findIndex(({ text }) => text.includes('|')) + 1;
  if (index === 0 || !kept.at(index)?.text.includes('|')) return kept;

  const cellsOf = (line: TextLine) => splitCells(line, '|', MAX_MAP_SIDE + 1).map(({ text }) => text);
  const [header, rule] = [cellsOf(kept[index - 1]), cellsOf(kept[index])];
  const body = kept.slice(index + 1).flatMap(cellsOf);
  const others = [...header, ...body];
  const drawn = others.includes('.') ? rule.filter((cell) => cell !== '') : rule;
  if (drawn.length === 0 || !drawn.every((cell) => MARKDOWN_RULE.test(cell))) return kept;
  // Hyphens are also floor, so a row of them is a rule only where floor is written another way.
  const isFloor =
    rule.length === 1
      ? !rule[0].includes(':') && header[0].length === rule[0].length
      : rule.every((cell) => cell === '-') && !others.some((cell) => cell === '.' || cell === '');
  if (isFloor) return kept;

  // Markdown demands a header, so a table that spells out its floor leaves the header empty.
  const isPlaceholder =
    header.every((cell) => cell === '') && (body.includes('.') || (body.length > 0 && !body.includes('')));
  const isRuleBetweenRows = (line: TextLine) => line.text === kept[index].text && line.text.includes('--');
  return without(
    kept,
    (line, at) => at === index || isRuleBetweenRows(line) || (isPlaceholder && at === index - 1),
  );
}
