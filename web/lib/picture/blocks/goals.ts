// Which piece must get out, and where.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import type { Cell } from '../../model/common-types.js';
import type { Edge } from '../../model/shop/types.js';
import { chroma, type Colour, distance, redness } from '../colour.js';
import { type Family, isKlotskiSize } from './families.js';
import type { Contents, Piece } from './fixtures.js';
import type { Frame } from './frame.js';
import { ramp, range, ranked } from '../numbers.js';
import { isSquare, type Shape } from './shapes.js';
import type { Size } from '../types.js';

const SIDES: readonly Edge[] = ['left', 'top', 'right', 'bottom'];
/** The weights of the signs that a piece is the sofa, and the total at which the guess is sure. */
const SOFA = { red: 2, ownColour: 0.8, exitRow: 1.5, level: 0.3, short: 0.3, square: 4, squareInShop: 0.4 };
const SURE_SOFA = 1.5;
/** The contrast with the nearest other piece at which a colour begins to stand apart, and at which it does in full. */
const OWN_COLOUR = [10, 50] as const;
const [LEFT, TOP, RIGHT, BOTTOM] = range(4);
/** The least contrast that counts as an opening, and by how much it must exceed any other. */
const FAINTEST_GAP = 14;
const GAP_LEAD = 2;
const SOFA_LEAD = 0.7;
/** A door is a strong colour, and may be a shade off that of its pieces. */
const DOOR = { chroma: 50, match: 25 };

export interface BoardContents extends Size, Contents {
  family: Family;
  frame: Frame;
}

interface Guess<Value> {
  value: Value;
  sure: boolean;
}

/** The contrast of an opening that the shape could slide straight out of. */
const gapFacing = (frame: Frame, side: number, { top, left, rows, columns }: Shape): number =>
  side % 2 === 0 ? frame.gap(side, top, rows) : frame.gap(side, left, columns);

const endsOf = ({ rows }: Shape): number[] => (rows === 1 ? [RIGHT, LEFT] : [TOP, BOTTOM]);

export function guessSofa({ pieces, family, frame, rows }: BoardContents): Guess<Piece> {
  const scored = pieces.map((piece) => {
    const { shape, colour } = piece;
    const nearest = Math.min(
      ...pieces.map((other) => (other === piece ? Infinity : distance(colour, other.colour))),
    );
    let score = SOFA.red * redness(colour) + SOFA.ownColour * ramp(nearest, ...OWN_COLOUR);
    if (family === 'rush-hour') {
      if (shape.rows === 1) score += shape.top === Math.floor((rows - 1) / 2) ? SOFA.exitRow : SOFA.level;
      if (shape.size === 2) score += SOFA.short;
      score += ramp(
        Math.max(...endsOf(shape).map((side) => gapFacing(frame, side, shape))),
        FAINTEST_GAP / 2,
        2 * FAINTEST_GAP,
      );
    } else if (isSquare(shape)) score += family === 'shop' ? SOFA.squareInShop : SOFA.square;
    return { piece, score };
  });
  const [best, next] = ranked(scored);
  return {
    value: best.piece,
    sure: best.score >= SURE_SOFA && best.score - (scored.length > 1 ? next.score : 0) >= SOFA_LEAD,
  };
}

/** Whether the frame shows the colours of pieces other than the sofa, which suggests doors. Doors are not read. */
export function hasDoors({ frame, pieces, floorColour }: BoardContents, sofa: Piece): boolean {
  const isLike = (a: Colour, b: Colour) => distance(a, b) < DOOR.match;
  // A piece with a portrait on it has no one colour that a door could share.
  const plain = pieces.filter(({ spread }) => spread < DOOR.match);
  return frame.patches.some(
    (patch) =>
      chroma(patch) > DOOR.chroma &&
      !isLike(patch, floorColour) &&
      !isLike(patch, sofa.colour) &&
      plain.some(({ colour }) => isLike(patch, colour)),
  );
}

/** The option whose opening stands out from all the others', if any. */
function standingOut<Option extends { score: number }>(options: readonly Option[]): Option | undefined {
  const [best, next] = ranked(options);
  return best.score >= FAINTEST_GAP && best.score >= GAP_LEAD * next.score ? best : undefined;
}

