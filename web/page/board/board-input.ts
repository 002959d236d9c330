import { signal } from '@preact/signals';
import type { Cell } from '../../lib/index.js';
import { CELL } from '../session/puzzle.js';
import { mode, plan, puzzle, step, steps } from '../app/store.js';
import { pushesIn } from '../session/pushes.js';
import { announcement } from '../ui/notices.js';
import { aim } from './aim.js';
import { cellsBetween, type Gesture } from './gesture.js';
import { beginDrag, beginStroke, dragged, hoverOver, reachesWall, planInStroke } from './strokes.js';
import { canZoom } from './viewport.js';
import { ARROW_KEYS, plus } from './geometry.js';

type BoardEvent<E> = E & { currentTarget: SVGSVGElement };

/** The keyboard's place on the board, while the board has the focus. */
export const cursor = signal<Cell | undefined>(undefined);

interface Press {
  gesture: Gesture;
  /** The cells that it has passed. */
  trail: Cell[];
  /** The exact points that its pointer has passed. */
  points?: Cell[];
  by: number | 'keyboard';
  erasing: boolean;
}

/** The press under way, and the pointer that makes it. */
export const press = signal<Press | undefined>(undefined);

const RIGHT_BUTTON = 2;
const PEN_ERASER = 5;

let lastCursor: Cell = { row: 0, column: 0 };

/** The nearest cell within reach. */
function clamped({ row, column }: Cell, erasing = press.peek()?.erasing ?? false): Cell {
  const { rows, columns } = puzzle.peek()?.size(plan.peek()) ?? { rows: 1, columns: 1 };
  const wall = Number(reachesWall(erasing));
  const within = (index: number, length: number): number =>
    Math.max(0, Math.min(index + wall, length - 1 + 2 * wall)) - wall;
  return { row: within(row, rows), column: within(column, columns) };
}

function cellUnder(
  event: BoardEvent<PointerEvent>,
  erasing?: boolean,
): { cell: Cell; point: Cell; inReach: boolean } {
  const fromScreen = event.currentTarget.querySelector('g')?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(fromScreen);
  const exact = { row: Math.floor(y / CELL), column: Math.floor(x / CELL) };
  const cell = clamped(exact, erasing);
  const point = { row: y / CELL - 0.5, column: x / CELL - 0.5 };
  return { cell, point, inReach: cell.row === exact.row && cell.column === exact.column };
}

function begin(cell: Cell, by: number | 'keyboard', erasing: boolean, points?: Cell[]): void {
  if (press.peek()) return;
  const gesture =
    mode.peek() === 'edit' ? beginStroke(cell, erasing) : erasing ? undefined : beginDrag(cell, points?.[0]);
  gesture?.follow([cell], points);
  if (gesture) press.value = { gesture, trail: [cell], points, by, erasing };
}

/** Extends the current press, if any, to the cell. It fills the gaps that a fast pointer leaves. */
function extendTo(cell: Cell, point = cell): void {
  const now = press.peek();
  if (!now) return;
  const added = cellsBetween(now.trail[now.trail.length - 1], cell);
  now.points?.push(point);
  if (added.length > 0 || now.gesture.isExact)
    now.gesture.follow((now.trail = [...now.trail, ...added]), now.points);
}

/** Ends the press under way, if any. */
export function release(keep: boolean): void {
  const ended = press.peek();
  press.value = undefined;
  ended?.gesture.end(keep);
}

function describeCursor(prefix = ''): void {
  const cell = lastCursor;
  const done = [...steps.peek().slice(0, step.peek()), ...(dragged.peek() ?? [])];
  const content = puzzle.peek()?.describeCell(planInStroke.peek() ?? plan.peek(), done, cell);
  announcement.value = `${prefix}Row ${cell.row + 1}, column ${cell.column + 1}: ${content}`;
}

function placeCursor(cell: Cell): void {
  cursor.value = lastCursor = clamped(cell);
  extendTo(lastCursor);
  describeCursor();
}

/** After a change of tool or plan, the cursor may be on a cell that is out of reach. */
export function keepCursorInReach(): void {
  lastCursor = clamped(lastCursor);
  if (cursor.peek()) cursor.value = lastCursor;
}

