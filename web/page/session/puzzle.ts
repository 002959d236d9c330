import type { ComponentChildren } from 'preact';
import type { Cell, Plan, PlanError, Route } from '../../lib/index.js';
import type { BoardOf } from '../../lib/internal.js';
import type { Conclusion } from './findings.js';

export type Step = Route['steps'][number];
export type AnyBoard = BoardOf<Plan, Step>;
export type Theme = 'light' | 'dark';

/** The side of a cell in a diagram's units. The grid's top left corner is at 0, 0. */
export const CELL = 64;

/** Everything that the page knows about one kind of puzzle. Plans may be unfinished drawings. */
export interface Puzzle<P extends Plan = Plan, S extends Step = Step> {
  /** As a heading in the gallery. */
  name: string;

  size(plan: P): { rows: number; columns: number };
  /** The diagram's view box: the grid and whatever surrounds it. */
  viewBox(plan: P): ViewBox;
  /** SVG content that depends on its props alone and needs no style sheet, so that it can be exported. */
  Diagram(props: DiagramProps<P, S>): ComponentChildren;
  /** What a screen reader hears when the keyboard's cursor reaches a cell, after these steps. */
  describeCell(plan: P, steps: readonly S[], cell: Cell): string;
  /** With doors, the cursor, `erase` and `grab` also reach the wall: the ring of cells just off the grid. */
  hasDoors?(plan: P): boolean;

  /** The first is chosen at the start. */
  tools(plan: P): Tool<P>[];
  /** What the right button does, whichever tool is chosen. */
  erase?(plan: P, start: Cell): Stroke<P>;
  clear(plan: P): P;
  /** Adds (1) or removes (-1) a row or column. Undefined where the grid cannot change that way. */
  resize?(plan: P, side: Side, change: 1 | -1): P | undefined;
  /** A sentence about any rule that an edit had to change beyond what was asked. */
  remarkOn?(before: P, after: P): string | undefined;
  /** The starting cell of whatever is on this cell after these steps. Undefined for floor that a piece has left. */
  cellAtStart?(plan: P, steps: readonly S[], cell: Cell): Cell | undefined;
  /** Advice on a fault in a drawing, for errors whose own message is about text. */
  adviseOn?(error: PlanError, plan: P): string | undefined;
  /** Above the tools: a choice that decides which of them there are. */
  Setup?(props: PanelProps<P>): ComponentChildren;
  /** Rarely used rules, folded away with the `advanced` tools. */
  Rules(props: PanelProps<P>): ComponentChildren;

  /** What the cost counts, as in "1 push" and "13 pushes". */
  unit(plan: P): Unit;
  /** A step in words, for the route list and screen readers: "B up 2, left". The step follows those in `before`. */
  describeStep(step: S, plan: P, before: readonly S[]): string;
  /** Two consecutive steps as one, if the route list shows them in one row, as it does a piece's pushes. */
  asOneRow?(first: S, second: S, plan: P): S | undefined;
  /**
   * The points, in cells, that the steps from index `from` up to `to` pass through. A step that goes nowhere has one
   * point.
   */
  wayOf(plan: P, steps: readonly S[], from: number, to: number): Cell[];
  /** The task and the rules in one sentence, for a worksheet. */
  describeRules(plan: P): string;
  /** The move list that a board's `check` reads back as these steps. Links hold it. */
  writeSteps(steps: readonly S[]): string;
  /** How long a step takes to animate, where 1 is a push. */
  pace?(step: S): number;
  /** Right under the answer: choices that change it, and further facts about it. */
  Summary?(props: PanelProps<P>): ComponentChildren;
  /** Buttons that belong to the board, right under it. */
  Pad?(props: PanelProps<P>): ComponentChildren;
  /** Keys that the pad listens for, for the list of keys. */
  padKeys?: [keys: string[], meaning: string][];
  /** Panels that analyse the puzzle. */
  extras?: ExtraPanel[];

  hand: HandPlay<P, S>;
  gallery(): Promise<GallerySection[]>;
}

export interface ViewBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Side = 'top' | 'bottom' | 'left' | 'right';

export interface Unit {
  one: string;
  many: string;
  /** The verb in "4 spent so far", for a puzzle where "made" does not fit. */
  verb?: string;
}

export interface DiagramProps<P, S> {
  plan: P;
  steps: readonly S[];
  /** How many of the steps are done. 2.5 is half-way through the third. */
  at: number;
  /** The last step is a drag that has not been let go. */
  held?: boolean;
  theme: Theme;
  /** Whether the position shown is the goal. */
  solved?: boolean;
  /** The step to announce, as by an arrow. */
  upcoming?: S;
  /** Steps whose ends to mark: those open to a piece that is held on ice. */
  slides?: readonly S[];
  /** A step of which only the piece or key is given away. */
  hinted?: S;
  /** Legal steps with their distance from the goal, best first. */
  stepDistances?: readonly StepDistance<S>[];
  /** Cells that an error concerns. */
  faults?: readonly Cell[];
  /** For showing why a plan is impossible. */
  result?: Conclusion;
}

