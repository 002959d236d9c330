// Klotski, or Huarong Dao: five rows of four with one large square, which goes to the bottom middle.
import type { Cell } from '../../model/common-types.js';
import { foldInto } from '../../model/grid.js';
import { attempt, succeeded } from '../attempt.js';
import { type GridFormat, LIKELIHOOD } from '../format.js';

import { hasOwnRules, shopDraft } from '../shop/draft.js';
import { draw, withinWall } from '../shop/drawing.js';
import { cutAs, HEIGHT, likeliestCasts, PLACE, WIDTH } from '../shop/klotski-set.js';
import { findMarks, findSymbols, spell } from '../shop/symbols.js';

export const klotski: GridFormat = (sheet) => {
  const { table } = sheet;
  const isRun = table.isFlat && table.rows[0].length === HEIGHT * WIDTH;
  const rows = isRun ? foldInto(table.rows[0], WIDTH) : sheet.goal ? table.rows : withinWall(table.rows).rows;
  if (rows.length !== HEIGHT || rows[0].length !== WIDTH || (sheet.exit && sheet.exit.side !== 'bottom'))
    return [];
  const marks = findMarks(rows);
  const symbols = findSymbols(rows, marks);
  const grid = attempt(() => spell(rows, marks, symbols));
  // With a goal or rules of its own, a grid in our spelling is an ordinary plan.
  const isOrdinary = marks.size + symbols.size === 0 && (sheet.goal ?? hasOwnRules(sheet.settings));
  if (!succeeded(grid) || isOrdinary) return [];

  return likeliestCasts(grid).map(({ cast, isUsual }, rank) => {
    const cut = (symbol: string, cells: Cell[]) => cutAs(cast.get(symbol) ?? 'piece', cells) ?? [cells];
    const drawing = draw(sheet, rows, marks, cut);
    const [[square]] = [...cast].filter(([, role]) => role === 'square');
    const sofa = drawing.labels.get(square)?.[0] ?? square;
    const goal = grid.map((cells) => cells.map(() => '.'));
    for (const { row, column } of PLACE) goal[row][column] = sofa;
    const isSolved = !sheet.goal && PLACE.every(({ row, column }) => grid[row][column] === square);
    return shopDraft(sheet, drawing, {
      name: rank === 0 ? 'klotski' : `klotski-${rank + 1}`,
      form: 'Klotski',
      summary: `Klotski: square ${sofa} to the bottom`,
      likelihood:
        (isSolved
          ? LIKELIHOOD.doubtful / 2
          : isUsual || isRun
            ? LIKELIHOOD.likely
            : LIKELIHOOD.plain * 1.15) *
        (1 - rank / 20),
      rules: { sofa, goal, count: 'moves' },
      words: [
        ['goal', `the large square ${sofa} to the bottom middle`],
        ['count', 'counted in moves'],
      ],
    });
  });
};
