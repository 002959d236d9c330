// Finds the rows in an array literal, whatever declaration or call surrounds it.
import { foldInto } from '../../model/grid.js';
import { isLabel } from '../../model/shop/labels.js';
import { emptyIfRefused } from '../source/attempt.js';
import { errorAt, slice, type Span, textsOf, trim } from '../source/span.js';
import { type FoundGrid, type Table, TOPCODER_FORM } from '../tidy/parsed-text.js';
import { type Atom, closerOf, isList, isNull, type Item, type List, parseBrackets } from './brackets.js';
import { checkRectangle, findSeparator, isCell, isCellLike, splitAll, splitCells } from './cells.js';
import { splitOneLine } from './one-line.js';
import { startsAndGoals } from './pairs.js';
import { severalPlans } from './sections.js';
import { withSpacesAsFloor } from './spaces.js';
import { roleOf } from './words.js';

/** Returns nothing if there is no literal, as when the only brackets are part of a title. */
export function findLiteral(lines: Span[], mayHoldGoal: boolean): FoundGrid[] | undefined {
  if (!lines.some(({ text }) => /[[{(]/.test(text))) return undefined;
  const found = dataAmong(parseBrackets(lines), false);
  // Beside an array, parentheses belong to the rest of the program, unless they are named as the start or the goal.
  const hasArray = found.some(({ opener }) => opener.text !== '(');
  const isNamed = (list: List) =>
    found.length === 2 && list.after !== 'name' && roleOf(headingOf(list, lines));
  const lists = found.filter((list) => !hasArray || list.opener.text !== '(' || isNamed(list));
  if (lists.length === 0) return undefined;

  const above = lines.filter(({ line }) => line < lists[0].opener.line);
  const below = lines.filter(({ line }) => line > (lists[lists.length - 1].closer?.line ?? Infinity));
  if (above.some(isPackedRow) || below.some((line) => isPackedRow(line) || isSeparatedRow(line)))
    return undefined;

  const isWords = ({ text }: Span) => !/[=;(){}[\]<>*]|^\s*(?:import|from|using|def)\b/.test(text);
  const around = { above: above.filter(isWords), below: below.filter(isWords) };
  const grids =
    lists.length === 2 && mayHoldGoal ? emptyIfRefused(() => lists.map((list) => tableOfLists([list]))) : [];
  if (grids.length > 0) {
    const headings = lists.map((list) => headingOf(list, lines));
    const areApart = headings.some(roleOf);
    const mayBeTwoPlans = !areApart && grids[0].isFlat;
    const pairs = startsAndGoals({ grids, headings, areApart });
    if (pairs.length > 0) return pairs.map((pair) => ({ ...pair, ...around, mayBeTwoPlans }));
  }
  if (lists.length > 1) checkNoRowIsLost(lines, lists);
  return [{ table: tableOfLists(lists), variant: {}, ...around }];
}

/** Returns the words that name a list: those just before it, such as its variable, and a comment on its first line. */
function headingOf({ opener }: List, lines: Span[]): string {
  const upToList = lines.filter(({ line }) => line <= opener.line);
  const [own] = upToList.splice(-1);
  const texts = [...textsOf(upToList), own.text.slice(0, Math.max(0, opener.start - own.start))];
  const before = texts.findLast((text) => text.trim() !== '') ?? '';
  // A declared size, as in `goal[3][3]`, is dropped. Then an earlier list and its comment are cut off.
  const unsized = before.slice(-200).replace(/(?<=\w)(?:\[\w*\])+/g, '');
  const name = unsized.replace(/^.*[\]}](?:\W*(?:\/\/|#).*)?/, '');
  return name + (/ (?:\/\/|#) .*/.exec(own.text)?.[0] ?? '');
}

/** If each row has its own brackets, a row that lost its opening bracket would otherwise be skipped as a note. */
function checkNoRowIsLost(lines: Span[], lists: List[]): void {
  const taken = new Set<number>();
  for (const list of lists) {
    for (let line = list.opener.line; line <= closerOf(list).line; line++) taken.add(line);
  }
  const lost = lines.find(({ line, text }) => !taken.has(line) && /^[^[{(]*[\]}]|^[^(]*"\)/.test(text));
  if (lost) throw errorAt(trim(lost), 'bad-array', 'This row has no opening bracket.');
}

function isPackedRow({ text }: Span): boolean {
  return (
    /^[\w.#/-]+$/.test(text.trim()) &&
    /[._-]|[A-Z]{2}/.test(text) &&
    !/^ *(?:\d+\. *$|\/\/|\p{Lu}\p{Ll}{3})/u.test(text)
  );
}

function isSeparatedRow(line: Span): boolean {
  const cells = splitCells(line, findSeparator([line]));
  return (
    cells.length > 1 &&
    /[\s,;|]/.test(line.text.trim()) &&
    cells.every(isCell) &&
    !/^\s*(?:# \w\w)|;\s*$/.test(line.text)
  );
}

/** Returns the table of one list, or of one list for each row. */
function tableOfLists(lists: List[]): Table {
  lists.forEach(closerOf);
  if (lists.length > 1) {
    if (lists.every((list) => list.items.length === 1 || holdsCells(list))) return tableOfRows(lists);
    throw severalPlans(lists[1].opener);
  }
  const inner = lists[0].items.filter(isList);
  if (inner.length === 0) return tableOfAtoms(lists[0]);
  return inner.length === 1 && !holdsCells(inner[0]) ? tableOfLists(inner) : tableOfRows(inner);
}

function holdsCells({ items }: List): boolean {
  const isOneCell = ({ text }: Span) =>
    (text.length < 2 && !/[[{(]/.test(text)) || (isCellLike(text) && !/^[._#=-]{2}/.test(text));
  return items.map(spanOf).every(isOneCell);
}

/** A list without data that stands among rows is a faulty row. It is kept, so that it is refused. */
function dataAmong(siblings: List[], isNested: boolean): List[] {
  const found = siblings.map((list) => dataIn(list, isNested));
  const firstRow = siblings.find((list, index) => found[index].length > 0 && !list.items.some(isList));
  const isLikeFirstRow = ({ opener, after }: List) =>
    opener.text === firstRow?.opener.text &&
    (isNested ||
      opener.start === firstRow.opener.start ||
      (opener.line === firstRow.opener.line && after !== 'name'));
  const isRowOfCells = firstRow !== undefined && (holdsCells(firstRow) || firstRow.items.length === 1);
  return siblings.flatMap((list, index) =>
    found[index].length === 0 && isRowOfCells && isLikeFirstRow(list) ? [list] : found[index],
  );
}

/** Returns the lists that hold data, without the calls, blocks and names around and within them. */
function dataIn(list: List, isNested: boolean): List[] {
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
  // A few words in parentheses are more often arguments, or an aside in a title, than cells.
  const isArguments = isCall && !isNested && list.after === 'name';
  const mayBeOneRow = !isCall && (isNested || list.after === 'nothing');
  const fewest = isArguments ? 3 : mayBeOneRow ? 1 : 2;
  const spans = atoms.map(({ span }) => span);
  const areCells = atoms.every((atom) => isCell(atom.span) || atom.span.text === '-1' || isNull(atom));
  const areRows = !isCall && spans.every(({ text }) => /^[\w.#=-]+$/.test(text) && !/^[a-z]{4,}$/.test(text));
  return atoms.length >= fewest && (areCells || areRows) ? [list] : [];
}

/** Whether the atom only joins strings, or is a prefix or a method that touches one, as in `r"..".trim`. */
function isSyntax(atoms: Atom[], index: number): boolean {
  const { span, isQuoted } = atoms[index];
  const touches = (left?: Span, right?: Span) =>
    left && left.line === right?.line && left.start + left.text.length + 1 === right.start;
  const [before, after] = [atoms[index - 1], atoms[index + 1]].map((atom?: Atom) =>
    atom?.isQuoted ? atom.span : undefined,
  );
  const isAttached = touches(before, span) || touches(span, after);
  return !isQuoted && (/^[+\\]$/.test(span.text) || Boolean(isAttached));
}

function tableOfAtoms(list: List): Table {
  const spans = list.items.map(spanOf);
  const hasStrings = list.items.some((item) => !isList(item) && item.isQuoted);
  const form = hasStrings && list.opener.text === '{' ? TOPCODER_FORM : 'Array';
  if (spans.length === 1 && spans[0].text.trim() !== '') return { ...splitOneLine(spans[0]), form };
  const isNumber = ({ text }: Span) => /^(?:\d{0,3}|[.xX_*]|-1)$/.test(text);
  const areEven = spans.every(({ text }) => text.length === spans[0].text.length);
  const areCells = hasStrings
    ? spans.every(isNumber) && (!areEven || spans.length === 9)
    : spans.every(isNumber) || (spans.every(isCell) && (!areEven || spans[0].text.length === 1));
  const lineRows = areCells || spans.every(({ text }) => text.length < 2) ? rowsByLine(spans) : undefined;
  if (lineRows) return { rows: checkRectangle(lineRows), form: 'Array' };
  if (areCells) return { rows: [spans], form: 'Array', isFlat: true };
  const rows = cellsOfStrings(spans);
  const isFlat = rows.every((row) => row.length === 1);
  return { rows: isFlat ? rows : checkRectangle(rows), form, isFlat };
}

function tableOfRows(lists: List[]): Table {
  const deeper = lists.flatMap((list) => list.items).find(isList);
  if (deeper) throw severalPlans(lists[1]?.opener ?? deeper.opener);
  const empty = lists.find(({ items }) => items.length === 0);
  if (empty) throw errorAt(empty.opener, 'ragged-row', 'This row is empty. Write floor as ".".');
  const rows = lists.map((list) => list.items.map(spanOf));
  const areStrings =
    rows.every((row) => row.length === 1) && rows.some(([{ text }]) => text.length > 1 && !isLabel(text));
  return { rows: checkRectangle(areStrings ? cellsOfStrings(rows.flat()) : rows), form: 'Array' };
}

function cellsOfStrings(rows: Span[]): Span[][] {
  const spaced = rows.every(({ text }) => text.length === rows[0].text.length) && withSpacesAsFloor(rows);
  if (spaced) return spaced;
  const separator = findSeparator(rows);
  // Inside quotes a space is not an indent, so trimming it would shift the row.
  const padded = rows.find(({ text }) => separator === '' && text !== text.trim());
  if (padded) throw errorAt(padded, 'bad-character', 'A space is no cell. Write floor as ".".');
  return splitAll(rows, separator);
}

/** Returns the rows of a flat array that was typed with one row on each line. */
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
  if (isNull(item)) return slice(item.span, 0, 0);
  return item.span.text.trim().length <= 1 ? trim(item.span) : item.span;
}