export interface StepDistance<S> {
  step: S;
  /** "12", "9–12", "≥9", or "∞" where the goal is out of reach. */
  distance: string;
  best: boolean;
}

/**
 * Gives the outcome of a drag so far. The trail starts at the pressed cell, has no gaps and stays within reach. The
 * points are the pointer's exact places, in which whole numbers are the middle of a cell. The keyboard gives no points.
 */
export type Stroke<Outcome> = (trail: readonly Cell[], points?: readonly Cell[]) => Outcome;

export interface Tool<P> {
  name: string;
  /** The key that chooses it, in lower case. */
  key: string;
  /** The `d` of a stroked path in a 24 by 24 box. */
  icon: string;
  /** Fills the icon. */
  tint?: string;
  /** One line on how to use it. */
  help: string;
  /** Said after a stroke that changes nothing. */
  refusal?: string;
  group?: 'stamp' | 'advanced';
  /** Shows under the mouse what a click would do. */
  previews?: boolean;
  /** Its strokes may also be in the ring of cells just off the grid. */
  reachesWall?: boolean;
  /** It draws on the lines between cells, and so follows a stroke's points. */
  isOnLines?: boolean;
  stroke(plan: P, start: Cell, selection?: number): Stroke<P>;
  /** For a tool that works on one of several things at a time, such as doors. Its selection is the index of that one. */
  selectable?: {
    /** The selection after a stroke on this plan. */
    after(plan: P, trail: readonly Cell[], selection?: number): number | undefined;
    /** Under the tool's help. */
    Choices?(props: ChoicesProps<P>): ComponentChildren;
    /** SVG content over the diagram. */
    Highlight?(props: SelectionProps<P>): ComponentChildren;
  };
}

export interface SelectionProps<P> {
  plan: P;
  /** It may be out of range, after an undo. */
  selection?: number;
  theme: Theme;
}

export interface ChoicesProps<P> extends SelectionProps<P> {
  choose(this: void, selection: number): void;
  edit(this: void, plan: P): void;
}

export interface PanelProps<P> {
  plan: P;
  /** Absent while there is no proven answer, or it is hidden. */
  result?: Conclusion;
  /** The solver's route, while it is on show. */
  route?: Route;
  /** Replaces the plan, as one undoable edit. */
  edit(this: void, plan: P): void;
}

export interface ExtraPanel {
  /** Unique among the panels. */
  id: string;
  name(this: void, result?: Conclusion): string;
  /** Reads the plan and the answer from the page's state. */
  load: () => Promise<{ default: () => ComponentChildren }>;
}

export interface HandPlay<P, S> {
  /** One line on how to play. */
  help(plan: P): string;
  /** The steps that a drag or a tap makes, found by asking the board. Undefined if there is nothing to grab. */
  grab(board: BoardOf<P, S>, start: Cell): Stroke<S[]> | undefined;
  /** Replaces `grab` on ice. It gives the slides of the piece on the cell, by direction. */
  slidesFrom?(board: BoardOf<P, S>, cell: Cell): Map<string, S> | undefined;
  /** The steps of a tap, if `grab` gives none for it. */
  tap?(board: BoardOf<P, S>, cell: Cell): S[];
  /** The share of the last step that must still be animated, after the steps `made` were added to the line. */
  shareToGlide?(plan: P, line: readonly S[], made: readonly S[], dragged: boolean): number;
  /** The first half of a hint: "Move B." */
  describeHint(step: S, plan: P): string;
  /** Rewrites any wording of `describeStep` in a text as move list notation. */
  fromWords(text: string): string;
  /** Where there is no table, or it lacks a position, the page searches from `board.plan`. */
  openTable?(plan: P): DistanceTable<P, S>;
  /** Shown to a player whose own moves have reached the goal. */
  afterWin?: ExtraPanel['load'];
  /** For a puzzle whose `board.plan` does not hold the position. Its table must know every position. */
  position?: {
    keyOf(board: BoardOf<P, S>): string;
    /** The plan that starts at this position, unless no plan can describe it. */
    asPlan(board: BoardOf<P, S>): P | undefined;
  };
}

export interface DistanceTable<P, S> {
  /** For each position its distance from the goal: -1 if it has none, undefined if that is not known. */
  distances(positions: readonly BoardOf<P, S>[]): Promise<(number | undefined)[]>;
  close(): void;
}

export interface GallerySection {
  /** Sections of one name are shown as one. */
  name: string;
  /** Empty boards. Those for copying a physical puzzle open with the route hidden. */
  starts?: { name: string; plan: Plan; hideRoute?: boolean }[];
  entries?: GalleryEntry[];
}

export const EMPTY_BOARDS = 'Start from an empty board';

export interface GalleryEntry {
  name: string;
  text: string;
  /** The optimum, or -1 for an impossible plan. */
  cost: number;
  /** Whose puzzle it is, or a few words on it. */
  credit?: string;
}
