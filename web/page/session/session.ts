// All that one tab knows, as one immutable value. The functions in actions/ make the next one, and shown.ts and
// messages/ say what it looks like.
import type { Cell, Count, Plan, Result, Route, ShopPlan, ShopStep } from '../../lib/index.js';
import type { Grade, StopCause, Trail } from '../../lib/internal.js';
import type { Drawing } from './drawing.js';
import type { Findings } from './findings.js';
import type { AnyBoard, Step, ViewBox } from './puzzle.js';

/** A drag on the board changes the plan in one mode and makes a move in the other. */
export type Mode = 'edit' | 'play';

/** No spoilers hides the route. A challenge hides the whole answer. */
export type Hidden = 'nothing' | 'route' | 'answer';

/** Legal steps that are shown in place of the solver's route. */
export interface Variation {
  by: 'hand' | 'check' | 'link';
  /** The steps as they were made. A change of count leaves them alone, and `shownSteps` regroups their pushes. */
  steps: readonly Step[];
}

/** The plans that came in one text, and which of them is on show. */
export interface OpenPack {
  texts: readonly string[];
  index: number;
  /** The name of the reading that the user chose for one of them, which holds for all that have it. */
  reading?: string;
}

/** The picture that a plan was read from, as the editor shows it with the board. */
export interface Tracing {
  /** The key of the record that holds the image. */
  key: string;
  /** Where the image lies, counted in cells from the board's top left corner. */
  area: ViewBox;
  /** Why the reader was unsure, and of which cells. A cell is no longer listed once the user has changed it. */
  doubts: readonly string[];
  doubtfulCells: readonly Cell[];
  shown: boolean;
}

/** One plan and what was done with it. Undo, the user's list and the browser's history all hold these. */
export interface PuzzleDocument {
  /** Stays the same through edits and moves, and changes when another plan takes this one's place. */
  id: number;
  drawing: Drawing;
  pack?: OpenPack;
  /** Whose plan it is. An edit makes it the user's. */
  origin: 'user' | 'example' | 'link';
  /** Whether it is in the user's list, where every change to it is then saved. */
  listed: boolean;
  /** The record in that list from which it was opened. */
  savedAs?: string;
  /** What was hidden when the plan was opened. `noSpoilers` may hide more. */
  hidden: Hidden;
  mode: Mode;
  /** By label, as `#rrggbb`: the pieces' colours in the picture that the plan was read from. */
  colours?: Readonly<Record<string, string>>;
  tracing?: Tracing;
  /** The count that a `Returns:` line was written for, once the count has been changed. */
  expectedIn?: Count;
  findings?: Findings;
  /** The solver's route on show, which lags behind the findings while it is being watched. */
  route?: Route;
  variation?: Variation;
  /** How many pushes of the variation, or else of the route, are done. */
  pushesDone: number;
  /** The steps that were done before the last move by hand, for as long as that move is on show. */
  beforeMove?: readonly Step[];
}

export interface Budget {
  timeLimitMs: number;
  memoryLimitMb: number;
}

export interface SearchOutcome {
  result: Result;
  provedBy?: 'layers' | 'bound';
}

/** Each request is a new object, so that a report about an earlier one can be told apart and ignored. */
export interface SearchRequest {
  budget: Budget;
  /** Whether it continues a search that a limit stopped. */
  resumes: boolean;
}

/** Always about the plan on show. */
export type SearchState =
  /** There is no plan, or its answer is proven. */
  | { phase: 'idle' }
  | { phase: 'searching'; request: SearchRequest; positions: number; long: boolean }
  | { phase: 'stopped'; by: StopCause; budget: Budget; positions: number }
  | { phase: 'failed'; message: string }
  /** A search of this plan may have killed the page, so the next one waits until the user asks for it. */
  | { phase: 'held' };

/** How far a position is from the goal. Both are `Infinity` where it is out of reach. */
export interface Distance {
  atLeast: number;
  atMost: number;
  /** A route that costs `atMost`, if a search found one. */
  route?: readonly Step[];
}

/** A legal step, with what it adds to the cost and the distance after it. */
export interface MeasuredStep {
  step: Step;
  cost?: number;
  distance?: Distance;
}

/** What is known of the position on show. It fills in as the answers come. */
export interface Assessment {
  distance?: Distance;
  /** The cost that remains. It is 1 less than the distance if the last move can be continued for free. */
  remaining?: Distance;
  /** Null once it is clear that no step can be recommended. */
  best?: Step | null;
  /** Whether the longer search that Hint starts has ended. */
  hintSearchEnded?: boolean;
  lastMove?: 'best' | 'part-of-best' | 'lost-ground' | 'dead-end';
  legalSteps?: readonly MeasuredStep[];
}

/** Always about the position on show. */
export interface ShownAssessment extends Assessment {
  /** A hint shows first the piece and then the move. */
  hint: 0 | 1 | 2;
  /** The legal step that the user points at. */
  pointedAt?: Step;
}

/** The engine's verdict on the legal moves of a list. */
export interface ListGrade extends Grade {
  /** For a list that passes through the goal: how many steps are done when it is first met, and what they cost. */
  arrival?: { done: number; cost: number };
}

export interface CheckedList {
  /** Up to the first illegal move. */
  steps: readonly Step[];
  cost: number;
  solved: boolean;
  illegal?: { index: number; move: string; reason: string };
  /** Absent while it is being worked out. */
  grade?: ListGrade;
}

/** The Check panel. Its outcome is always about this text and the plan on show. */
export interface Check {
  text: string;
  outcome?: CheckedList | { problem: string };
}

/** Asks the engine what is legal, where it takes a piece, and what counts as 1. */
export interface MoveRules {
  boardOf(plan: Plan): AnyBoard;
  /** Joins or splits legal steps so that each costs 1. */
  join(plan: ShopPlan, steps: readonly ShopStep[]): ShopStep[];
  /** The same steps, with the detours taken out of the last. */
  straighten(plan: ShopPlan, steps: readonly ShopStep[]): ShopStep[];
  trace(plan: ShopPlan, steps: readonly ShopStep[]): Trail[];
}

export interface Session {
  /** Absent until the engine has loaded, which it does after the first paint. */
  rules?: MoveRules;
  doc: PuzzleDocument;
  /** Oldest first. */
  past: readonly PuzzleDocument[];
  /** Nearest first. */
  future: readonly PuzzleDocument[];
  /** The last id given to a document. */
  lastId: number;
  /** The field and the time of the last keystroke, while typing adds to the top undo step. */
  typing?: { field: string; time: number };
  search: SearchState;
  assessment: ShownAssessment;
  check: Check;
  playing: boolean;
  /** The user's own setting, which holds for every plan. */
  noSpoilers: boolean;
  showsDistances: boolean;
  /** The chosen tool's name. Without one, the puzzle's first tool is used. */
  tool?: string;
  /** The door or group that the tool works on. */
  selection?: number;
  /** The chosen panel's id. Without one the route is shown, or on a phone the mode's own panel. */
  panel?: string;
}
