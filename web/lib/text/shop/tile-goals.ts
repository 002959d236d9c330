// The orders that people bring tiles into. A position is its numbers row by row, with 0 for the blank.
import { foldInto } from '../../model/grid.js';

export interface TileGoal {
  name: string;
  words: string;
  numbers: number[];
}

export function tileGoals(height: number, width: number): TileGoal[] {
  const rowByRow = Array.from({ length: height * width }, (_, index) => index);
  const ordered = (name: string, words: string, path: number[], first: number): TileGoal => {
    const numbers: number[] = [];
    path.forEach((cell, step) => (numbers[cell] = (step + first) % path.length));
    return { name, words, numbers };
  };
  return [
    ordered('tiles', 'in order with the blank last', rowByRow, 1),
    ordered('tiles-blank-first', 'in order with the blank first', rowByRow, 0),
    ordered('tiles-spiral', 'in a clockwise spiral', spiral(foldInto(rowByRow, width)), 1),
  ];
}

function spiral([top, ...rest]: number[][]): number[] {
  if (rest.length === 0) return top;
  const turned = top.map((_, column) => rest.map((row) => row[column])).reverse();
  return [...top, ...spiral(turned)];
}

function distanceOf(number: number, start: number[], goal: number[], width: number): number {
  const [from, to] = [start.indexOf(number), goal.indexOf(number)];
  return (
    Math.abs(Math.floor(from / width) - Math.floor(to / width)) + Math.abs((from % width) - (to % width))
  );
}

export function manhattanDistance(start: number[], goal: number[], width: number): number {
  return start.reduce((sum, number) => sum + (number === 0 ? 0 : distanceOf(number, start, goal, width)), 0);
}

/** Each push is one swap and one step of the blank, so the two counts have one parity. This only ranks readings. */
export function haveSameParity(start: number[], goal: number[], width: number): boolean {
  const places = start.map((number) => goal.indexOf(number));
  const inversions = places.reduce(
    (sum, place, index) => sum + places.slice(index).filter((other) => other < place).length,
    0,
  );
  return inversions % 2 === distanceOf(0, start, goal, width) % 2;
}
