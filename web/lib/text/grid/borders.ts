// Removes the lines that draw a table rather than fill it.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import { type Line, without } from '../clean.js';
import { splitCells } from './cells.js';

const BORDER = /^\s*\+[-+= ]*$/;
const DASHES = /^\s*[-=_]{3}[-=_ ]*$/;
const MARKDOWN_RULE = /^:?-+:?$/;

export function dropRules(lines: Line[]): Line[] {
  const hasBars = lines.filter(({ text }) => text.includes('|')).length > 1;
  const kept = without(lines, ({ text }) => BORDER.test(text) || (hasBars && DASHES.test(text)));
  const index = kept.findIndex(({ text }) => text.includes('|')) + 1;
  if (index === 0 || index === kept.length || !kept[index].text.includes('|')) return kept;

  const cellsOf = (line: Line) => splitCells(line, '|', MAX_MAP_SIDE + 1).map(({ text }) => text);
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

  // Markdown demands a header, so a table that spells out its floor leaves the header empty.
  const isPlaceholder =
    header.every((cell) => cell === '') && (body.includes('.') || (body.length > 0 && !body.includes('')));
  const isRuleBetweenRows = (line: Line) => line.text === kept[index].text && /--/.test(line.text);
  return without(
    kept,
    (line, at) => at === index || isRuleBetweenRows(line) || (isPlaceholder && at === index - 1),
  );
}
