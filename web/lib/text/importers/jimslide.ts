// The configuration files of Jim Leonard's JimSlide and js2. A place is (column, row), from 0.
import { rectangle } from '../../model/grid.js';
import type { Cell } from '../../model/common-types.js';
import { freeLabels, isLabel } from '../../model/shop/labels.js';
import { partsOf } from '../../model/shop/pieces.js';
import { quote } from '../../model/wording.js';
import { errorAt, type Span, trim } from '../source/span.js';
import type { ImportedPlan, ListImporter } from './importer.js';
import { separateNotes, ShopBuilder } from './piece-list.js';

interface Command {
  word: string;
  numbers: number[];
  /** The letter that a piece is shown as. */
  letter?: string;
  line: Span;
}

const PAIR = String.raw`\(-?\d+,-?\d+\)`;
/** The form of each command's value, without its spaces. */
const FORMS = new Map(
  Object.entries({
    'xsize ysize lockx locky': String.raw`\d+`,
    wall: PAIR,
    'hwall vwall win': String.raw`\d+${PAIR}`,
    put: String.raw`\d+${PAIR}(?:'.')?`,
    piece: String.raw`\d+(?:${PAIR})+`,
    // These only control JimSlide's own solver and output.
    'useletters hexprint winonly nograph noconcurrent checkfulltree bigmem smallmem numthreads diskthreads cachepercent cutoff directed': String.raw`\d*`,
  }).flatMap(([words, form]) => words.split(' ').map((word) => [word, new RegExp(`^${form};?$`)] as const)),
);

export const jimSlide: ListImporter = (lines) => {
  if (!lines.some(({ text }) => /^\s*[xy]size:/i.test(text))) return undefined;
  const { entries, notes } = separateNotes(lines, ({ text }) => /^\s*\w+:/.test(text));
  const commands = entries.map(parse);
  const all = (word: string) => commands.filter((command) => command.word === word);
  const [[xsize], [ysize]] = ['xsize', 'ysize', 'put', 'win'].map((word) => {
    if (all(word).length > 0) return all(word);
    const message = `This looks like a JimSlide file, but it has no "${word}:" line.`;
    throw errorAt(trim(entries[0]), 'bad-entry', message);
  });
  const builder = new ShopBuilder(ysize.numbers[0], xsize.numbers[0], xsize.line);
  for (const { word, numbers, line } of commands) {
    const [place, from, to] = numbers;
    const [first, length] = [Math.min(from, to), Math.abs(to - from) + 1];
    if (word === 'wall') builder.add('#', rectangle(from, place, 1, 1), line);
    if (word === 'hwall') builder.add('#', rectangle(place, first, 1, length), line);
    if (word === 'vwall') builder.add('#', rectangle(first, place, length, 1), line);
  }

  const shapes = new Map(all('piece').map(({ numbers: [kind, ...pairs] }) => [kind, pairs]));
  const cellsOf = ({ numbers: [kind, x, y], line }: Command): Cell[] => {
    const pairs = shapes.get(kind);
    if (!pairs) throw errorAt(line, 'unknown-piece', `No "piece:" line defines the kind ${kind}.`);
    return pairs.flatMap((right, index) =>
      index % 2 === 0 ? { row: y + pairs[index + 1], column: x + right } : [],
    );
  };
  const lists = { horizontal: [] as string[], vertical: [] as string[], linked: [] as string[] };
  const unusedLetters = new Set(all('put').flatMap(({ letter }) => letter ?? []));
  const nextLabel = freeLabels([...unusedLetters]);
  for (const put of all('put')) {
    const [cells, [kind]] = [cellsOf(put), put.numbers];
    const [lockX, lockY] = ['lockx', 'locky'].map((word) =>
      all(word).some(({ numbers }) => numbers[0] === kind),
    );
    if (lockX && lockY) {
      builder.add('#', cells, put.line);
      continue;
    }
    const label = put.letter && unusedLetters.delete(put.letter) ? put.letter : nextLabel();
    builder.add(label, cells, put.line, `the kind ${kind}`);
    if (lockX) lists.vertical.push(label);
    if (lockY) lists.horizontal.push(label);
    if (partsOf(cells).length > 1) lists.linked.push(label);
  }
  for (const win of all('win')) {
    const message = 'A goal that needs a cell to be empty is a rule that Sofa Heist lacks.';
    if (win.numbers[0] === 0) throw errorAt(win.line, 'unsupported-rule', message);
    builder.addGoal(`the kind ${win.numbers[0]}`, cellsOf(win), win.line);
  }
  const found: ImportedPlan = {
    plan: { ...builder.toPlan(), ...lists, count: 'moves' },
    name: 'jimslide',
    form: 'JimSlide',
    summary: 'JimSlide: any piece of its kind to each place of the goal',
    fit: 'exact',
    assumptions: ['pieces labelled from A in the order put'],
    spans: builder.spans,
  };
  return { found: [found], notes };
};

function parse(entry: Span): Command {
  const line = trim(entry);
  const [, name = line.text, rest = ''] = /^(\w+):((?:'.'|[^!#]){0,9999})/.exec(line.text) ?? [];
  const word = name.toLowerCase();
  if (word === 'xstep' || word === 'ystep') {
    const message = `"${word}:" makes a piece move in steps of several cells, a rule that Sofa Heist lacks.`;
    throw errorAt(line, 'unsupported-rule', message);
  }
  const form = FORMS.get(word);
  if (!form) throw errorAt(line, 'unknown-setting', `${quote(name)} is no command of JimSlide.`);
  if (!form.test(rest.replace(/(?<=\d)\s+(?=\d)/g, '_').replace(/\s/g, ''))) {
    const message = `This is not what JimSlide's "${word}:" takes. A line is written as in "put: 1 (2,0)".`;
    throw errorAt(line, 'bad-entry', message);
  }
  const [values, letter = ''] = rest.toUpperCase().split("'");
  const numbers = (values.match(/-?\d+/g) ?? []).map(Number);
  return { word, numbers, letter: isLabel(letter) ? letter : undefined, line };
}
