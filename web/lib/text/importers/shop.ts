// Reads a grid as a plain shop, once for each guess at its floor and its sofa.
import { brokenConstraints, shop as game } from '../../games/shop.js';
import { tiles } from '../../games/tiles.js';
import { isLabel } from '../../model/shop/labels.js';
import { haveSameShape, partsOf } from '../../model/shop/pieces.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { quote } from '../../model/wording.js';
import { isSymbol } from '../grid/cells.js';
import { attemptEach } from '../source/attempt.js';
import { errorAt, type Span, textsOf } from '../source/span.js';
import { isTidy, tidyCell } from '../tidy/cell.js';
import { type ParsedText, TOPCODER_FORM } from '../tidy/parsed-text.js';
import { checkShopSize, type Cut, draw, type DrawnPieces } from './drawing.js';
import { gamePlan } from './game-plan.js';
import type { GridImporter, ImportedPlan } from './importer.js';
import { findMarks, isRed, type Marks } from './symbols.js';

/** A symbol in separate parts is several pieces. A letter is cut only into parts of one shape, and A never is. */
const INTO_PARTS: Cut = (symbol, cells) => {
  const parts = partsOf(cells).map((part) => cells.filter((cell) => part.includes(cell)));
  const isOnePiece =
    isLabel(symbol) && (symbol === 'A' || !parts.every((part) => haveSameShape(part, parts[0])));
  return isOnePiece ? [cells] : parts;
};

export const shop: GridImporter = (parsed, isNamed) => {
  const { table, exit, settings } = parsed;
  const { rows } = table;
  checkShopSize(rows);
  if (exit?.mark.text === 'K') {
    const message =
      'This K lies beside the grid. It can mark the exit of Rush Hour, but no car faces it on a sound board.';
    throw errorAt(exit.mark, 'ragged-row', message);
  }
  const texts = rows.map(textsOf);
  if (texts.every((row) => row.every(isTidy))) return [read(parsed, draw(parsed, rows), true)];

  const isPlain = texts.every((row) => row.every(tidyCell));
  const asWritten = isPlain ? [read(parsed, draw(parsed, rows), false)] : [];
  // In a shop a capital O is a piece. Only the games take it for floor.
  const guesses = findMarks(rows).filter((marks) => !isPlain || (marks.size > 0 && !marks.has('O')));
  if (isPlain && (guesses.length === 0 || (isNamed && tiles.fit(texts) === 'none'))) return asWritten;

  const needsSofa = !(settings.sofa ?? settings.door ?? parsed.goal);
  const reds = needsSofa ? [...new Set(texts.flat())].filter(isRed) : [];
  const guessed = attemptEach(guesses, (marks) => {
    checkUnframed(rows, marks);
    const floor = [...marks].flatMap(([mark, cell]) =>
      cell === '.' && (isPlain || guesses.length > 1) ? `${quote(mark)} as floor` : [],
    );
    return (reds.length > 1 ? reds : [undefined]).map((red) => {
      const found = read(parsed, draw(parsed, rows, marks, INTO_PARTS, red), false);
      const words = [...floor, ...(red ? [`${quote(red)} as the sofa`] : [])];
      return {
        ...found,
        name: isPlain ? 'shop-with-floor' : 'shop',
        summary: [found.summary, ...words].join(', '),
        assumptions: [...found.assumptions, ...floor],
      };
    });
  });
  // As written the grid has no floor, so nothing could move. That reading is offered only if pieces leave by doors.
  if (!settings.door) for (const found of asWritten) found.fit = 'none';
  return [...guessed, ...asWritten];
};

/** A symbol in all four corners is probably an unknown wall or floor, so it is refused and not made a piece. */
function checkUnframed(rows: Span[][], marks: Marks): void {
  const [first, ...others] = [rows[0], rows[rows.length - 1]].flatMap((row) => [row[0], row[row.length - 1]]);
  if (rows.length < 3 || !isSymbol(first.text) || marks.has(first.text)) return;
  if (others.some(({ text }) => text !== first.text)) return;
  const message = `${quote(first.text)} could be wall, floor or furniture. Write wall as "#", floor as "." and a piece as a letter.`;
  throw errorAt(first, 'ambiguous', message);
}

/** A grid can be a FurnitureRobbery input only if it was written in capitals and dots, with no sign of an exit. */
function read(parsed: ParsedText, drawing: DrawnPieces, isContestSpelling: boolean): ImportedPlan {
  const describeGoal = ({ sofa, goal }: ShopPlan) =>
    `sofa ${sofa} to the ${goal === 'top' ? 'top row' : String(goal)}`;
  return {
    ...gamePlan(game, parsed, drawing, describeGoal, { goal: parsed.exit?.side }),
    fit: isContestSpelling && !parsed.exit ? game.fit(drawing.grid) : 'possible',
    remarks: parsed.table.form === TOPCODER_FORM ? [...brokenConstraints(drawing.grid)] : [],
  };
}
