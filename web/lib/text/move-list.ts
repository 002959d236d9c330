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
  /** Set on ice if no distance was written, which means the whole slide. The path is then one letter. */
  isWholeSlide?: true;
}

type Pieces = Map<string, Cell[]>;

/** A move as its piece and its `travel`, which is either directions (`UUL`, `R2`) or a signed distance (`+2`). */
interface ParsedMove {
  piece: string;
  travel: string;
  words: Span[];
}

const SIGNED = /^[+-]\d{1,2}$/;
const HYPHENATED = /^([A-Z\d]{1,3})(?:[-:=]{1,2}(?=\D)|(?=[+-]\d))(.+)$/;

export function writeMoves(steps: readonly ShopStep[]): string {
  return steps.map(({ piece, path }) => `${piece}-${path}`).join(' ');
}

/** Reads `B-UUL`, `B up 2`, a Rush Hour card's `XR3` and a Rush Hour solver's `A+2`. Moves are not checked. */
export function readMoves(text: string, plan: ShopPlan): WrittenMove[] {
  const pieces = piecesOf(plan.grid);
  const words = wordsOfMoves(text);
  const moves: WrittenMove[] = [];
  let cellsTravelled = 0;
  for (let index = 0; index < words.length;) {
    const first = words[index];
    const parsed =
      readHyphenated(first) ?? readSpaced(words.slice(index, index + 5), pieces) ?? readJoined(first, pieces);
    if (!parsed) {
      const message = `${quote(first.text)} is no move. Write a piece and its path, as in B-UUL, or a distance along a rail, as in A+2.`;
      throw errorAt(first, 'bad-move', message);
    }
    const path = SIGNED.test(parsed.travel) ? pathAlongRail(parsed, plan, pieces) : expandPath(parsed.travel);
    if (path === '') throw errorAt(first, 'bad-move', `${quote(first.text)} goes nowhere.`);
    cellsTravelled += path.length;
    if (cellsTravelled > MAX_TEXT_BYTES) {
      throw errorAt(first, 'too-large', `The moves are past the limit of ${MAX_TEXT_BYTES} cells travelled.`);
    }
    const move = {
      step: { piece: parsed.piece, path },
      text: parsed.words.map((word) => word.text).join(' '),
    };
    for (const part of plan.floor === 'ice' ? slidesOf(move, parsed.travel) : [move]) {
      if (moves.push(part) > MAX_MOVES) throw tooManyMoves(placeOf(first));
    }
    index += parsed.words.length;
  }
  return moves;
}

/** On ice each straight stretch is a move of its own. All are whole slides unless the text states a distance. */
function slidesOf({ step: { piece, path }, text }: WrittenMove, travel: string): WrittenMove[] {
  const statesDistance = /\d|(.)\1/.test(travel);
  return (path.match(/U+|D+|L+|R+/g) ?? []).map((stretch) => ({
    step: { piece, path: stretch },
    text,
    ...(!statesDistance && { isWholeSlide: true }),
  }));
}

function asTravel(text: string): string | undefined {
  if (SIGNED.test(text)) return text;
  const travel = abbreviateDirections(text);
  return /^[UDLR][UDLR\d]*$/.test(travel) && !/\d{3}/.test(travel) ? travel : undefined;
}

function readHyphenated(word: Span): ParsedMove | undefined {
  const match = HYPHENATED.exec(word.text.toUpperCase());
  const travel = match && asTravel(match[2]);
  return travel ? { piece: match[1], travel, words: [word] } : undefined;
}

function readSpaced(words: Span[], pieces: Pieces): ParsedMove | undefined {
  const texts = words.map(({ text }) => text.toUpperCase());
  const piece = texts[0].replace(/[-:]$/, '');
  if (!pieces.has(piece) && !/^[A-Z]$/.test(piece)) return undefined;
  const hasJoiner = /^(?:[-+:]|--)$/.test(texts[1] ?? '');
  const used = hasJoiner ? 3 : 2;
  if (texts.length < used) return undefined;
  const travel = asTravel(texts[used - 1]) ?? (hasJoiner ? asTravel(texts[1] + texts[2]) : undefined);
  if (!travel) return undefined;

  // A number that is followed by a direction is the next move's piece.
  const [next = '', afterNext = ''] = texts.slice(used);
  const startsMove = pieces.has(next) && (asTravel(afterNext) !== undefined || /^[-+:]$/.test(afterNext));
  const hasDistance = travel.length === 1 && /^X?\d{1,2}$/.test(next) && !startsMove;
  return hasDistance
    ? { piece, travel: travel + next.replace('X', ''), words: words.slice(0, used + 1) }
    : { piece, travel, words: words.slice(0, used) };
}

function readJoined(word: Span, pieces: Pieces): ParsedMove | undefined {
  const readings: ParsedMove[] = [];
  for (let length = 1; length <= MAX_LABEL_LENGTH; length++) {
    const piece = word.text.slice(0, length).toUpperCase();
    const travel = pieces.has(piece) && asTravel(word.text.slice(length));
    if (travel) readings.push({ piece, travel, words: [word] });
  }
  if (readings.length > 1) {
    const [first, second] = readings.map(({ piece, travel }) => quote(`${piece}-${travel}`));
    throw errorAt(word, 'ambiguous', `This could be ${first} or ${second}. Write the hyphen.`);
  }
  return readings[0];
}

function expandPath(travel: string): string {
  return travel.replace(/([UDLR])(\d+)/g, (_, direction: string, distance: string) =>
    direction.repeat(Number(distance)),
  );
}

/** Plus is right or down, along the piece's rail or else along its length. */
function pathAlongRail({ piece, travel, words }: ParsedMove, plan: ShopPlan, pieces: Pieces): string {
  const cells = pieces.get(piece);
  if (!cells) throw errorAt(words[0], 'bad-move', `There is no piece ${piece}.`);
  const axis =
    (['horizontal', 'vertical'] as const).find((rail) => plan[rail].includes(piece)) ?? axisOf(cells);
  if (!axis) {
    const message = `${piece} has no rail, so ${travel} could be across or down. Write the directions, as in ${piece}-RR.`;
    throw errorAt(words[0], 'ambiguous', message);
  }
  const [back, forth] = axis === 'horizontal' ? 'LR' : 'UD';
  return (travel.startsWith('+') ? forth : back).repeat(Math.abs(Number(travel)));
}
