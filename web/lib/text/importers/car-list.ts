// Rush Hour as a list of cars: a name, H or V, a column, a row and a length on each line.
import { planOfGame } from '../../games/index.js';
import { CARD_SIDE, exitRow, RED_CARS, rushHour } from '../../games/rush-hour.js';
import { rectangle } from '../../model/grid.js';
import { freeLabels, isLabel } from '../../model/shop/labels.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { attempt, succeeded } from '../source/attempt.js';
import type { TextLine } from '../source/lines.js';
import { errorAt, trim } from '../source/span.js';
import type { Interpretation, ListImporter } from './importer.js';
import { Floor, MAX_LIST_LINES, numbersOn, partNotes } from './piece-list.js';
import { describeGoal } from './rush-hour.js';

interface Car {
  name?: string;
  isHorizontal: boolean;
  /** Its column, row and length, unless the list has rows first. */
  numbers: number[];
  line: TextLine;
}

const ORIENTATION = /^(?:h|v|horizontal|vertical)$/i;
/** What a header may call each field. */
const HEADINGS = Object.entries({
  name: /^(?:car|name|id|label|vehicle)/i,
  orientation: /^(?:ori|dir)/i,
  column: /^(?:x$|col(?:umn)?$)/i,
  row: /^(?:y|row)$/i,
  length: /^(?:len|size)/i,
});

export const carList: ListImporter = (lines) => {
  if (lines.length > MAX_LIST_LINES) return undefined;
  const header = lines.find((line) => placesUnder(line).filter((place) => place < 0).length < 2);
  const places = header && fieldPlaces(header);
  const isCar = (line: TextLine) => carOn(line, places) !== undefined;
  const count = lines.filter(isCar).length;
  if (count < 2 && !header) return undefined;
  const { entries, notes } = partNotes(
    lines.filter((line) => line !== header),
    (line) => isCar(line) || (count === 0 && line.line > (header?.line ?? 0)),
  );
  // A size and a number of cars may lead.
  const sizeCount = entries.findIndex((line, index) => index === 2 || (numbersOn(line)?.length ?? 4) > 3);
  const [sizes, listed] = [entries.slice(0, sizeCount), entries.slice(sizeCount)];
  if (sizeCount < 0 || (!header && count * 2 <= listed.length)) return undefined;
  const cars = listed.map((line) => {
    const car = carOn(line, places);
    if (car) return car;
    const message =
      'This looks like a list of cars, where a car is its name, H or V, column, row and length.';
    throw errorAt(trim(line), 'bad-entry', message);
  });

  const usual = attempt(() => arrange(cars, sizes, false));
  // Rows before columns must not pass off a slip as a plan, so they count only if the red car then faces the exit.
  const swapped = header || cars.length < 3 ? undefined : attempt(() => arrange(cars, sizes, true));
  const facesExit = ({ plan }: { plan: ShopPlan }) => exitRow(plan.grid).includes(plan.sofa);
  const others = swapped && succeeded(swapped) && facesExit(swapped) ? [swapped] : [];
  if (succeeded(usual)) return { found: facesExit(usual) ? [usual] : [usual, ...others], notes };
  if (others.length === 0) throw usual;
  return { found: others, notes };
};

