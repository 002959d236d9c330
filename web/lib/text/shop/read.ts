// The last step of reading a shop: its dialect supplies the rules that the settings leave out.
import type { Cell } from '../../model/common-types.js';
import { findCells, foldInto } from '../../model/grid.js';
import { gridTooLarge, MAX_LABEL_LENGTH, MAX_SHOP_SIDE } from '../../model/limits.js';
import { COUNTS, EDGES } from '../../model/shop/check.js';
import { isLabel } from '../../model/shop/labels.js';
import { findTileBlank, isTileBlank, orderedTiles } from '../../model/shop/tiles.js';
import type { Grid, ShopPlan } from '../../model/shop/types.js';
import { counted, quote } from '../../model/wording.js';
import { CELLS_READ, tidyCell } from '../cells.js';
import { TOPCODER_FORM } from '../literal.js';
import type { Draft } from '../puzzle-text.js';
import { plainValue, readChoice } from '../settings.js';
import type { Sheet } from '../sheet.js';
import { errorAt, placeOf, type Span } from '../span.js';
import { type Table, textsOf, withoutMargin } from '../table.js';
import { contestRemarks } from './contest.js';
import { readDoor } from './doors.js';
import { readLabel, readLabels } from './labels.js';
import { areRushHourRows, isSoundLot, LOT_SIDE, lotGrid, surveyLot, vehiclesOffRails } from './rush-hour.js';

type Rules = Omit<ShopPlan, 'kind' | 'grid'>;

interface Dialect {
  form?: string;
  /** Gives its own marks for floor and wall their tidy spelling, in the shop or its goal. */
  respell(grid: Grid, spans: Span[][]): Grid;
  /** What it assumes, given what is written. */
  assume(
    grid: Grid,
    spans: Span[][],
    written: Partial<Rules>,
  ): { rules: Partial<Rules>; words: Assumption[] };
}

/** A rule in words, and the setting that would override it. */
type Assumption = [keyof Rules, string];

const PLAIN: Dialect = {
  respell: (grid) => grid,
  assume: (_grid, _spans, { sofa = 'A' }) => ({
    rules: {},
    words: [
      ['goal', `sofa ${sofa} to the top row`],
      ['count', 'counted in pushes'],
    ],
  }),
};

const TILES: Dialect = {
  form: 'Tile puzzle',
  respell: (grid) => grid.map((row) => row.map((cell) => (isTileBlank(cell) ? '.' : cell))),
  assume: (grid) => ({
    rules: { goal: orderedTiles(grid) },
    words: [['goal', 'tiles in order with the blank last']],
  }),
};

const RUSH_HOUR: Dialect = {
  form: 'Rush Hour',
  respell: lotGrid,
  assume(grid, spans, written) {
    const lot = surveyLot(grid);
    const named = [written.horizontal, written.vertical, written.linked].flatMap((labels) => labels ?? []);
    const misshapen = lot.misshapen.find((label) => !named.includes(label));
    if (misshapen) {
      const cells = findCells(grid, (cell) => cell === misshapen);
      const message = `In Rush Hour a vehicle is one straight line of two or more cells, and ${misshapen} is not. Floor is "." or a lower-case "o".`;
      throw errorAt(spans[cells[0].row][cells[0].column], 'bad-vehicle', message, cells);
    }
    if (!lot.sofa && !written.sofa && !written.doors && !Array.isArray(written.goal)) {
      const message =
        'There is no red car: Rush Hour needs an X or an A in the third row, or a "sofa:" setting.';
      throw errorAt(spans[2][0], 'no-sofa', message);
    }
    return {
      rules: {
        sofa: lot.sofa ?? 'A',
        count: 'slides',
        goal: 'right',
        horizontal: lot.horizontal.filter((label) => !written.vertical?.includes(label)),
        vertical: lot.vertical.filter((label) => !written.horizontal?.includes(label)),
      },
      words: [
        [written.horizontal ? 'vertical' : 'horizontal', 'vehicles on rails'],
        ['goal', 'exit on the right'],
        ['count', 'counted in slides'],
      ],
    };
  },
};

export function bareShop(grid: Grid): ShopPlan {
  return {
    kind: 'shop',
    grid,
    sofa: 'A',
    count: 'pushes',
    goal: 'top',
    horizontal: [],
    vertical: [],
    linked: [],
    gates: [],
  };
}

export function readShop(sheet: Sheet): Draft<ShopPlan> {
  const { dialect, spans } = recognise(sheet);
  const grid = dialect.respell(readCells(spans), spans);
  const written = readSettings(sheet);
  const goalSpans = sheet.goal && sameSize(sheet.goal, grid, 'goal');
  if (goalSpans) {
    const goal = dialect.respell(readCells(goalSpans), goalSpans);
    written.goal = goal.map((row) => row.map((cell) => (cell === '#' ? '.' : cell)));
  }
  if (sheet.gates) written.gates = readGates(sameSize(sheet.gates, grid, 'gates'), grid, dialect);

  const assumed = dialect.assume(grid, spans, written);
  const plan = { ...bareShop(grid), ...assumed.rules, ...written };
  const remarks = sheet.table.form === TOPCODER_FORM && dialect === PLAIN ? contestRemarks(plan) : [];
  if (
    dialect === PLAIN &&
    !written.goal &&
    !sheet.settings.puzzle &&
    isSoundLot(grid) &&
    surveyLot(grid).horizontal.length > 2
  ) {
    remarks.push(
      'This was read as a shop. For Rush Hour, write floor as "o" or put all 36 cells on one line.',
    );
  }
  const freed = dialect === RUSH_HOUR ? vehiclesOffRails(plan) : [];
  if (freed.length > 0) {
    remarks.push(
      `The written rails replace the assumed ones, which leaves ${freed.join(' ')} free to move any way.`,
    );
  }
  if (grid.flat().includes('0') && !grid.flat().includes('.')) {
    remarks.push('0 was read as a piece, so there is no floor. Floor is written as ".".');
  }
  const assumptions = assumed.words.filter(([key]) => !(key in written)).map(([, words]) => words);
  return { plan, form: dialect.form, assumptions, remarks, spans: { grid: spans, goal: goalSpans } };
}