const holdsOnIce = (): boolean => aim.peek() !== undefined && press.peek()?.by === 'keyboard';

/** On ice, slides the held piece all the way. The cursor follows it and holds it again. */
function slide(arrow: Cell): void {
  extendTo(plus(lastCursor, arrow));
  const chosen = aim.peek()?.chosen;
  release(true);
  cursor.value = lastCursor = clamped(plus(lastCursor, arrow, chosen ? pushesIn([chosen]) : 0));
  begin(lastCursor, 'keyboard', false);
  describeCursor(chosen ? 'Stopped. ' : 'It cannot go that way. ');
}

function tap(erasing: boolean): void {
  begin(lastCursor, 'keyboard', erasing);
  release(true);
  describeCursor();
}

/** Returns whether the board handled the key. */
function handleKey(key: string): boolean {
  const arrow = ARROW_KEYS[key];
  if (arrow && holdsOnIce()) {
    slide(arrow);
  } else if (arrow) {
    placeCursor(plus(lastCursor, arrow));
  } else if (press.peek() && (key === ' ' || key === 'Enter')) {
    // On ice, letting go must not count as a tap, which could send the piece straight back.
    release(!aim.peek());
    describeCursor('Let go. ');
  } else if (key === ' ') {
    begin(lastCursor, 'keyboard', false);
    describeCursor(press.peek() ? 'Holding. ' : 'Nothing to hold. ');
  } else if (key === 'Enter') {
    tap(false);
  } else if (key === 'Delete' || key === 'Backspace') {
    tap(true);
  } else {
    return false;
  }
  return true;
}

/** Mouse, touch, pen and keyboard all make the same gestures. */
export const boardInput = {
  onPointerDown(event: BoardEvent<PointerEvent>): void {
    const erasing = event.button === RIGHT_BUTTON || event.button === PEN_ERASER;
    const { cell, point, inReach } = cellUnder(event, erasing);
    event.currentTarget.setPointerCapture(event.pointerId);
    // A second finger turns the gesture into a pinch.
    if (event.pointerType === 'touch' && !event.isPrimary && canZoom.peek()) return release(false);
    if (!inReach || (event.button !== 0 && !erasing)) return;
    // After a click, the arrow keys should step and a paste should load, wherever the focus was.
    (document.activeElement as HTMLElement | null)?.blur();
    begin(cell, event.pointerId, erasing, [point]);
  },
  onPointerMove(event: BoardEvent<PointerEvent>): void {
    const { cell, point, inReach } = cellUnder(event);
    const current = press.peek();
    if (current?.by === event.pointerId) extendTo(cell, point);
    else if (!current && event.pointerType === 'mouse') hoverOver(inReach ? cell : undefined);
  },
  onPointerUp(event: BoardEvent<PointerEvent>): void {
    if (press.peek()?.by !== event.pointerId) return;
    const { cell, point } = cellUnder(event);
    extendTo(cell, point);
    release(true);
  },
  onPointerCancel(event: PointerEvent): void {
    if (press.peek()?.by === event.pointerId) release(false);
  },
  onPointerLeave(): void {
    hoverOver(undefined);
  },
  /** Keeps a pointer from focusing the board, which would show the keyboard's cursor. */
  onMouseDown(event: MouseEvent): void {
    event.preventDefault();
  },
  /** Otherwise Chrome treats a quick drag as a fling, and swallows the next tap to stop it. */
  onTouchMove(event: TouchEvent): void {
    event.preventDefault();
  },
  onContextMenu(event: MouseEvent): void {
    event.preventDefault();
  },
  onFocus(): void {
    placeCursor(lastCursor);
  },
  onBlur(): void {
    cursor.value = undefined;
    if (press.peek()?.by === 'keyboard') release(false);
  },
  onKeyDown(event: KeyboardEvent): void {
    // A piece on ice stays held between its slides, which must not keep Undo or Hint from working.
    if (holdsOnIce() && !ARROW_KEYS[event.key] && ![' ', 'Enter'].includes(event.key)) release(false);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    keepCursorInReach();
    const isHeld = event.repeat && [' ', 'Enter'].includes(event.key);
    if (isHeld || handleKey(event.key)) event.preventDefault();
  },
};
