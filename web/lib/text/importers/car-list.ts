// Rush Hour as a list of cars: a name, H or V, a column, a row and a length on each line.
import { planOfGame } from '../../games/index.js';
import { CARD_SIDE, exitRow, RED_CARS, rushHour } from '../../games/rush-hour.js';
import { rectangle } from '../../model/grid.js';
import { freeLabels, isLabel } from '../../model/shop/labels.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { attempt, emptyIfRefused, succeeded } from '../source/attempt.js';
import { errorAt, type Span, trim } from '../source/span.js';
import type { ImportedPlan, ListImporter } from './importer.js';
import { MAX_LIST_LINES, numbersOn, separateNotes, ShopBuilder } from './piece-list.js';
import { describeGoal } from './rush-hour.js';

interface Car {
  name?: string;
  isHorizontal: boolean;
  /** Its column, row and length, unless the list has rows first. */
  numbers: number[];
  line: Span;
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
  const isCar = (line: Span) => carOn(line, places) !== undefined;
  const count = lines.filter(isCar).length;
  if (count < 2 && !header) return undefined;
  const { entries, notes } = separateNotes(
    lines.filter((line) => line !== header),
    (line) => isCar(line) || (count === 0 && line.line > (header?.line ?? 0)),
  );
  // The board's size and the number of cars may come first.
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
  // A typo could make rows before columns look right, so that order counts only if the red car then faces the exit.
  const swapped = header || cars.length < 3 ? [] : emptyIfRefused(() => [arrange(cars, sizes, true)]);
  const facesExit = ({ plan }: { plan: ShopPlan }) => exitRow(plan.grid).includes(plan.sofa);
  const others = swapped.filter(facesExit);
  if (succeeded(usual)) return { found: facesExit(usual) ? [usual] : [usual, ...others], notes };
  if (others.length === 0) throw usual;
  return { found: others, notes };
};

/** Empty fields are kept, so that the others stay under their headings. */
function fieldsOn({ text }: Span): string[] {
  const content = text
    .slice(0, 200)
    .replace(/["'()[\]]/g, '')
    .trim();
  return content.split(/[,;|]/.test(content) ? / *[,;|] */ : /\s+/);
}

/** Returns the index of each of the five fields if this line is their header, with -1 for one that it lacks. */
function placesUnder(line: Span): number[] {
  const fields = fieldsOn(line);
  return HEADINGS.map(([, heading]) => fields.findIndex((field) => heading.test(field)));
}

/** Only the name may be missing. */
function fieldPlaces(header: Span): number[] {
  const places = placesUnder(header);
  const missing = places.indexOf(-1, 1);
  if (missing < 0) return places.filter((place) => place >= 0);
  const message = `This looks like a list of cars, but its header names no ${HEADINGS[missing][0]}.`;
  throw errorAt(trim(header), 'bad-entry', message);
}

function carOn(line: Span, places?: number[]): Car | undefined {
  const fields = fieldsOn(line);
  const words = places?.map((place) => fields[place] ?? '') ?? fields.filter((field) => field !== '');
  const at = words.findLastIndex((word) => ORIENTATION.test(word));
  if (words.length < 4 || words.length > 5 || at < 0) return undefined;
  const rest = words.toSpliced(at, 1);
  const [name, numbers] = [rest.at(-4), rest.slice(-3)];
  if (!numbers.every((word) => /^\d\d?(?:\.0+)?$/.test(word)) || !/^[\p{L}\d][\w -]*$/u.test(name ?? 'A'))
    return undefined;
  const isHorizontal = words[at][0].toUpperCase() === 'H';
  return { name: name?.toUpperCase(), isHorizontal, numbers: numbers.map(Number), line };
}

function arrange(cars: Car[], sizes: Span[], hasRowsFirst: boolean): ImportedPlan & { plan: ShopPlan } {
  const origin = cars.some(({ numbers }) => numbers.includes(0)) ? 0 : 1;
  const unusedNames = new Set(cars.flatMap(({ name }) => (name && isLabel(name) ? name : [])));
  const nextLabel = freeLabels([...unusedNames]);
  const placed = cars.map(({ name, isHorizontal, numbers: [first, second, length], line }) => {
    if (length < 2) throw errorAt(trim(line), 'bad-vehicle', 'In Rush Hour a vehicle has two or more cells.');
    if (name && isLabel(name) && !unusedNames.has(name))
      throw errorAt(trim(line), 'bad-entry', `${name} is listed twice.`);
    const [row, column] = hasRowsFirst ? [first, second] : [second, first];
    const [height, width] = isHorizontal ? [1, length] : [length, 1];
    const cells = rectangle(row - origin, column - origin, height, width);
    return { name, label: name && unusedNames.delete(name) ? name : nextLabel(), isHorizontal, cells, line };
  });
  const ends = placed.flatMap(({ cells }) => cells.flatMap(({ row, column }) => [row + 1, column + 1]));
  // A lone number that equals the number of cars is their count, and not the board's size.
  const given = sizes
    .map((line) => numbersOn(line) ?? [])
    .find(([first, second]) => second ?? (first !== cars.length || sizes.length > 1));
  const [height, width = height] = given ?? [Math.max(CARD_SIDE, ...ends)];
  const builder = new ShopBuilder(height, width, sizes.at(0) ?? cars[0].line);
  for (const { label, cells, line } of placed) builder.add(label, cells, line);

  // Only the names in the list can show which car is red. The labels given to unnamed cars cannot.
  const across = placed.filter(({ isHorizontal }) => isHorizontal);
  const named = RED_CARS.flatMap((name) => across.filter((car) => car.name === name));
  const isInExitRow = ({ label }: { label: string }) => exitRow(builder.grid).includes(label);
  const red =
    placed.find(({ name }) => name === 'RED') ??
    named.find((car) => car.name === 'X' || isInExitRow(car)) ??
    across.find(isInExitRow) ??
    named.at(0) ??
    placed[0];
  const plan = planOfGame(rushHour, builder.grid, red.label);
  if (!red.isHorizontal) plan.goal = 'bottom';
  const counting = `${hasRowsFirst ? 'rows before columns, ' : ''}places from ${origin}`;
  return {
    plan,
    name: hasRowsFirst ? 'car-list-rows-first' : 'car-list',
    fit: 'exact',
    form: rushHour.title,
    summary: `${rushHour.title}: ${describeGoal(plan)}, ${counting}`,
    assumptions: [`a board of ${height} by ${width}`, counting, describeGoal(plan)],
    spans: builder.spans,
  };
}