/** A table's empty cells keep their places. */
function fieldsOn({ text }: TextLine): string[] {
  const content = text
    .slice(0, 200)
    .replace(/["'()[\]]/g, '')
    .trim();
  return content.split(/[,;|]/.test(content) ? / *[,;|] */ : /\s+/);
}

/** Where each of the five fields stands under this line, or -1. */
function placesUnder(line: TextLine): number[] {
  const fields = fieldsOn(line);
  return HEADINGS.map(([, heading]) => fields.findIndex((field) => heading.test(field)));
}

/** Only the name may be missing. */
function fieldPlaces(header: TextLine): number[] {
  const places = placesUnder(header);
  const missing = places.indexOf(-1, 1);
  if (missing < 0) return places.filter((place) => place >= 0);
  throw errorAt(
    trim(header),
    'bad-entry',
    `This looks like a list of cars, but its header names no ${HEADINGS[missing][0]}.`,
  );
}

function carOn(line: TextLine, places?: number[]): Car | undefined {
  const fields = fieldsOn(line);
  const words = places?.map((place) => fields[place] ?? '') ?? fields.filter((field) => field !== '');
  const at = words.findLastIndex((word) => ORIENTATION.test(word));
  if (words.length < 4 || words.length > 5 || at < 0) return undefined;
  const rest = words.toSpliced(at, 1);
  const [name, numbers] = [rest.at(-4), rest.slice(-3)];
  if (!numbers.every((word) => /^\d\d?(?:\.0+)?$/.test(word)) || !/^[\p{L}\d][\w -]*$/u.test(name ?? 'A'))
    return undefined;
  return {
    name: name?.toUpperCase(),
    isHorizontal: words[at][0].toUpperCase() === 'H',
    numbers: numbers.map(Number),
    line,
  };
}

function arrange(cars: Car[], sizes: TextLine[], hasRowsFirst: boolean): Interpretation & { plan: ShopPlan } {
  const origin = cars.some(({ numbers }) => numbers.includes(0)) ? 0 : 1;
  const unusedNames = new Set(cars.flatMap(({ name }) => (name && isLabel(name) ? name : [])));
  const nextLabel = freeLabels([...unusedNames]);
  const placed = cars.map(({ name, isHorizontal, numbers: [first, second, length], line }) => {
    if (length < 2) throw errorAt(trim(line), 'bad-vehicle', 'In Rush Hour a vehicle has two or more cells.');
    if (name && isLabel(name) && !unusedNames.has(name))
      throw errorAt(trim(line), 'bad-entry', `${name} is listed twice.`);
    const [row, column] = hasRowsFirst ? [first, second] : [second, first];
    const cells = rectangle(
      row - origin,
      column - origin,
      isHorizontal ? 1 : length,
      isHorizontal ? length : 1,
    );
    return { name, label: name && unusedNames.delete(name) ? name : nextLabel(), isHorizontal, cells, line };
  });
  const reach = Math.max(
    ...placed.flatMap(({ cells }) => cells.flatMap(({ row, column }) => [row + 1, column + 1])),
  );
  // A lone number that equals the number of cars is that, and no size.
  const given = sizes
    .map((line) => numbersOn(line) ?? [])
    .find(([first, second]) => second ?? (first !== cars.length || sizes.length > 1));
  const [height, width = height] = given ?? [Math.max(CARD_SIDE, reach)];
  const floor = new Floor(height, width, sizes.at(0) ?? cars[0].line);
  for (const { label, cells, line } of placed) floor.put(label, cells, line);

  // Labels that we gave say nothing about which car is red.
  const across = placed.filter(({ isHorizontal }) => isHorizontal);
  const named = RED_CARS.flatMap((name) => across.filter((car) => car.name === name));
  const isInExitRow = ({ label }: { label: string }) => exitRow(floor.grid).includes(label);
  const red =
    placed.find(({ name }) => name === 'RED') ??
    named.find((car) => car.name === 'X' || isInExitRow(car)) ??
    across.find(isInExitRow) ??
    named.at(0) ??
    placed[0];
  const plan: ShopPlan = {
    ...planOfGame(rushHour, floor.grid, red.label),
    goal: red.isHorizontal ? 'right' : 'bottom',
  };
  const counting = `${hasRowsFirst ? 'rows before columns, ' : ''}places from ${origin}`;
  return {
    plan,
    name: hasRowsFirst ? 'car-list-rows-first' : 'car-list',
    fit: 'exact',
    form: rushHour.title,
    summary: `${rushHour.title}: ${describeGoal(plan)}, ${counting}`,
    assumptions: [`a board of ${height} by ${width}`, counting, describeGoal(plan), 'counted in slides'],
    spans: { grid: floor.spans },
  };
}
