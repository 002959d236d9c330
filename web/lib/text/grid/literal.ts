// Finds the rows in an array literal, whatever declaration or call surrounds it.
import { foldInto } from '../../model/grid.js';
import { isLabel } from '../../model/shop/labels.js';
import { attempt, succeeded } from '../source/attempt.js';
import type { TextLine } from '../source/lines.js';
import { errorAt, slice, type Span, trim } from '../source/span.js';
import type { Table } from '../tidy/parsed-text.js';
import { type Atom, closerOf, isList, isNothing, type Item, type List, parseBrackets } from './brackets.js';
import { checkRectangle, findSeparator, isCell, isCellLike, splitAlike, splitCells } from './cells.js';
import type { FoundGrid, Hints } from './find.js';
import { splitOneLine } from './one-line.js';
import { startsAndGoals } from './pairs.js';
import { severalPlans } from './sections.js';
import { withSpacesAsFloor } from './spaces.js';
import { roleOf } from './words.js';
import { TOPCODER_FORM } from './forms.js';

/** The literal's table, or nothing if the brackets are only part of a title. */
export function findLiteral(lines: TextLine[], { sofa, lacksGoal }: Hints): FoundGrid[] | undefined {
  if (!lines.some(({ text }) => /[[{(]/.test(text))) return undefined;
  const found = dataAmong(parseBrackets(lines), false);
  // Beside an array, what stands in parentheses is the rest of the program.
  const arrays = found.filter(({ opener }) => opener.text !== '(');
  const lists = arrays.length > 0 ? arrays : found;
  if (lists.length === 0) return undefined;

  const above = lines.filter(({ line }) => line < lists[0].opener.line);
  const below = lines.filter(({ line }) => line > (lists[lists.length - 1].closer?.line ?? Infinity));
  if (above.some(isPackedRow) || below.some((line) => isPackedRow(line) || isSeparatedRow(line)))
    return undefined;

  const isWords = ({ text }: TextLine) => !/[=;(){}[\]<>*]|^\s*(?:import|from|using|def)\b/.test(text);
  const around = { above: above.filter(isWords), below: below.filter(isWords) };
  const grids =
    lists.length === 2 && lacksGoal ? attempt(() => lists.map((list) => tableOfLists([list], sofa))) : [];
  if (succeeded(grids) && grids.length > 0) {
    const headings = lists.map((list) => headingOf(list, lines));
    const areApart = headings.some(roleOf);
    const mayBeTwoPlans = !areApart && grids[0].isFlat;
    const pairs = startsAndGoals({ grids, headings, areApart });
    if (pairs.length > 0) return pairs.map((pair) => ({ ...pair, ...around, mayBeTwoPlans }));
  }
  if (lists.length > 1) checkNoRowIsLost(lines, lists);
  return [{ table: tableOfLists(lists, sofa), variant: {}, ...around }];
}

/** The nearest words before a list, such as the name of its variable. */
function headingOf({ opener }: List, lines: TextLine[]): string {
  const before = lines
    .filter(({ line }) => line <= opener.line)
    .map(({ text, line, start }) =>
      line === opener.line ? text.slice(0, Math.max(0, opener.start - start)) : text,
    );
  const words = before.findLast((text) => text.trim() !== '') ?? '';
  return words.slice(Math.max(words.lastIndexOf(']'), words.lastIndexOf('}')) + 1);
}

/** Where each row has brackets of its own, one that lost its opening bracket would pass for a heading. */
function checkNoRowIsLost(lines: TextLine[], lists: List[]): void {
  const taken = new Set<number>();
  for (const list of lists) {
    for (let line = list.opener.line; line <= closerOf(list).line; line++) taken.add(line);
  }
  const lost = lines.find(({ line, text }) => !taken.has(line) && /^[^[{(]*[\]}]|^[^(]*"\)/.test(text));
  if (lost) throw errorAt(trim(lost), 'bad-array', 'This row has no opening bracket.');
}

function isPackedRow({ text }: TextLine): boolean {
  return (
    /^[\w.#/-]+$/.test(text.trim()) &&
    /[._-]|[A-Z]{2}/.test(text) &&
    !/^ *(?:\d+\. *$|\/\/|\p{Lu}\p{Ll}{3})/u.test(text)
  );
}

function isSeparatedRow(line: TextLine): boolean {
  const cells = splitCells(line, findSeparator([line]));
  return (
    cells.length > 1 &&
    /[\s,;|]/.test(line.text.trim()) &&
    cells.every(isCell) &&
    !/^\s*(?:# \w\w)|;\s*$/.test(line.text)
  );
}

/** The table of one list, or of one list for each row. */
export function tableOfLists(lists: List[], sofa: string): Table {
  const table = uncheckedTable(lists, sofa);
  if (!table.isFlat) checkRectangle(table.rows);
  return table;
}

function uncheckedTable(lists: List[], sofa: string): Table {
  lists.forEach(closerOf);
  if (lists.length > 1) {
    const isRow = (list: List) => list.items.length === 1 || holdsCells(list);
    if (!lists.every(isRow)) throw severalPlans(lists[1].opener);
    return tableOfRows(lists);
  }
  const [list] = lists;
  const inner = list.items.filter(isList);
  if (inner.length === 0) return tableOfAtoms(list, sofa);
  return inner.length === 1 && !holdsCells(inner[0]) ? tableOfLists(inner, sofa) : tableOfRows(inner);
}

function holdsCells({ items }: List): boolean {
  return items
    .map(spanOf)
    .every(
      ({ text }) =>
        (text.length < 2 && !/[[{(]/.test(text)) || (isCellLike(text) && !/^[._#=-]{2}/.test(text)),
    );
}

/** A list that is no data but stands among rows of data is a faulty row, and is kept to be refused. */
function dataAmong(siblings: List[], isNested: boolean): List[] {
  const found = siblings.map((list) => dataIn(list, isNested));
  const model = siblings.find((list, index) => found[index].length > 0 && !list.items.some(isList));
  const isLikeModel = ({ opener, after }: List) =>
    opener.text === model?.opener.text &&
    (isNested ||
      opener.start === model.opener.start ||
      (opener.line === model.opener.line && after !== 'name'));
  const isRowOfCells = model !== undefined && (holdsCells(model) || model.items.length === 1);
  return siblings.flatMap((list, index) =>
    found[index].length === 0 && isRowOfCells && isLikeModel(list) ? [list] : found[index],
  );
}

/** The lists that hold data, without the calls, blocks and names around and within them. */
export function dataIn(list: List, isNested = false): List[] {
  const isCall = list.opener.text === '(';
  const inner = dataAmong(list.items.filter(isList), isNested || !isCall);
  const atoms = list.items.filter((item): item is Atom => !isList(item));
  if (inner.length > 0) {
    const stray = atoms.find((atom) => atom.isQuoted);
    if (stray && (list.opener.text === '[' || !list.closer)) {
      throw errorAt(stray.span, 'bad-array', 'This array mixes rows in quotes with rows in brackets.');
    }
    return isCall && inner.length === 1 ? inner : [{ ...list, items: inner }];
  }
  if (atoms.some((atom) => atom.isQuoted)) {
    return [{ ...list, items: atoms.filter((_, index) => !isSyntax(atoms, index)) }];
  }
  // Two words in parentheses are more often arguments, or an aside in a title.
  const isArguments = isCall && !isNested && list.after === 'name';
  const mayBeOneRow = !isCall && (isNested || list.after === 'nothing');
  const fewest = isArguments ? 3 : mayBeOneRow ? 1 : 2;
  const spans = atoms.map(({ span }) => span);
  const areCells = atoms.every((atom) => isCell(atom.span) || atom.span.text === '-1' || isNothing(atom));
  const areRows = !isCall && spans.every(({ text }) => /^[\w.#=-]+$/.test(text) && !/^[a-z]{4,}$/.test(text));
  return atoms.length >= fewest && (areCells || areRows) ? [list] : [];
}

/** What joins strings, and a prefix or a method that touches one. */
function isSyntax(atoms: Atom[], index: number): boolean {
  const { span, isQuoted } = atoms[index];
  const touches = (left?: Atom, right?: Atom) =>
    left?.isQuoted !== right?.isQuoted &&
    left?.span.line === right?.span.line &&
    left &&
    right &&
    left.span.start + left.span.text.length + 1 === right.span.start;
  const isAttached = touches(atoms[index - 1], atoms[index]) || touches(atoms[index], atoms[index + 1]);
  return !isQuoted && (/^[+\\]$/.test(span.text) || Boolean(isAttached));
}

function tableOfAtoms(list: List, sofa: string): Table {
  const spans = list.items.map(spanOf);
  const hasStrings = list.items.some((item) => !isList(item) && item.isQuoted);
  const form = hasStrings && list.opener.text === '{' ? TOPCODER_FORM : 'Array';
  if (spans.length === 1 && spans[0].text.trim() !== '') {
    return { ...splitOneLine(spans[0], sofa), form };
  }
  const isNumber = ({ text }: Span) => /^(?:\d{0,3}|[.xX_*]|-1)$/.test(text);
  const areEven = spans.every(({ text }) => text.length === spans[0].text.length);
  const areCells = hasStrings
    ? spans.every(isNumber) && (!areEven || spans.length === 9)
    : spans.every(isNumber) || (spans.every(isCell) && (!areEven || spans[0].text.length === 1));
  const lineRows = areCells || spans.every(({ text }) => text.length < 2) ? rowsByLine(spans) : undefined;
  if (lineRows) return { rows: lineRows, form: 'Array' };
  if (areCells) return { rows: [spans], form: 'Array', isFlat: true };
  const rows = cellsOfStrings(spans);
  return { rows, form, isFlat: rows.every((row) => row.length === 1) };
}

function tableOfRows(lists: List[]): Table {
  const deeper = lists.flatMap((list) => list.items).find(isList);
  if (deeper) throw severalPlans(lists[1]?.opener ?? deeper.opener);
  const empty = lists.find(({ items }) => items.length === 0);
  if (empty) throw errorAt(empty.opener, 'ragged-row', 'This row is empty. Write floor as ".".');
  const rows = lists.map((list) => list.items.map(spanOf));
  const areStrings =
    rows.every((row) => row.length === 1) && rows.some(([{ text }]) => text.length > 1 && !isLabel(text));
  return { rows: areStrings ? cellsOfStrings(rows.flat()) : rows, form: 'Array' };
}

function cellsOfStrings(rows: Span[]): Span[][] {
  const spaced = rows.every(({ text }) => text.length === rows[0].text.length) && withSpacesAsFloor(rows);
  if (spaced) return spaced;
  const separator = findSeparator(rows);
  // Inside quotes a space is no indent, so trimming it would shift the row.
  const padded = rows.find(({ text }) => separator === '' && text !== text.trim());
  if (padded) throw errorAt(padded, 'bad-character', 'A space is no cell. Write floor as ".".');
  return splitAlike(rows, separator);
}

/** A flat array of cells that is typed with one row on each line. */
function rowsByLine(cells: Span[]): Span[][] | undefined {
  const width = cells.findIndex(({ line }) => line !== cells[0].line);
  if (width < 2 || !cells.every((cell) => cell.text.length < 2 || /^\d+$/.test(cell.text))) return undefined;
  const rows = foldInto(cells, width);
  const isOwnLine = (row: Span[], index: number) =>
    row.length === width && row[0].line === row[width - 1].line && row[0].line !== rows[index + 1]?.[0].line;
  return rows.every(isOwnLine) ? rows : undefined;
}

function spanOf(item: Item): Span {
  if (isList(item)) return item.opener;
  if (isNothing(item)) return slice(item.span, 0, 0);
  return item.span.text.trim().length <= 1 ? trim(item.span) : item.span;
}
