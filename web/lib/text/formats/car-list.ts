// Rush Hour as a list of cars: a name, H or V, a column, a row and a length on each line.

import { rectangle } from '../../model/grid.js';
import type { PlanError } from '../../model/plan-error.js';
import { bareShop } from '../../games/index.js';
import { freeLabels, isLabel } from '../../model/shop/labels.js';
import { attempt, succeeded } from '../attempt.js';
import type { Line } from '../clean.js';
import { type Draft, LIKELIHOOD, type ListFormat } from '../format.js';
import { Floor, MAX_LIST_LINES, numbersOn, partNotes } from '../shop/arrange.js';
import { CARD_SIDE, exitInWords, exitRow, RED_CARS } from '../shop/lot.js';
import { errorAt, trim } from '../span.js';

interface Car {
  name?: string;
  isHorizontal: boolean;
  numbers: number[];
  line: Line;
}

type Field = 'column' | 'row' | 'length';

const ORIENTATION = /^(?:h|v|horizontal|vertical)$/i;
const FIELD_NAMES = ['name', 'orientation', 'column', 'row', 'length'];
/** What a header may call them. */
const HEADINGS = [
  /^(?:car|name|id|label|vehicle)/i,
  /^(?:ori|dir)/i,
  /^(?:x$|col(?:umn)?$)/i,
  /^(?:y|row)$/i,
  /^(?:len|size)/i,
];
const USUAL_ORDER: Field[] = ['column', 'row', 'length'];
const ROWS_FIRST: Field[] = ['row', 'column', 'length'];

