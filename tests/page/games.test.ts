import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import './support/no-screen.js';
import { readPlan, type ShopPlan, solve, writePlan } from '../../web/lib/index.js';
import { checkPlan, gameOf, GAMES, piecesOf } from '../../web/lib/internal.js';
import { cellsBetween } from '../../web/page/board/gesture.js';
import { SECTIONS } from '../../web/page/puzzles/shop/gallery.js';
import { EMPTY_GAMES, emptyBoardOf, withGame } from '../../web/page/puzzles/shop/games.js';
import { shop } from '../../web/page/puzzles/shop/index.js';
import { drawingOfPlan } from '../../web/page/session/drawing.js';
import { drawingOfText } from '../../web/page/session/read-text.js';
import { rows } from './support/plans.js';

const planOf = (...lines: string[]) => readPlan(rows(...lines)) as ShopPlan;
const namesOf = (plan: ShopPlan) => shop.tools(plan).map(({ name }) => name);
const rowsText = (grid) => grid.map((row) => row.join('')).join(' ');

function use(plan: ShopPlan, name: string, from: number[], to = from) {
  const [start, end] = [from, to].map(([row, column]) => ({ row, column }));
  const tool = shop.tools(plan).find((each) => each.name === name)!;
  return tool.stroke(plan, start)([start, ...cellsBetween(start, end)]);
}

const LOT = planOf('puzzle: rush-hour', '...B..', '...B..', 'XX.B..', '......', '......', '......');

test('every game has an empty board', () => {
  expect(new Set(EMPTY_GAMES.map(({ plan }) => gameOf(plan)))).toEqual(new Set(Object.values(GAMES)));
});

test.each(EMPTY_GAMES.filter(({ plan }) => plan.game))(
  'whatever is done on the $name, its game’s pieces and rules hold',
  ({ plan: empty }) => {
    const game = gameOf(empty);
    const place = fc.tuple(fc.nat(31), fc.nat(31));
    const stroke = fc
      .tuple(fc.constantFrom(...namesOf(empty).filter((name) => name !== 'Goal')), place, place)
      .map(([name, ...places]) => (plan: ShopPlan) => {
        const [from, to] = places.map(([row, column]) => [
          row % plan.grid.length,
          column % plan.grid[0].length,
        ]);
        return use(plan, name, from, to);
      });
    const resizing = fc.tuple(fc.constantFrom('top', 'bottom', 'left', 'right'), fc.constantFrom(1, -1)).map(
      ([side, change]) =>
        (plan: ShopPlan) =>
          shop.resize!(plan, side, change) ?? plan,
    );
    const edit = fc.oneof(
      { arbitrary: stroke, weight: 30 },
      { arbitrary: resizing, weight: 6 },
      fc.constant(shop.clear),
    );

    const property = fc.property(fc.array(edit, { minLength: 15, maxLength: 30 }), (edits) => {
      let plan = empty;
      for (const apply of edits) {
        plan = apply(plan);
        expect(plan).toMatchObject({ game: game.name, ...game.rules(plan.grid, empty.sofa) });
        expect(namesOf(plan)).toEqual(namesOf(empty));
        expect([...piecesOf(plan.grid)].filter(([label, cells]) => !game.allows(cells, label))).toEqual([]);
        try {
          checkPlan(plan);
        } catch (error) {
          expect(error.code).toMatch(/^(no-sofa|empty-goal|goal-on-wall|bad-tiles)$/);
          continue;
        }
        expect({ ...readPlan(writePlan(plan)), reading: undefined }).toEqual(plan);
      }
    });
    fc.assert(property, { seed: 353, numRuns: 60 });
  },
);

test('the Rush Hour lot offers no tool that draws a piece off its rail', () => {
  const empty = emptyBoardOf(GAMES['rush-hour']);
  expect(namesOf(empty).join()).not.toMatch(/Sofa|Furniture|Rail|Link/);
  expect(use(empty, 'Vehicle', [0, 0], [3, 0]).vertical).toEqual(['B']);
  expect(use(empty, 'Vehicle', [0, 0])).toBe(empty);
  expect(shop.adviseOn!({ code: 'no-sofa' } as never, empty)).toBe('There is no red car yet.');
});

describe('a new size', () => {
  test('takes a cut vehicle whole, and says so', () => {
    const smaller = shop.resize!(LOT, 'top', -1)!;
    expect([smaller.vertical, shop.remarkOn!(LOT, smaller)]).toEqual([[], 'That removed B.']);
  });

  test('gives a tile frame the goal of that size', () => {
    const frame = planOf('puzzle: tiles', '1 2', '3 .');
    const wider = shop.resize!(frame, 'right', 1)!;
    expect([rowsText(wider.goal), shop.remarkOn!(frame, wider)]).toEqual([
      '123 45.',
      'The goal follows the new size.',
    ]);
  });

  test('keeps a Klotski goal that the user drew', () => {
    const pennant = planOf('puzzle: klotski', 'AA..', 'AA..', '....', 'goal:', '....', 'AA..', 'AA..');
    expect(rowsText(shop.resize!(pennant, 'right', 1)!.goal)).toBe('..... AA... AA...');
  });
});

describe('another game', () => {
  test('keeps the pieces, and names the rules that it changes', async () => {
    const plain = planOf('puzzle: shop', '..B.', 'AAB.', '....', '....');
    const lot = withGame(plain, GAMES['rush-hour']);
    expect([lot.grid, lot.sofa, shop.remarkOn!(plain, lot)]).toEqual([
      plain.grid,
      'A',
      'For Rush Hour, that changed the count, the goal and the rails.',
    ]);
    expect(await solve(lot)).toMatchObject({ cost: 2 });
  });

  test('that is a shop changes no rule', () => {
    const plain = withGame(LOT, GAMES.shop);
    expect([plain, shop.remarkOn!(LOT, plain)]).toEqual([{ ...LOT, game: undefined }, undefined]);
  });

  test('brings its own board if nothing was drawn', () => {
    expect(withGame(emptyBoardOf(GAMES.tiles), GAMES.klotski)).toEqual(emptyBoardOf(GAMES.klotski));
  });
});

test('a plan without a game is a shop, however much it looks like a card', () => {
  expect(namesOf({ ...LOT, game: undefined })).toEqual(namesOf(emptyBoardOf(GAMES.shop)));
});

test.each([
  ['Klotski', 'klotski'],
  ['The loading bay', 'rush-hour'],
  ['The eight puzzle', 'tiles'],
  ['Ma’s Puzzle', undefined],
])('the gallery’s %s has the game %s', (title, game) => {
  const { text } = SECTIONS.flatMap(({ entries = [] }) => entries).find(({ name }) => name === title)!;
  expect(planOf(text).game).toBe(game);
});

test.each(EMPTY_GAMES)(
  'the text of the $name is an unfinished drawing, and no fault in the text',
  ({ plan }) => {
    const { fault, plan: drawn } = drawingOfText(writePlan(plan), drawingOfPlan(planOf('..', 'AA')));
    expect([fault?.in, writePlan(drawn)]).toEqual(['diagram', writePlan(plan)]);
  },
);

test.each([
  ['puzzle: tiles\n1 . .\n. 2 .', 'diagram'],
  ['puzzle: tiles\n1 1 3\n4 5 .', 'text'],
  ['puzzle: klotski\n.AA..\n.AA..', 'diagram'],
])('%j has its fault in the %s', (text, place) => {
  expect(drawingOfText(text, drawingOfPlan(planOf('..', 'AA'))).fault?.in).toBe(place);
});