/** Where the sofa's top left corner goes, if the marks on the floor outline it in just one place. */
function markedPlace(
  { marks, pieces, rows, columns }: BoardContents,
  { cells, shape }: Piece,
): Cell | undefined {
  const possible = new Set([...marks, ...pieces.flatMap((piece) => piece.cells)]);
  const places = range(rows - shape.rows + 1)
    .flatMap((row) => range(columns - shape.columns + 1).map((column) => ({ row, column })))
    .filter(({ row, column }) => {
      const moved = cells.map((cell) => cell + (row - shape.top) * columns + column - shape.left);
      return moved.every((cell) => possible.has(cell)) && marks.every((mark) => moved.includes(mark));
    });
  return marks.length > 0 && places.length === 1 ? places[0] : undefined;
}

/** The sofa's places against the frame, with how much the frame is open beside each. */
function placesAtFrame(
  { frame, rows, columns }: BoardContents,
  shape: Shape,
): { place: Cell; score: number }[] {
  const [lastRow, lastColumn] = [rows - shape.rows, columns - shape.columns];
  return range(4).flatMap((side) =>
    range((side % 2 === 0 ? lastRow : lastColumn) + 1).map((lane) => {
      const [top, left] =
        side % 2 === 0 ? [lane, side === LEFT ? 0 : lastColumn] : [side === TOP ? 0 : lastRow, lane];
      return { place: { row: top, column: left }, score: gapFacing(frame, side, { ...shape, top, left }) };
    }),
  );
}

function klotskiExit({ frame, rows, columns }: BoardContents, sofa: Shape): Guess<Edge> {
  const isUpright = rows > columns;
  const usual = isUpright ? BOTTOM : sofa.left < 2 ? RIGHT : LEFT;
  const seen = standingOut([usual, (usual + 2) % 4].map((side) => ({ side, score: frame.gap(side, 1, 2) })));
  const side = isUpright && sofa.top < 2 ? usual : (seen?.side ?? usual);
  // An exit at which the sofa already stands is probably misread.
  const isThere = isUpright && sofa.left === 1 && sofa.top === (side === TOP ? 0 : 3);
  return { value: SIDES[side], sure: !isThere && (side === BOTTOM || (!isUpright && seen !== undefined)) };
}

function rushHourExit({ frame, columns }: BoardContents, sofa: Shape): Guess<Edge> {
  const ends = endsOf(sofa);
  const seen = standingOut(
    ends.map((side) => ({ side, score: Math.max(gapFacing(frame, side, sofa), frame.openness(side)) })),
  );
  // An exit at which the car already stands is probably misread.
  const side = seen?.side === LEFT && sofa.left === 0 ? RIGHT : (seen?.side ?? ends[0]);
  return { value: SIDES[side], sure: side === RIGHT && sofa.left + sofa.columns < columns };
}

/** An edge that the sofa must reach, or the place where its top left corner must end. */
export function guessExit(scene: BoardContents, sofa: Piece): Guess<Edge | Cell> {
  const { family, frame, enclosure, rows, columns } = scene;
  if (family === 'klotski')
    return isKlotskiSize(scene) ? klotskiExit(scene, sofa.shape) : { value: 'bottom', sure: false };
  if (family === 'rush-hour') return rushHourExit(scene, sofa.shape);
  const open = standingOut(range(4).map((side) => ({ side, score: frame.openness(side) })));
  if (open && !enclosure) return { value: SIDES[open.side], sure: true };
  const marked = markedPlace(scene, sofa);
  if (marked) return { value: marked, sure: scene.marks.length === sofa.cells.length };
  if (enclosure) {
    const room = [
      enclosure.left,
      enclosure.top,
      columns - enclosure.left - enclosure.columns,
      rows - enclosure.top - enclosure.rows,
    ];
    return { value: SIDES[room.indexOf(Math.max(...room))], sure: false };
  }
  const [gap] = ranked(placesAtFrame(scene, sofa.shape));
  if (gap.score >= FAINTEST_GAP) return { value: gap.place, sure: false };
  return { value: sofa.shape.top < (rows - sofa.shape.rows) / 2 ? 'bottom' : 'top', sure: false };
}
