import { isTerrain, LEGEND } from '../../model/delivery/check.js';
import { quote } from '../../model/wording.js';
import { tidyCell } from '../grid/cells.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { errorAt } from '../span.js';
import { checkRectangle } from '../grid/table.js';

/** Without a sofa the grid is no shop, so a map with one slip is claimed too, to have the slip named. */
export function isMap(grid: string[][]): boolean {
  const tally = { S: 0, E: 0, W: 0, B: 0, '.': 0, foreign: 0 };
  for (const row of grid) {
    for (const text of row) {
      const cell = isTerrain(text) ? text : tidyCell(text);
      if (cell === 'A' || text === 'o') return false;
      tally[isTerrain(cell) ? cell : 'foreign']++;
    }
  }
  const { S, E, W, B, foreign } = tally;
  return foreign === 0 ? S === 1 || E === 1 : S === 1 && E === 1 && foreign < W + B;
}

export const delivery: GridFormat = ({ table }) => {
  checkRectangle(table.rows);
  const grid = table.rows.map((spans, row) =>
    spans.map((span, column) => {
      const cell = isTerrain(span.text) ? span.text : tidyCell(span.text);
      if (isTerrain(cell)) return cell;
      const message = `${quote(span.text)} is no part of a delivery map, which has ${LEGEND}.`;
      throw errorAt(span, 'bad-character', message, [{ row, column }]);
    }),
  );
  const draft: Draft = {
    name: 'delivery',
    summary: 'Express Delivery: the cargo from S to E',
    likelihood: LIKELIHOOD.certain,
    isLiteral: true,
    plan: { kind: 'delivery', grid },
    form: 'Express Delivery',
    assumptions: [],
    spans: { grid: table.rows },
  };
  return [draft];
};
