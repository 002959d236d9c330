// Pivot MDS (Brandes and Pich): the directions in which a graph is longest, from its distances to a few pivots.
import type { Pivots } from './pivots.js';

/** The axes converge long before this many positions have been sampled. */
const MOST_SAMPLED = 4000;
const POWER_ITERATIONS = 120;

function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += first[index] * second[index];
  return sum;
}

/** Squared distances, less the mean of their pivot and of their position. */
function centred({ positions: { length: count }, distances }: Pivots): Float32Array {
  const squares = new Float32Array(distances.length);
  const means = new Float64Array(count);
  for (let row = 0; row < squares.length; row += count) {
    let sum = 0;
    for (let pivot = 0; pivot < count; pivot++)
      sum += squares[row + pivot] = distances[row + pivot] * distances[row + pivot];
    for (let pivot = 0; pivot < count; pivot++)
      means[pivot] += (squares[row + pivot] -= sum / count) * (count / squares.length);
  }
  for (let row = 0; row < squares.length; row += count) {
    for (let pivot = 0; pivot < count; pivot++) squares[row + pivot] -= means[pivot];
  }
  return squares;
}

function covariances(matrix: Float32Array, count: number): Float32Array[] {
  const rows = matrix.length / count;
  const stride = Math.ceil(rows / MOST_SAMPLED);
  const columns = Array.from({ length: count }, (_, pivot) => {
    const column = new Float32Array(Math.ceil(rows / stride));
    for (let row = 0; row < column.length; row++) column[row] = matrix[row * stride * count + pivot];
    return column;
  });
  return columns.map((column) => Float32Array.from(columns, (other) => dot(column, other)));
}

function nextEigenvector(matrix: Float32Array[], earlier: Float32Array[]): Float32Array {
  const vector = Float32Array.from(matrix, (_, index) => Math.sin(1 + index * (earlier.length + 1)));
  for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
    const next = matrix.map((row) => dot(row, vector));
    vector.set(next);
    for (const other of earlier) {
      const share = dot(other, vector);
      vector.forEach((value, index) => (vector[index] = value - share * other[index]));
    }
    const length = Math.hypot(...vector) || 1;
    vector.forEach((value, index) => (vector[index] = value / length));
  }
  return vector;
}

/** Every position's coordinate on each axis, the longest axis first. They share one scale, which is arbitrary. */
export function principalAxes(pivots: Pivots, dimensions: number): Float32Array[] {
  const count = pivots.positions.length;
  const matrix = centred(pivots);
  const spread = covariances(matrix, count);
  const directions: Float32Array[] = [];
  while (directions.length < dimensions) directions.push(nextEigenvector(spread, directions));
  return directions.map((direction) => {
    const axis = new Float32Array(matrix.length / count);
    for (let position = 0; position < axis.length; position++) {
      let sum = 0;
      for (let pivot = 0; pivot < count; pivot++) sum += matrix[position * count + pivot] * direction[pivot];
      axis[position] = sum;
    }
    // The matrix holds squared distances, so the ratio of the axes' lengths is squared too. This corrects it.
    const excess = dot(axis, axis) ** 0.25 || 1;
    return axis.map((value) => value / excess);
  });
}
