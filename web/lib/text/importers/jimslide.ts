// The configuration files of Jim Leonard's JimSlide and js2. A place is (column, row), from 0.
import { rectangle } from '../../model/grid.js';
import type { Cell } from '../../model/common-types.js';
import { bareShop } from '../../games/index.js';
import { freeLabels, isLabel } from '../../model/shop/labels.js';
import { partsOf } from '../../model/shop/pieces.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { quote } from '../../model/wording.js';
import type { TextLine } from '../source/lines.js';
import { errorAt, type Span, trim } from '../source/span.js';
import type { Interpretation, ListImporter } from './importer.js';
import { Floor, partNotes } from './piece-list.js';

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
    // These steer the solver or its output.
    'useletters hexprint winonly nograph noconcurrent checkfulltree bigmem smallmem numthreads diskthreads cachepercent cutoff directed': String.raw`\d*`,
  }).flatMap(([words, form]) => words.split(' ').map((word) => [word, new RegExp(`^${form};?$`)] as const)),
);

export const jimSlide: ListImporter = (lines) => {
  if (!lines.some(({ text }) => /^\s*[xy]size:/i.test(text))) return undefined;
  const { entries, notes } = partNotes(lines, ({ text }) => /^\s*\w+:/.test(text));
  const commands = entries.map(parse);
  const all = (word: string) => commands.filter((command) => command.word === word);
  const [[xsize], [ysize]] = ['xsize', 'ysize', 'put', 'win'].map((word) => {
    if (all(word).length > 0) return all(word);
    throw errorAt(
      trim(entries[0]),
      'bad-entry',
      `This looks like a JimSlide file, but it has no "${word}:" line.`,
    );
  });
  const [floor, goal] = [0, 1].map(() => new Floor(ysize.numbers[0], xsize.numbers[0], xsize.line));
  for (const { word, numbers, line } of commands) {
    const [place, from, to] = numbers;
    const [first, length] = [Math.min(from, to), Math.abs(to - from) + 1];
    if (word === 'wall') floor.put('#', rectangle(from, place, 1, 1), line);
    if (word === 'hwall') floor.put('#', rectangle(place, first, 1, length), line);
    if (word === 'vwall') floor.put('#', rectangle(first, place, length, 1), line);
  }

  const shapes = new Map(all('piece').map(({ numbers: [kind, ...pairs] }) => [kind, pairs]));
  const cellsOf = ({ numbers: [kind, x, y], line }: Command): Cell[] => {
    const pairs = shapes.get(kind);
    if (!pairs) throw errorAt(line, 'unknown-piece', `No "piece:" line defines the kind ${kind}.`);
    return pairs.flatMap((right, index) =>
      index % 2 === 0 ? { row: y + pairs[index + 1], column: x + right } : [],
    );
  };
  const locked = (word: string, { numbers: [kind] }: Command) =>
    all(word).some(({ numbers }) => numbers[0] === kind);
  const plan: ShopPlan = { ...bareShop(floor.grid), count: 'moves', goal: goal.grid };
  const unusedLetters = new Set(all('put').flatMap(({ letter }) => letter ?? []));
  const nextLabel = freeLabels([...unusedLetters]);
  const kinds = new Map<number, string[]>();
  for (const put of all('put')) {
    const [cells, [kind]] = [cellsOf(put), put.numbers];
    if (locked('lockx', put) && locked('locky', put)) {
      floor.put('#', cells, put.line);
      continue;
    }
    const label = put.letter && unusedLetters.delete(put.letter) ? put.letter : nextLabel();
    floor.put(label, cells, put.line);
    kinds.set(kind, [...(kinds.get(kind) ?? []), label]);
    if (locked('lockx', put)) plan.vertical.push(label);
    if (locked('locky', put)) plan.horizontal.push(label);
    if (partsOf(cells).length > 1) plan.linked.push(label);
  }

  const wanted = new Map<number, number>();
  for (const win of all('win')) {
    const [kind] = win.numbers;
    if (kind === 0)
      throw errorAt(
        win.line,
        'unsupported-rule',
        'A goal that needs a cell to be empty is a rule that Sofa Heist lacks.',
      );
    const [cells, labels, count] = [cellsOf(win), kinds.get(kind) ?? [], wanted.get(kind) ?? 0];
    if (count === labels.length)
      throw errorAt(win.line, 'unknown-piece', `No piece of the kind ${kind} is left for this place.`);
    if (wanted.size === 0) plan.sofa = labels[0];
    if (count === 0 && labels.length > 1) (plan.alike ??= []).push(labels);
    wanted.set(kind, count + 1);
    goal.put(labels[count], cells, win.line);
  }
  const found: Interpretation = {
    plan,
    name: 'jimslide',
    form: 'JimSlide',
    summary: 'JimSlide: any piece of its kind to each place of the goal',
    fit: 'exact',
    assumptions: ['pieces labelled from A in the order put', 'counted in moves'],
    spans: { grid: floor.spans, goal: goal.spans },
  };
  return { found: [found], notes };
};

function parse(entry: TextLine): Command {
  const line = trim(entry);
  const [, name = line.text, rest = ''] = /^(\w+):((?:'.'|[^!#]){0,9999})/.exec(line.text) ?? [];
  const word = name.toLowerCase();
  if (word === 'xstep' || word === 'ystep')
    throw errorAt(
      line,
      'unsupported-rule',
      `"${word}:" makes a piece move in steps of several cells, a rule that Sofa Heist lacks.`,
    );
  const form = FORMS.get(word);
  if (!form) throw errorAt(line, 'unknown-setting', `${quote(name)} is no command of JimSlide.`);
  if (!form.test(rest.replace(/(?<=\d)\s+(?=\d)/g, '_').replace(/\s/g, '')))
    throw errorAt(
      line,
      'bad-entry',
      `This is not what JimSlide's "${word}:" takes. A line is written as in "put: 1 (2,0)".`,
    );
  const [values, letter = ''] = rest.toUpperCase().split("'");
  return {
    word,
    numbers: (values.match(/-?\d+/g) ?? []).map(Number),
    letter: isLabel(letter) ? letter : undefined,
    line,
  };
}
