import { isPlanText, type Drawing } from '../drawing.js';
import type { AnyBoard, Puzzle } from '../puzzle.js';
import type { CheckedList, ListGrade, Session } from '../session.js';
import { withoutRowNumbers } from '../messages/route.js';
import { doneSteps, hiddenIn } from '../shown.js';
import { areSameSteps } from '../pushes.js';
import { messageOf } from '../words.js';
import { amend } from './history.js';
import { branch, goTo } from './playing.js';

export function typeMoves(session: Session, text: string): Session {
  return { ...session, check: { text } };
}

/** Replays a move list, in the package's notation or the page's own words. Throws if the text is not a move list. */
export function readMoves(puzzle: Puzzle, start: AnyBoard, text: string): CheckedList {
  const { steps, cost, board, illegal } = start.check(puzzle.hand.fromWords(withoutRowNumbers(text)));
  return { steps, cost, solved: board.solved, illegal };
}

/**
 * Whether a text that was `read` as a plan is really a move list. Any legal list that solves the plan on show is one.
 * Otherwise rows of digits, or a valid plan of several lines, are taken as a plan.
 */
export function isMoveList(puzzle: Puzzle, start: AnyBoard, read: Drawing): boolean {
  const { text, fault } = read;
  let list: CheckedList;
  try {
    list = readMoves(puzzle, start, text);
  } catch {
    return false;
  }
  const { steps, solved, illegal } = list;
  const [hasLetters, isOneLine] = [/\p{L}/u.test(text), !text.trim().includes('\n')];
  if (steps.length > 0 && !illegal && (solved || (hasLetters && isOneLine))) return true;
  if (isPlanText(read) || (!hasLetters && !isOneLine)) return false;
  return steps.length > 0 || (illegal !== undefined && fault !== undefined && isOneLine);
}

/** Puts the list's legal moves on the board, as one undo step. `start` is the board of the plan on show. */
export function checkMoves(session: Session, puzzle: Puzzle, start: AnyBoard): Session {
  const { text } = session.check;
  let outcome: CheckedList;
  try {
    outcome = readMoves(puzzle, start, text);
  } catch (error) {
    return { ...session, check: { text, outcome: { problem: messageOf(error) } } };
  }
  const { steps } = outcome;
  const checked = { ...session, check: { text, outcome } };
  if (steps.length === 0) return goTo(checked, 0);
  const { variation } = session.doc;
  const isOnShow = variation?.by === 'check' && areSameSteps(variation.steps, steps);
  if (isOnShow) return goTo(checked, steps.length);
  // A game that was played by hand keeps its entry in the user's list, and the checked moves get one of their own.
  const copy = variation?.by === 'hand' ? { id: session.lastId + 1, savedAs: undefined } : {};
  return amend(branch(checked, { by: 'check', steps }), copy, { lastId: copy.id ?? session.lastId });
}

/** Stops the board just before the move that lost ground, unless the user has moved it meanwhile. */
export function listGraded(session: Session, asked: CheckedList, grade: ListGrade): Session {
  const { check } = session;
  if (check.outcome !== asked) return session;
  const graded = { ...session, check: { ...check, outcome: { ...asked, grade } } };
  const untouched = areSameSteps(doneSteps(session), asked.steps);
  const told = hiddenIn(session) !== 'answer' && grade.losesGround;
  return told && untouched ? goTo(graded, told.index) : graded;
}

export function listFailed(session: Session, asked: CheckedList, problem: string): Session {
  const { check } = session;
  return check.outcome === asked ? { ...session, check: { ...check, outcome: { problem } } } : session;
}
