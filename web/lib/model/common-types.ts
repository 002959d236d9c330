/** Rows and columns of a grid count from 0, from the top left. */
export interface Cell {
  row: number;
  column: number;
}

export type Direction = 'U' | 'D' | 'L' | 'R';

/** What costs 1: one cell, any distance in a line, or one piece along any path. */
export type Count = 'pushes' | 'slides' | 'moves';

export type StopCause = 'time' | 'memory' | 'abort';

/** How `readPlan` understood a text. It has no effect on the answer. */
export interface Reading {
  /** The value of the option `as` that chooses this reading. */
  name: string;
  /** The names of the text's other readings. */
  others: string[];
  /** A few words that distinguish it from the others: "Rush Hour: red car X out on the right". */
  summary: string;
  /** The form in which the text was written, for people to read: "TopCoder array", "Rush Hour". */
  form: string;
  /** Rules that the text did not spell out: "exit on the right". */
  assumptions: string[];
  /** Oddities that do not stop a solve, such as a broken contest constraint. */
  remarks: string[];
  /** The number on a pasted `Returns:` line. */
  expected?: number;
}

export interface PlanBase {
  title?: string;
  reading?: Reading;
}

export interface RouteOf<Step> {
  cost: number;
  steps: Step[];
  solution: string;
}

export interface Stats {
  positions: number;
  milliseconds: number;
  peakBytes: number;
  /**
   * For a shop: the search that found the route, and the one that gave the bound or proof. A name is empty if none did.
   */
  strategies?: { route: string; bound: string };
}

export interface Proof {
  kind: 'exhausted' | 'blockade' | 'parity' | 'unreachable';
  /** For a blockade: a few pieces that block the way even without the others. */
  pieces?: string[];
  /** With doors: a piece that cannot get out. In a blockade it is one of `pieces`, and the others trap it. */
  stuck?: string;
}

/** Lets a program read a field without first checking the status. */
type Without<Field extends string> = { [Name in Field]?: undefined };
type RouteField = keyof RouteOf<never>;

export type Outcome<Route> =
  | ({ status: 'optimal'; lowerBound: number } & Route & Without<'stoppedBy' | 'proof' | 'reason'>)
  | ({ status: 'feasible'; lowerBound: number; stoppedBy: StopCause } & Route & Without<'proof' | 'reason'>)
  | ({ status: 'impossible'; proof: Proof; reason: string } & Without<
      RouteField | 'lowerBound' | 'stoppedBy'
    >)
  | ({ status: 'unknown'; lowerBound: number; stoppedBy: StopCause } & Without<
      RouteField | 'proof' | 'reason'
    >);

export type ResultOf<Kind, Route> = { kind: Kind; stats: Stats } & Outcome<Route>;

/** What replaying a list of moves found. */
export interface ReplayOf<P, Step, Given = Step> {
  /** The steps that were legal, up to the first that was not. */
  steps: Step[];
  /** What those steps cost under the plan's count. */
  cost: number;
  /** The position after them. */
  board: BoardOf<P, Step, Given>;
  /** The first illegal move: its index in the list as given, from 0, and why. */
  illegal?: { index: number; move: string; reason: string };
}

/**
 * One position, with the engine's rules for moving on. It never changes and needs no clean-up. `Given` is the part of a
 * step that a caller must supply.
 */
export interface BoardOf<P, Step, Given = Step> {
  /** The plan, with this position as its start. */
  readonly plan: P;
  readonly solved: boolean;
  /** Every single step that can be taken from here; in a shop, only those of `piece` if one is named. */
  legalSteps(piece?: string): Step[];
  /** The position after a step. Throws a `PlanError` with the code `illegal-move` if it cannot be taken. */
  apply(step: Given): BoardOf<P, Step, Given>;
  /** Replays steps or a move list. Throws a `PlanError` for text that is not a move list. */
  check(moves: string | readonly Given[]): ReplayOf<P, Step, Given>;
}
