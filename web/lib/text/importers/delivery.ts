import { isTerrain, LEGEND } from '../../model/delivery/terrain.js';
import { quote } from '../../model/wording.js';
import { checkRectangle } from '../grid/cells.js';
import { errorAt, type Span } from '../source/span.js';
import { hasSofa, tidyCell } from '../tidy/cell.js';
import { checkSettings } from '../tidy/settings.js';
import type { GridImporter } from './importer.js';

export const delivery: GridImporter = ({ table, settings, goal }, isNamed) => {
  // A map is recognised by having no sofa A. With one of these settings, another puzzle needs no A either.
  if (!isNamed && ((settings.door ?? settings.sofa ?? settings.dials ?? goal) || !isMap(table.rows)))
    return [];
  checkSettings(settings, [], 'a delivery');
  const grid = checkRectangle(table.rows).map((spans, row) =>
    spans.map((span, column) => {
      const cell = tidyCell(span.text);
      if (isTerrain(cell)) return cell;
      const message = `${quote(span.text)} is no part of a delivery map, which has ${LEGEND}.`;
      throw errorAt(span, 'bad-character', message, [{ row, column }]);
    }),
  );
  const words = {
    form: 'Express Delivery',
    summary: 'Express Delivery: the cargo from S to E',
    assumptions: [],
  };
  return [
    {
      ...words,
      plan: { kind: 'delivery', grid },
      name: 'delivery',
      fit: 'exact',
      spans: { grid: table.rows },
    },
  ];
};

/** A grid without a sofa cannot be a shop, so a map with a typo is accepted here too, and the typo is reported. */
function isMap(rows: Span[][]): boolean {
  if (hasSofa(rows)) return false;
  const tally = { S: 0, E: 0, W: 0, B: 0, '.': 0, foreign: 0 };
  for (const { text } of rows.flat()) {
    const cell = tidyCell(text);
    if (text === 'o') return false;
    tally[isTerrain(cell) ? cell : 'foreign']++;
  }
  const { S, E, W, B, foreign } = tally;
  return foreign === 0 ? S === 1 || E === 1 : S === 1 && E === 1 && foreign < W + B;
}
