// A grid at face value: the sofa must reach the top row, unless settings say more.
import type { Game } from '../../games/game.js';
import { planOfGame } from '../../games/index.js';
import { haveSameShape, partsOf, piecesOf } from '../../model/shop/pieces.js';
import { isLabel } from '../../model/shop/labels.js';
import { quote } from '../../model/wording.js';
import { TOPCODER_FORM } from '../arrays/literal.js';
import { type Draft, type GridFormat, LIKELIHOOD } from '../format.js';
import { tidyCell } from '../grid/tidy-cell.js';
import type { Sheet } from '../sheet.js';
import { contestRemarks } from '../shop/contest.js';
import { shopDraft, writtenRules } from '../shop/draft.js';
import { checkShopSize, type Cut, draw, type Drawing } from '../shop/drawing.js';
import { findMarks } from '../shop/symbols.js';
import { errorAt } from '../span.js';

/** Letters in parts of unlike shapes are a slip, or pieces that touch and cannot be told apart. */
const INTO_PARTS: Cut = (symbol, cells) => {
  const parts = partsOf(cells).map((part) => cells.filter((cell) => part.includes(cell)));
  return isLabel(symbol) && (symbol === 'A' || !parts.every((part) => haveSameShape(part, parts[0])))
    ? [cells]
    : parts;
};

export const shop: GridFormat = (sheet) => {
  const { rows } = sheet.table;
  checkShopSize(rows);
  if (sheet.exit?.mark.text === 'K') {
    const message =
      'This K lies beside the grid. It can mark the exit of Rush Hour, but no car faces it on a sound board.';
    throw errorAt(sheet.exit.mark, 'ragged-row', message);
  }
  const isPlain = rows.every((row) => row.every(({ text }) => tidyCell(text)));
  const drafts: Draft[] = isPlain ? [{ ...draftOf(sheet, draw(sheet, rows)), isLiteral: !sheet.exit }] : [];
  if (sheet.atFaceValue) return drafts;
  const marks = findMarks(rows);
  // A capital O is floor only where the rest is clearly another puzzle.
  marks.delete('O');
  if (isPlain && marks.size === 0) return drafts;

  const draft = draftOf(sheet, draw(sheet, rows, marks, INTO_PARTS));
  if (!isPlain) return [draft];
  const floor = `${quote([...marks.keys()][0])} as floor`;
  return [
    ...drafts,
    {
      ...draft,
      name: 'shop-with-floor',
      summary: `${draft.summary}, ${floor}`,
      assumptions: [...draft.assumptions, floor],
      likelihood: draft.likelihood * 1.1,
    },
  ];
};

export const asGame =
  (game: Game): GridFormat =>
  (sheet) => {
    const drawing = draw(sheet, sheet.table.rows);
    const rules = planOfGame(game, drawing.grid, writtenRules(sheet, drawing).sofa);
    const words = { name: game.name, form: game.title, summary: game.title, words: [] };
    return [shopDraft(sheet, drawing, { ...words, rules, likelihood: LIKELIHOOD.certain, isLiteral: true })];
  };

function draftOf(sheet: Sheet, drawing: Drawing): Draft {
  const written = writtenRules(sheet, drawing);
  const { sofa = 'A', goal, doors } = written;
  const edge = sheet.exit?.side ?? 'top';
  const errand = (side: string) => `sofa ${sofa} to the ${side === 'top' ? 'top row' : side}`;
  const draft = shopDraft(
    sheet,
    drawing,
    {
      name: 'shop',
      summary: `Shop: ${doors ? 'out through the doors' : Array.isArray(goal) ? 'to the goal as drawn' : errand(goal ?? edge)}`,
      likelihood: LIKELIHOOD.plain,
      rules: { goal: edge },
      words: [
        ['goal', errand(edge)],
        ['count', 'counted in pushes'],
      ],
    },
    written,
  );
  const has = (cell: string) => drawing.grid.some((row) => row.includes(cell));
  const isContest = sheet.table.form === TOPCODER_FORM;
  draft.remarks = isContest ? contestRemarks(draft.plan) : [];
  if (has('0') && !has('.'))
    draft.remarks.push('0 was read as a piece, so there is no floor. Floor is written as ".".');
  const isSolved = !goal && edge === 'top' && piecesOf(drawing.grid).get(sofa)?.[0].row === 0;
  if (isContest && draft.remarks.length === 0) draft.likelihood = LIKELIHOOD.certain;
  else if (isSolved) draft.likelihood = LIKELIHOOD.doubtful;
  return draft;
}
