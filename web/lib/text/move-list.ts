import type { Cell } from '../model/common-types.js';
import { MAX_LABEL_LENGTH, MAX_MOVES, MAX_TEXT_BYTES, tooManyMoves } from '../model/limits.js';
import { axisOf, piecesOf } from '../model/shop/pieces.js';
import type { ShopPlan, ShopStep } from '../model/shop/types.js';
import { quote } from '../model/wording.js';
import { abbreviateDirections, wordsOfMoves } from './moves.js';
import { errorAt, placeOf, type Span } from './source/span.js';

export interface WrittenMove {
  step: ShopStep;
  /** The move as it was written. */
  text: string;
  /** On ice, a direction was written with no distance, which means the whole slide. The path is then one letter. */
  isWholeSlide?: true;
}

type Pieces = Map<string, Cell[]>;

/** A move in two parts: its piece, and either directions (`UUL`, `R2`) or a signed distance (`+2`). */
interface Parts {
  piece: string;
  way: string;
  words: Span[];
}

const SIGNED = /^[+-]\d{1,2}$/;
const HYPHENATED = /^([A-Z\d]{1,3})(?:[-:=]{1,2}(?=\D)|(?=[+-]\d))(.+)$/;

export function writeMoves(steps: readonly ShopStep[]): string {
  return steps.map(({ piece, path }) => `${piece}-${path}`).join(' ');
}

/** Reads `B-UUL`, `B up 2`, a Rush Hour card's `XR3` and a Rush Hour solver's `A+2`. Legality is not judged. */
export function readMoves(text: string, plan: ShopPlan): WrittenMove[] {
  const pieces = piecesOf(plan.grid);
  const words = wordsOfMoves(text);
  const moves: WrittenMove[] = [];
  let cellsTravelled = 0;
  for (let index = 0; index < words.length;) {
    const first = words[index];
    const parts =
      readHyphenated(first) ?? readSpaced(words.slice(index, index + 5), pieces) ?? readJoined(first, pieces);
    if (!parts) {
      const message = `${quote(first.text)} is no move. Write a piece and its path, as in B-UUL, or a distance along a rail, as in A+2.`;
      throw errorAt(first, 'bad-move', message);
    }
    const path = SIGNED.test(parts.way) ? pathAlongRail(parts, plan, pieces) : expandPath(parts.way);
    if (path === '') throw errorAt(first, 'bad-move', `${quote(first.text)} goes nowhere.`);
    cellsTravelled += path.length;
    if (cellsTravelled > MAX_TEXT_BYTES) {
      throw errorAt(first, 'too-large', `The moves are past the limit of ${MAX_TEXT_BYTES} cells travelled.`);
    }
    const move = { step: { piece: parts.piece, path }, text: parts.words.map((word) => word.text).join(' ') };
    for (const part of plan.floor === 'ice' ? slidesOf(move, parts.way) : [move]) {
      if (moves.push(part) > MAX_MOVES) throw tooManyMoves(placeOf(first));
    }
    index += parts.words.length;
  }
  return moves;
}

/** On ice each straight stretch is a move. They are whole slides unless any of them states a distance. */
function slidesOf({ step: { piece, path }, text }: WrittenMove, way: string): WrittenMove[] {
  const statesDistance = /\d|(.)\1/.test(way);
  return (path.match(/U+|D+|L+|R+/g) ?? []).map((stretch) => ({
    step: { piece, path: stretch },
    text,
    ...(!statesDistance && { isWholeSlide: true }),
  }));
}

function asWay(text: string): string | undefined {
  if (SIGNED.test(text)) return text;
  const way = abbreviateDirections(text);
  return /^[UDLR][UDLR\d]*$/.test(way) && !/\d{3}/.test(way) ? way : undefined;
}

function readHyphenated(word: Span): Parts | undefined {
  const match = HYPHENATED.exec(word.text.toUpperCase());
  const way = match && asWay(match[2]);
  return way ? { piece: match[1], way, words: [word] } : undefined;
}

function readSpaced(words: Span[], pieces: Pieces): Parts | undefined {
  const texts = words.map(({ text }) => text.toUpperCase());
  const piece = texts[0].replace(/[-:]$/, '');
  if (!pieces.has(piece) && !/^[A-Z]$/.test(piece)) return undefined;
  const hasJoiner = /^(?:[-+:]|--)$/.test(texts[1] ?? '');
  const used = hasJoiner ? 3 : 2;
  if (texts.length < used) return undefined;
  const way = asWay(texts[used - 1]) ?? (hasJoiner ? asWay(texts[1] + texts[2]) : undefined);
  if (!way) return undefined;

  // A number that is followed by a direction is the next move's piece.
  const [next = '', afterNext = ''] = texts.slice(used);
  const startsMove = pieces.has(next) && (asWay(afterNext) !== undefined || /^[-+:]$/.test(afterNext));
  const hasDistance = way.length === 1 && /^X?\d{1,2}$/.test(next) && !startsMove;
  return hasDistance
    ? { piece, way: way + next.replace('X', ''), words: words.slice(0, used + 1) }
    : { piece, way, words: words.slice(0, used) };
}

function readJoined(word: Span, pieces: Pieces): Parts | undefined {
  const readings: Parts[] = [];
  for (let length = 1; length <= MAX_LABEL_LENGTH; length++) {
    const piece = word.text.slice(0, length).toUpperCase();
    const way = pieces.has(piece) && asWay(word.text.slice(length));
    if (way) readings.push({ piece, way, words: [word] });
  }
  if (readings.length > 1) {
    const [first, second] = readings.map(({ piece, way }) => quote(`${piece}-${way}`));
    throw errorAt(word, 'ambiguous', `This could be ${first} or ${second}. Write the hyphen.`);
  }
  return readings[0];
}

function expandPath(way: string): string {
  return way.replace(/([UDLR])(\d+)/g, (_, direction: string, distance: string) =>
    direction.repeat(Number(distance)),
  );
}

/** Plus is right or down, along the piece's rail or else along its length. */
function pathAlongRail({ piece, way, words }: Parts, plan: ShopPlan, pieces: Pieces): string {
  const cells = pieces.get(piece);
  if (!cells) throw errorAt(words[0], 'bad-move', `There is no piece ${piece}.`);
  const axis =
    (['horizontal', 'vertical'] as const).find((rail) => plan[rail].includes(piece)) ?? axisOf(cells);
  if (!axis) {
    const message = `${piece} has no rail, so ${way} could be across or down. Write the directions, as in ${piece}-RR.`;
    throw errorAt(words[0], 'ambiguous', message);
  }
  const [back, forth] = axis === 'horizontal' ? 'LR' : 'UD';
  return (way.startsWith('+') ? forth : back).repeat(Math.abs(Number(way)));
}
