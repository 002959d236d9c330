import type { ShopPlan, ShopStep } from '../../lib/index.js';
import { doorCells, type Edge, partitionMarks } from '../../lib/internal.js';
import { background, drawCells, type DrawnCell, HERO } from './cells.js';
import { colours, type StyledLine, type Styled } from './terminal.js';

const WALL = background(240, 250);
const FURNITURE = [180, 110, 150, 182, 222, 116, 216, 147, 187, 73, 250, 143].map((colour) =>
  background(colour),
);
const OUTSIDE: Styled = { text: '', style: colours };

/** By the cell's mark in a `partitions:` grid. */
const PARTITIONS: Partial<Record<string, string>> = { R: ' |', B: '__', X: '_|' };

const WAYS_OUT: Record<Edge, { arrow: string; down: number; across: number }> = {
  top: { arrow: '^', down: -1, across: 0 },
  bottom: { arrow: 'v', down: 1, across: 0 },
  left: { arrow: '<', down: 0, across: -1 },
  right: { arrow: '>', down: 0, across: 1 },
};

/** Pieces share a colour if the same doors name them, or else if they are in one group. */
function stylesOf({ grid, sofa, doors = [], alike = [] }: ShopPlan): (label: string) => Styled['style'] {
  const teamOf = (label: string): string => {
    const own = doors.flatMap(({ pieces }, index) => (pieces?.includes(label) ? index : []));
    return own.length > 0
      ? `doors ${own.join()}`
      : (alike.find((group) => group.includes(label))?.[0] ?? label);
  };
  const labels = [...new Set(grid.flat())].filter((cell) => cell !== '.' && cell !== '#').sort();
  // With doors the sofa is a piece like any other.
  const hero = doors.length === 0 ? teamOf(sofa) : undefined;
  const teams = [...new Set(labels.map(teamOf))].filter((team) => team !== hero);
  const styleOf = (team: string) =>
    team === hero ? HERO : FURNITURE[teams.indexOf(team) % FURNITURE.length];
  const styles = new Map(labels.map((label) => [label, styleOf(teamOf(label))]));
  return (label) => styles.get(label) ?? colours;
}

/** Colours and doors are taken from the start, so that they do not change when pieces leave. */
export function drawShop(start: ShopPlan, { grid }: ShopPlan, step?: ShopStep): StyledLine[] {
  const styleOf = stylesOf(start);
  const gates = new Set(start.gates.map(({ row, column }) => `${row},${column}`));
  const marks = partitionMarks(grid, start.partitions ?? []);
  const floor = start.floor === 'ice' ? '~' : '.';
  const paint = (cell: string, row: number, column: number): Styled => {
    // A partition shares its cell's style, and must not be dimmed with the floor.
    const style = marks[row][column] === '.' ? colours.dim : colours;
    if (cell === '.') return { text: gates.has(`${row},${column}`) ? '=' : floor, style };
    if (cell === '#') return { text: cell, style: WALL };
    return { text: cell, style: cell === step?.piece ? styleOf(cell).underline : styleOf(cell) };
  };
  const rows = grid.map((cells, row) =>
    cells.map((cell, column): DrawnCell => ({
      ...paint(cell, row, column),
      margins: PARTITIONS[marks[row][column]],
    })),
  );
  if (!start.doors?.length) return drawCells(rows);

  const margin = () => rows[0].map(() => OUTSIDE);
  const framed = [margin(), ...rows, margin()].map((cells) => [OUTSIDE, ...cells, OUTSIDE]);
  for (const door of start.doors) {
    const { arrow, down, across } = WAYS_OUT[door.side];
    const style = door.pieces?.length ? styleOf(door.pieces[0]) : colours.bold;
    for (const { row, column } of doorCells(start.grid, door)) {
      framed[row + 1 + down][column + 1 + across] = { text: arrow, style };
    }
  }
  return drawCells(framed.filter((cells) => cells.some((cell) => cell !== OUTSIDE)));
}
