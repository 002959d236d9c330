// A solver that shares nothing with the engine, and random plans: small enough for it, and rooms.
import fc from 'fast-check';

const OFFSETS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const LABELS = 'ABCDEFGHIJKLMNOP';
const SHAPES = ['X', 'XX', 'X/X', 'XX/XX', 'XX/X.', '.X/XX', 'XXX', 'X.X'];

function cellsOf(grid, label) {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === label ? [[row, column]] : [])),
  );
}

const SIDES = { U: 'top', D: 'bottom', L: 'left', R: 'right' };
const admits = (door, piece) => door.pieces?.includes(piece) ?? true;

function isParted({ partitions = [] }, [row, column], direction) {
  const side = 'UD'.includes(direction) ? 'bottom' : 'right';
  const owner = { row: row - Number(direction === 'U'), column: column - Number(direction === 'L') };
  return partitions.some((at) => at.side === side && at.row === owner.row && at.column === owner.column);
}

const moved = (cells, direction) =>
  cells.map(([row, column]) => [row + OFFSETS[direction][0], column + OFFSETS[direction][1]]);

const isCut = (plan, cells) =>
  cells.some((cell) =>
    [...'RD'].some(
      (side) => isParted(plan, cell, side) && cells.map(String).includes(String(moved([cell], side))),
    ),
  );

/** Whether a partition stops any of so many pushes in a row. */
function meetsPartition(plan, cells, direction, pushes) {
  if (pushes === 0 || !plan.partitions) return false;
  const next = moved(cells, direction);
  return (
    cells.some((cell) => isParted(plan, cell, direction)) ||
    isCut(plan, next) ||
    meetsPartition(plan, next, direction, pushes - 1)
  );
}

/** Pushes the piece on and on, through the outer walls too, to see whether it gets clear of the shop. */
function leaves(plan, grid, piece, direction, isOpen) {
  const [down, right] = OFFSETS[direction];
  const cells = cellsOf(grid, piece);
  const isBeyond = (row, column) =>
    grid[row]?.[column] === undefined || (grid[row][column] === '#' && isBeyond(row + down, column + right));
  const hasWay = (row, column) =>
    isBeyond(row, column) || (isOpen(row, column) && hasWay(row + down, column + right));
  const fits = ({ first = 0, last = Infinity }) =>
    cells.map((cell) => cell[down ? 1 : 0]).every((at) => at >= first && at <= last);
  return (
    plan.doors?.some((door) => door.side === SIDES[direction] && admits(door, piece) && fits(door)) &&
    cells.some(([row, column]) => isBeyond(row + down, column + right)) &&
    cells.every(([row, column]) => hasWay(row + down, column + right)) &&
    !meetsPartition(plan, cells, direction, grid.length + grid[0].length)
  );
}

/** The grid after a push, or nothing if it is illegal. */
export function pushed(plan, grid, piece, direction) {
  if (plan['UD'.includes(direction) ? 'horizontal' : 'vertical'].includes(piece)) return undefined;
  const next = grid.map((cells) => cells.map((cell) => (cell === piece ? '.' : cell)));
  const isOpen = (row, column) =>
    next[row]?.[column] === '.' &&
    (piece === plan.sofa || !plan.gates.some((gate) => gate.row === row && gate.column === column));
  if (!grid.flat().includes(piece)) return undefined;
  if (leaves(plan, grid, piece, direction, isOpen)) return next;
  if (meetsPartition(plan, cellsOf(grid, piece), direction, 1)) return undefined;
  for (const [row, column] of moved(cellsOf(grid, piece), direction)) {
    if (!isOpen(row, column)) return undefined;
    next[row][column] = piece;
  }
  return next;
}

const edgesOf = (grid) => ({
  top: grid[0],
  bottom: grid.at(-1),
  left: grid.map((cells) => cells[0]),
  right: grid.map((cells) => cells.at(-1)),
});

const labelsIn = (grid) => [...new Set(grid.flat())].filter((cell) => !'.#'.includes(cell));

export function isSolved({ goal, sofa, alike, doors }, grid) {
  if (doors) return !labelsIn(grid).some((piece) => doors.some((door) => admits(door, piece)));
  if (typeof goal !== 'string') {
    const fills = (piece, label) =>
      cellsOf(goal, label).every(([row, column]) => grid[row][column] === piece);
    const groupOf = (label) => alike?.find((group) => group.includes(label)) ?? [label];
    return labelsIn(goal).every((label) => groupOf(label).some((piece) => fills(piece, label)));
  }
  return edgesOf(grid)[goal].includes(sofa);
}

export function successors(plan, grid) {
  const found = [];
  for (const piece of labelsIn(grid)) {
    const seen = new Set([String(grid)]);
    const queue = [{ from: grid, directions: 'UDLR' }];
    for (const { from, directions } of queue) {
      for (const direction of directions) {
        const next = pushed(plan, from, piece, direction);
        if (!next || seen.has(String(next))) continue;
        seen.add(String(next));
        if (!plan.floor || !pushed(plan, next, piece, direction)) found.push(next);
        queue.push({ from: next, directions: { pushes: '', slides: direction, moves: 'UDLR' }[plan.count] });
      }
    }
  }
  return found;
}

