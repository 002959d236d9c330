import { isTerrain, LEGEND } from '../../model/delivery/terrain.js';
import { quote } from '../../model/wording.js';
import { tidyCell } from '../grid/tidy-cell.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { errorAt } from '../span.js';
import { checkRectangle } from '../grid/table.js';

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
