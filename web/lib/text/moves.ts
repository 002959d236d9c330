// The parts of reading a move list that all three puzzles share.
import { MAX_MOVES, tooManyMoves } from '../model/limits.js';
import { PlanError } from '../model/plan-error.js';
import { quote } from '../model/wording.js';
import { cleanLines } from './source/lines.js';
import { errorAt, matches, placeOf, slice, type Span } from './source/span.js';

const WORD = /[^\s,;"'`[\]{}()|/]+\)?/g;
const STEP_NUMBER = /^\d+[.)]$/;
const JOINER = /^(?:-*>|=>|\*|\.+|:|then|and|(?:piece|path|solution|moves|route|keys):?)$/i;
/** Each move may come with its number. */
const MAX_WORDS = 2 * MAX_MOVES;

const ARROWS: Record<string, string> = { '↑': 'U', '↓': 'D', '←': 'L', '→': 'R' };

/** The words of a move list, without its brackets, commas and numbering. */
export function wordsOfMoves(text: string): Span[] {
  const words: Span[] = [];
  let room = MAX_WORDS;
  for (const line of cleanLines(text, { lines: MAX_MOVES, reason: `a list may have ${MAX_MOVES} moves` })) {
    if (/^ *```\w* *$/.test(line.text)) continue;
    const found = matches(line, WORD, room + 1);
    if (found.length > room) throw tooManyMoves(placeOf(found[room]));
    room -= found.length;
    found.forEach((word, index) => {
      const isNumbering = STEP_NUMBER.test(word.text) && index + 1 < found.length;
      const isBullet = index === 0 && word.text === '-';
      if (isNumbering || isBullet || JOINER.test(word.text)) return;
      words.push(/[.)]$/.test(word.text) ? slice(word, 0, -1) : word);
    });
  }
  return words;
}

/** Reads a list whose moves are one character each into one string. `stray` matches a character that is not a move. */
export function readLetterMoves(
  text: string,
  respell: (word: string) => string,
  stray: RegExp,
  advice: string,
): string {
  let moves = '';
  for (const word of wordsOfMoves(text)) {
    const letters = respell(word.text);
    const fault = stray.exec(letters);
    if (fault) {
      const place = letters.length === word.text.length ? slice(word, fault.index) : word;
      throw errorAt(place, 'bad-move', `${quote(fault[0])} is no move. ${advice}`);
    }
    moves += letters;
    if (moves.length > MAX_MOVES) throw tooManyMoves(placeOf(word));
  }
  return moves;
}

/** Reads a list of steps that a program passed, which may be anything. `read` returns nothing for a faulty step. */
export function readSteps<Step>(
  steps: unknown,
  example: string,
  read: (fields: Record<string, unknown>) => Step | undefined,
): Step[] {
  if (!Array.isArray(steps)) throw new PlanError('bad-move', 'The moves must be text, or an array of steps.');
  if (steps.length > MAX_MOVES) throw tooManyMoves();
  return Array.from(steps, (given: unknown, index) => {
    const step = read(Object(given) as Record<string, unknown>);
    if (step === undefined) throw new PlanError('bad-move', `Step ${index + 1} must be like ${example}.`);
    return step;
  });
}

/** Returns the text in upper case, with arrows and the words for directions as `U`, `D`, `L` and `R`. */
export function abbreviateDirections(text: string): string {
  return text.toUpperCase().replace(/UP|DOWN|LEFT|RIGHT|[↑↓←→]/g, (word) => ARROWS[word] ?? word[0]);
}