export function naiveCost(plan) {
  const seen = new Set([String(plan.grid)]);
  const queue = [{ grid: plan.grid, cost: 0 }];
  for (const { grid, cost } of queue) {
    if (isSolved(plan, grid)) return cost;
    for (const next of successors(plan, grid)) {
      if (!seen.has(String(next))) queue.push({ grid: next, cost: cost + 1 });
      seen.add(String(next));
    }
  }
  return -1;
}

/** Puts the shape at the first free place from `offset` on. */
function stamp(grid, shape, offset, label, isFree) {
  const parts = cellsOf(
    shape.split('/').map((row) => [...row]),
    'X',
  );
  const [rows, columns] = [grid.length, grid[0].length];
  for (let index = offset; index < offset + rows * columns; index++) {
    const cells = parts.map(([row, column]) => [
      row + (Math.floor(index / columns) % rows),
      column + (index % columns),
    ]);
    if (!cells.every(([row, column]) => grid[row]?.[column] === '.' && isFree(row, column))) continue;
    for (const [row, column] of cells) grid[row][column] = label;
    return true;
  }
  return false;
}

/** A door of up to three cells, unless a wall would bend it. */
function doorFor(grid, { end, hasDoor }, label) {
  const side = Object.values(SIDES)[end % 4];
  const first = end % 2;
  const line = edgesOf(grid)[side].slice(first, first + 3);
  if (!hasDoor || line.includes('#') || !grid.flat().includes(label)) return [];
  return [{ side, first, last: first + line.length - 1, pieces: [label] }];
}

function build({ rows, columns, walls, pieces, gates, count, edge, drawn, twist }) {
  const [grid, goal] = [0, 1].map(() => Array.from({ length: rows }, () => Array(columns).fill('.')));
  const plan = {
    kind: 'shop',
    grid,
    sofa: 'A',
    count,
    goal: edge,
    horizontal: [],
    vertical: [],
    linked: [],
    gates: [],
  };
  for (const wall of walls) stamp(grid, 'X', wall, '#', () => true);
  const twins = [];
  pieces.forEach(({ start, end, ...own }, index) => {
    const isTwin = twist === 'alike' && index < 3;
    const { shape, rail } = isTwin ? pieces[0] : own;
    const label = LABELS[index];
    if (!stamp(grid, shape, start, label, () => true)) return;
    if (isTwin) twins.push(label);
    if (shape === 'X.X') plan.linked.push(label);
    if (rail) plan[rail].push(label);
    if (
      index < { none: drawn, alike: drawn + 1, doors: 0 }[twist] &&
      stamp(goal, shape, end, label, (row, column) => grid[row][column] !== '#')
    )
      plan.goal = goal;
  });
  const floor = cellsOf(grid, '.');
  for (const gate of floor.length > 0 ? gates : []) {
    plan.gates.push({ row: floor[gate % floor.length][0], column: floor[gate % floor.length][1] });
  }
  if (twins.length > 1) plan.alike = [twins];
  if (twist === 'doors') plan.doors = pieces.flatMap((piece, index) => doorFor(grid, piece, LABELS[index]));
  if (plan.doors?.length === 0) delete plan.doors;
  return plan;
}

const plans = (sides, pieceCount, offset) =>
  fc
    .record({
      rows: fc.integer(sides),
      columns: fc.integer(sides),
      walls: fc.array(offset, { maxLength: 1 }),
      gates: fc.array(offset, { maxLength: 1 }),
      pieces: fc.array(
        fc.record({
          shape: fc.constantFrom(...SHAPES),
          start: offset,
          end: offset,
          hasDoor: fc.boolean(),
          rail: fc.constantFrom('', '', '', '', '', 'horizontal', 'vertical'),
        }),
        pieceCount,
      ),
      count: fc.constantFrom('pushes', 'slides', 'moves'),
      edge: fc.constantFrom('top', 'bottom', 'left', 'right'),
      drawn: fc.nat(2),
      twist: fc.constantFrom('none', 'none', 'alike', 'doors'),
    })
    .map(build)
    .filter((plan) => plan.grid.flat().includes('A'));

export const smallPlans = plans({ min: 3, max: 4 }, { minLength: 3, maxLength: 4 }, fc.nat(19));

function withPartitions([plan, drawn, isIce]) {
  const [rows, columns] = [plan.grid.length, plan.grid[0].length];
  const grids = typeof plan.goal === 'string' ? [plan.grid] : [plan.grid, plan.goal];
  const pieces = grids.flatMap((grid) => labelsIn(grid).map((label) => cellsOf(grid, label)));
  const partitions = drawn
    .map(([at, side]) => ({ row: Math.floor(at / columns) % rows, column: at % columns, side }))
    .filter((partition) => !pieces.some((cells) => isCut({ partitions: [partition] }, cells)));
  return { ...plan, partitions, ...(isIce && { floor: 'ice', count: 'slides' }) };
}

/** The same with partitions, and half of them on ice. */
export const partedPlans = fc
  .tuple(
    smallPlans,
    fc.array(fc.tuple(fc.nat(15), fc.constantFrom('right', 'bottom')), { maxLength: 4 }),
    fc.boolean(),
  )
  .map(withPartitions);

export const rooms = plans({ min: 7, max: 10 }, { minLength: 10, maxLength: 16 }, fc.nat(99));