function areTiles(spans: Span[][]): boolean {
  return findTileBlank(textsOf(spans).map((row) => row.map((text) => tidyCell(text) ?? text))) !== undefined;
}

function recognise({ table, settings, goal }: Sheet): { dialect: Dialect; spans: Span[][] } {
  // Tiles amid empty cells would have neither a sofa nor a goal, so those cells are a spreadsheet's margin.
  const inner = goal || settings.sofa || areTiles(table.rows) ? table.rows : withoutMargin(table.rows);
  let spans = areTiles(inner) ? inner : table.rows;
  const cells = spans.flat();
  if (cells.length >= CELLS_READ) throw gridTooLarge(placeOf(cells[MAX_SHOP_SIDE]));
  const isTiles = areTiles(spans);
  const side = Math.sqrt(cells.length);
  if (table.isFlat && isTiles && Number.isInteger(side)) spans = foldInto(cells, side);
  if (table.isFlat && !isTiles && side === LOT_SIDE)
    return { dialect: RUSH_HOUR, spans: foldInto(cells, side) };

  const excess = spans[MAX_SHOP_SIDE]?.[0] ?? spans[0].at(MAX_SHOP_SIDE);
  if (excess) {
    const hint = table.isFlat && cells.length < 40 ? ' A Rush Hour line has exactly 36.' : '';
    const message = `The grid has ${counted(spans.length, 'row')} of ${spans[0].length} cells, past a shop's limit of ${MAX_SHOP_SIDE} by ${MAX_SHOP_SIDE}.${hint}`;
    throw errorAt(excess, 'too-large', message);
  }
  if (isTiles) return { dialect: TILES, spans };
  const isRushHour = areRushHourRows(readCells(spans), spans, settings.puzzle !== undefined);
  return { dialect: isRushHour ? RUSH_HOUR : PLAIN, spans };
}

function readCells(spans: Span[][], allowsGates = false): Grid {
  return spans.map((cells, row) =>
    cells.map((span, column) => {
      const cell = tidyCell(span.text);
      if (cell && (allowsGates || cell !== '=')) return cell;
      const at = [{ row, column }];
      if (/^[A-Za-z\d]+$/.test(span.text)) {
        const message = `The label ${quote(span.text)} is past the limit of ${MAX_LABEL_LENGTH} characters.`;
        throw errorAt(span, 'long-label', message, at);
      }
      const advice = cell
        ? 'Gates go in a grid of their own, below "gates:".'
        : 'Use "." for floor, "#" for wall, and letters or digits for pieces.';
      throw errorAt(span, 'bad-character', `${quote(span.text)} is no cell. ${advice}`, at);
    }),
  );
}

function sameSize(table: Table, grid: Grid, key: string): Span[][] {
  const [height, width] = [grid.length, grid[0].length];
  const cells = table.rows.flat();
  const rows = table.isFlat && cells.length === height * width ? foldInto(cells, width) : table.rows;
  if (rows.length === height && rows[0].length === width) return rows;
  const message = `The grid of "${key}:" has ${counted(rows.length, 'row')} of ${rows[0].length}, but the shop has ${counted(height, 'row')} of ${width}.`;
  throw errorAt(rows[height]?.[0] ?? rows[0][0], 'wrong-size', message);
}

function readGates(spans: Span[][], grid: Grid, dialect: Dialect): Cell[] {
  const marks = dialect.respell(readCells(spans, true), spans);
  // People copy the shop and mark the copy, so its pieces may stay. Any other letter was meant as something.
  const stray = findCells(marks, isLabel).find(({ row, column }) => marks[row][column] !== grid[row][column]);
  if (stray) {
    const span = spans[stray.row][stray.column];
    throw errorAt(span, 'bad-character', `Mark a gate with "=", not ${quote(span.text)}.`, [stray]);
  }
  return findCells(marks, (mark) => mark === '=');
}

function readSettings({ settings, goal }: Sheet): Partial<Rules> {
  const rules: Partial<Rules> = {};
  if (settings.sofa) rules.sofa = readLabel(plainValue(settings.sofa));
  if (settings.count) rules.count = readChoice(settings.count, COUNTS);
  if (settings.goal && !goal) rules.goal = readChoice(settings.goal, EDGES);
  if (settings.horizontal) rules.horizontal = readLabels(settings.horizontal.value);
  if (settings.vertical) rules.vertical = readLabels(settings.vertical.value);
  if (settings.linked) rules.linked = readLabels(settings.linked.value);
  if (settings.alike) rules.alike = settings.alike.all?.map(({ value }) => readLabels(value));
  if (settings.door) {
    const message = 'With doors, the goal is that their pieces leave. Delete "goal:", or the doors.';
    if (settings.goal) throw errorAt(settings.goal.key, 'goal-with-door', message);
    rules.doors = settings.door.all?.map((door) => readDoor(plainValue(door)));
    rules.goal = 'top';
  }
  return rules;
}