/** A table's empty cells keep their places. */
function fieldsOn({ text }: Line): string[] {
  const content = text
    .slice(0, 200)
    .replace(/["'()[\]]/g, '')
    .trim();
  return content.split(/[,;|]/.test(content) ? / *[,;|] */ : /\s+/);
}

/** Where each of the five fields stands under this line, or -1. */
function placesUnder(line: Line): number[] {
  const fields = fieldsOn(line);
  return HEADINGS.map((heading) => fields.findIndex((field) => heading.test(field)));
}

export const carList: ListFormat = (lines) => {
  if (lines.length > MAX_LIST_LINES) return undefined;
  const header = lines.find((line) => placesUnder(line).filter((place) => place < 0).length < 2);
  if (!header) return readCars(lines);
  // A short list with a slip would also do as a grid, with the header as its title.
  const list = attempt(() => readCars(lines, header));
  return succeeded(list) ? list : { drafts: [], notes: [], refusal: list };
};

/** Only the name may be missing. */
function fieldPlaces(header: Line): number[] {
  const places = placesUnder(header);
  const missing = places.indexOf(-1, 1);
  if (missing < 0) return places.filter((place) => place >= 0);
  const message = `This looks like a list of cars, but its header names no ${FIELD_NAMES[missing]}.`;
  throw errorAt(trim(header), 'bad-entry', message);
}

function readCars(lines: Line[], header?: Line): ReturnType<ListFormat> {
  const places = header && fieldPlaces(header);
  const parseCar = (line: Line) => carOn(line, places);
  const count = lines.filter(parseCar).length;
  if (count < 2 && !header) return undefined;
  const { entries, notes } = partNotes(
    lines.filter((line) => line !== header),
    (line) => parseCar(line) !== undefined,
  );
  // A size and a number of cars may lead.
  const sizes = entries
    .slice(0, 2)
    .filter((line) => (numbersOn(line)?.length ?? 3) < 3 && line.line < (entries.find(parseCar)?.line ?? 0));
  const listed = entries.slice(sizes.length);
  if (header && count === 0 && lines.at(-1) !== header) throw notACar(lines[lines.indexOf(header) + 1]);
  if (listed.length === 0 || (!header && count * 2 <= listed.length)) return undefined;
  const cars = listed.map((line) => {
    const car = parseCar(line);
    if (car) return car;
    throw notACar(line);
  });
  const orders = header ? [USUAL_ORDER] : [USUAL_ORDER, ROWS_FIRST];
  const origins = cars.some(({ numbers }) => numbers.includes(0)) ? [0] : [1, 0];
  const outcomes = orders.flatMap((order, rank) =>
    origins
      .slice(0, rank > 0 ? 1 : 2)
      .map((origin) => attempt(() => arrange(cars, sizes, order, origin, rank > 0))),
  );
  // Another order of the numbers must not pass off a slip as a plan.
  const drafts = outcomes
    .filter(succeeded)
    .filter(({ name, likelihood }) => !name.includes('rows-first') || (cars.length > 2 && likelihood > 0.8));
  if (drafts.length === 0) throw outcomes.filter((outcome) => outcome instanceof Error)[0];
  // A board of the usual size with the red car in its usual row leaves no doubt.
  const best = Math.max(...drafts.map(({ likelihood }) => likelihood));
  return {
    drafts: drafts.map((draft) =>
      draft.likelihood * 1.3 < best ? { ...draft, likelihood: LIKELIHOOD.onRequest } : draft,
    ),
    notes,
  };
}

function notACar(line: Line): PlanError {
  const message = 'This looks like a list of cars, where a car is its name, H or V, column, row and length.';
  return errorAt(trim(line), 'bad-entry', message);
}

function carOn(line: Line, places?: number[]): Car | undefined {
  const fields = fieldsOn(line);
  const words = places?.map((place) => fields[place] ?? '') ?? fields.filter((field) => field !== '');
  if (words.length < 4 || words.length > 5) return undefined;
  const at = words.findLastIndex((word) => ORIENTATION.test(word));
  const rest = words.filter((_, index) => index !== at);
  const numbers = rest.slice(-3);
  if (
    at < 0 ||
    !numbers.every((word) => /^\d\d?(?:\.0+)?$/.test(word)) ||
    (rest.length > 3 && !/^[\p{L}\d][\w -]*$/u.test(rest[0]))
  )
    return undefined;
  return {
    name: rest.at(-4)?.toUpperCase(),
    isHorizontal: /^h/i.test(words[at]),
    numbers: numbers.map(Number),
    line,
  };
}

function arrange(cars: Car[], sizes: Line[], order: Field[], origin: number, isSwapped: boolean): Draft {
  const unusedNames = new Set(cars.flatMap(({ name }) => (name && isLabel(name) ? name : [])));
  const nextLabel = freeLabels([...unusedNames]);
  const placed = cars.map(({ name, isHorizontal, numbers, line }) => {
    const [column, row, length] = USUAL_ORDER.map((field) => numbers[order.indexOf(field)]);
    if (length < 2) throw errorAt(trim(line), 'bad-vehicle', 'In Rush Hour a vehicle has two or more cells.');
    const cells = rectangle(
      row - origin,
      column - origin,
      isHorizontal ? 1 : length,
      isHorizontal ? length : 1,
    );
    if (name && isLabel(name) && !unusedNames.has(name))
      throw errorAt(trim(line), 'bad-entry', `${name} is listed twice.`);
    return { name, label: name && unusedNames.delete(name) ? name : nextLabel(), isHorizontal, cells, line };
  });
  const reach = Math.max(
    ...placed.flatMap(({ cells }) => cells.flatMap(({ row, column }) => [row + 1, column + 1])),
  );
  const given = sizes
    .map((line) => numbersOn(line) ?? [])
    .find(([first, second]) => second ?? (first !== cars.length || sizes.length > 1));
  const [height, width = height] = given ?? [Math.max(CARD_SIDE, reach)];
  const floor = new Floor(height, width, sizes.at(0) ?? cars[0].line);
  for (const { label, cells, line } of placed) floor.put(label, cells, line);

  const named = ['RED', ...RED_CARS].flatMap((name) =>
    placed.filter((car) => car.name === name && (car.isHorizontal || name === 'RED')),
  );
  const isInExitRow = ({ cells, isHorizontal }: (typeof placed)[number]) =>
    isHorizontal && cells[0].row === exitRow(height);
  const red =
    named.find((car) => car.name === 'X') ??
    named.find(isInExitRow) ??
    named.at(0) ??
    placed.find(isInExitRow) ??
    placed[0];
  const goal = red.isHorizontal ? 'right' : 'bottom';
  const rail = (isHorizontal: boolean) =>
    placed.flatMap((car) => (car.isHorizontal === isHorizontal ? car.label : [])).sort();
  const counting = `${isSwapped ? 'rows before columns, ' : ''}places from ${origin}`;
  const fit = (isInExitRow(red) ? 1 : 0.7) * (given || height % 3 === 0 ? 1 : 0.7);
  return {
    plan: {
      ...bareShop(floor.grid),
      sofa: red.label,
      count: 'slides',
      goal,
      horizontal: rail(true),
      vertical: rail(false),
    },
    name: `car-list${isSwapped ? '-rows-first' : ''}${origin === 0 && !cars.some(({ numbers }) => numbers.includes(0)) ? '-from-0' : ''}`,
    form: 'Rush Hour',
    summary: `Rush Hour: red car ${red.label} out ${exitInWords(goal)}, ${counting}`,
    likelihood: fit * (isSwapped ? 0.9 : 1) * (origin === 0 ? 0.95 : 1),
    assumptions: [
      `a board of ${height} by ${width}`,
      counting,
      `red car ${red.label}`,
      `exit ${exitInWords(goal)}`,
      'counted in slides',
    ],
    spans: { grid: floor.spans },
  };
}
