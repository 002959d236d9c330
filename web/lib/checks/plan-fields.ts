// Checks that a value from a program has the fields of a plan, with their types, and no others.
import * as v from 'valibot';
import { GAME_NAMES } from '../games/index.js';
import { DIAL_COUNT, NOTATIONS } from '../model/clocks/dials.js';
import { isTerrain, LEGEND } from '../model/delivery/terrain.js';
import { MAX_DOORS, MAX_MAP_SIDE, MAX_SHOP_SIDE } from '../model/limits.js';
import { PlanError } from '../model/plan-error.js';
import { isLabel } from '../model/shop/labels.js';
import { COUNTS, EDGES } from '../model/shop/rules.js';
import type { Plan } from '../model/types.js';
import { joined, oneOf, quote } from '../model/wording.js';

const SHOP_CELLS = '".", "#" and labels of up to three capitals or digits';
const LABELS = 'an array of labels in upper case';

/** What each field must be, in words for the error message. */
const EXPECTED: Record<string, string> = {
  title: 'text',
  game: oneOf(GAME_NAMES),
  sofa: 'a label in upper case',
  count: oneOf(COUNTS),
  goal: `${EDGES.join(', ')} or a grid of the shop's size`,
  horizontal: LABELS,
  vertical: LABELS,
  linked: LABELS,
  gates: 'an array of cells of the grid',
  alike: `an array of groups, each ${LABELS}`,
  doors: "an array of doors such as { side: 'top', first: 2, last: 3, pieces: ['B'] }",
  floor: "'ice', or absent",
  partitions:
    "an array such as [{ row: 0, column: 2, side: 'right' }], with cells of the grid and the side right or bottom",
  quarters: 'nine whole numbers from 0 to 3',
  dials: oneOf(NOTATIONS),
};

const isTidyLabel = (text: string): boolean => isLabel(text) && text === text.toUpperCase();
const isShopCell = (text: string): boolean => text === '.' || text === '#' || isTidyLabel(text);

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const label = v.pipe(v.string(), v.check(isTidyLabel));
const labels = v.array(label);
const rowsOf = (isCell: (text: string) => boolean) =>
  v.pipe(
    v.array(v.pipe(v.array(v.pipe(v.string(), v.check(isCell))), v.nonEmpty())),
    v.nonEmpty(),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  );

const door = v.pipe(
  v.strictObject({
    side: v.picklist(EDGES),
    first: v.optional(index),
    last: v.optional(index),
    pieces: v.optional(labels),
    colour: v.optional(v.pipe(index, v.minValue(1), v.maxValue(MAX_DOORS))),
  }),
  v.check(({ first, last }) => (first === undefined || last === undefined ? first === last : first <= last)),
);

const common = { kind: v.string(), title: v.optional(v.string()), reading: v.optional(v.unknown()) };

const SCHEMAS = {
  shop: v.strictObject({
    ...common,
    game: v.optional(v.picklist(GAME_NAMES)),
    grid: rowsOf(isShopCell),
    sofa: label,
    count: v.picklist(COUNTS),
    goal: v.union([v.picklist(EDGES), rowsOf(isShopCell)]),
    horizontal: labels,
    vertical: labels,
    linked: labels,
    gates: v.array(v.strictObject({ row: index, column: index })),
    alike: v.optional(v.array(v.pipe(labels, v.nonEmpty()))),
    doors: v.optional(v.array(door)),
    floor: v.optional(v.literal('ice')),
    partitions: v.optional(
      v.array(v.strictObject({ row: index, column: index, side: v.picklist(['right', 'bottom']) })),
    ),
  }),
  delivery: v.strictObject({ ...common, grid: rowsOf(isTerrain) }),
  clocks: v.strictObject({
    ...common,
    quarters: v.pipe(v.array(v.picklist([0, 1, 2, 3])), v.length(DIAL_COUNT)),
    dials: v.picklist(NOTATIONS),
  }),
} satisfies Record<Plan['kind'], unknown>;

export const KINDS = Object.keys(SCHEMAS) as Plan['kind'][];

/** Whether a plan of any kind has a field of this name. */
export function isPlanField(name: string): boolean {
  return KINDS.some((kind) => Object.hasOwn(SCHEMAS[kind].entries, name));
}

/** Throws a `PlanError` unless the value has the fields of a plan, finished or not. */
export function checkFields(value: unknown): asserts value is Plan {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new PlanError('bad-plan', 'A plan must be text, or an object such as readPlan returns.');
  }
  const kind = KINDS.find((known) => 'kind' in value && known === value.kind);
  if (!kind) throw badField('kind', oneOf(KINDS));
  const [issue] = v.safeParse(SCHEMAS[kind], value, { abortEarly: true }).issues ?? [];
  if (issue) throw errorOf(kind, issue);
  checkSizes(value as Plan);
}

function errorOf(kind: Plan['kind'], { path, expected }: v.BaseIssue<unknown>): PlanError {
  const [field, ...within] = (path ?? []).map(({ key }) => String(key));
  if (expected === 'never') {
    const message =
      within.length > 0
        ? `${quote(within[1])} is no field of the plan's ${field}, which must be ${EXPECTED[field]}.`
        : `${quote(field)} is no field of a plan. This one may have ${joined(Object.keys(SCHEMAS[kind].entries))}.`;
    return new PlanError('bad-plan', message);
  }
  if (field !== 'grid') return badField(field, EXPECTED[field]);
  const [row, column] = within.map(Number);
  const rule = `a rectangle, as an array of rows that are arrays of ${kind === 'shop' ? SHOP_CELLS : LEGEND}`;
  return badField(field, rule, within.length === 2 ? [{ row, column }] : undefined);
}

function checkSizes(plan: Plan): void {
  if (plan.kind === 'clocks') return;
  const [height, width] = [plan.grid.length, plan.grid[0].length];
  const limit = plan.kind === 'shop' ? MAX_SHOP_SIDE : MAX_MAP_SIDE;
  if (Math.max(height, width) > limit) {
    const message = `The grid has ${height} by ${width} cells, past the limit of ${limit} by ${limit}.`;
    throw new PlanError('too-large', message);
  }
  if (plan.kind !== 'shop') return;
  const { goal } = plan;
  if (Array.isArray(goal) && (goal.length !== height || goal[0].length !== width))
    throw badField('goal', EXPECTED.goal);
  for (const field of ['gates', 'partitions'] as const)
    if (plan[field]?.some(({ row, column }) => row >= height || column >= width))
      throw badField(field, EXPECTED[field]);
}

function badField(field: string, expected: string, cells?: PlanError['cells']): PlanError {
  return new PlanError('bad-plan', `The plan's ${field} must be ${expected}.`, { cells });
}
