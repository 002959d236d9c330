// Removes the lines that draw a table rather than fill it.
import { MAX_MAP_SIDE } from '../model/limits.js';
import { splitCells } from './cells.js';
import { type Line, without } from './clean.js';
import { errorAt, trim } from './span.js';

const BORDER = /^\s*\+[-+= ]*$/;
const MARKDOWN_RULE = /^:?-+:?$/;

export function dropRulesAndBorders(lines: Line[]): Line[] {
  const kept = without(lines, ({ text }) => BORDER.test(text));
  const index = kept.findIndex(({ text }) => text.includes('|')) + 1;
  if (index === 0 || index === kept.length || !kept[index].text.includes('|')) return kept;

  const cellsOf = (line: Line) => splitCells(line, '|').map(({ text }) => text);
  const header = cellsOf(kept[index - 1]);
  const rule = cellsOf(kept[index]);

  const body = kept.slice(index + 1, index + MAX_MAP_SIDE + 1).flatMap(cellsOf);
  const others = [...header, ...body];
  const drawn = others.includes('.') ? rule.filter((cell) => cell !== '') : rule;
  if (drawn.length === 0 || !drawn.every((cell) => MARKDOWN_RULE.test(cell))) return kept;
  // Hyphens are also floor, so a row of them is a rule only where floor is written another way.
  const isFloor =
    rule.length === 1
      ? !rule[0].includes(':') && header[0].length === rule[0].length
      : rule.every((cell) => cell === '-') && !others.some((cell) => cell === '.' || cell === '');
  if (isFloor) return kept;

  const countsColumns = header.every(
    (cell, column) => cell !== '' && Number(cell) === Number(header[0]) + column,
  );
  if (countsColumns && header.length > 1 && !body.some((cell) => /\d/.test(cell))) {
    const message =
      "The table's header could be column numbers or a row of pieces. Delete it for the one, or delete the line of hyphens for the other.";
    throw errorAt(trim(kept[index - 1]), 'ambiguous', message);
  }
  // Markdown demands a header, so a table that spells out its floor leaves the header empty.
  const isPlaceholder =
    header.every((cell) => cell === '') && (body.includes('.') || (body.length > 0 && !body.includes('')));
  return without(kept, (_, at) => at === index || (isPlaceholder && at === index - 1));
}
