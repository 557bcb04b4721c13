// @ts-nocheck: tests carry no types.
// An optimiser is a function that moves some numbers against their slope, by a step of some size.

import { multiplyByTransposed, zeroMatrix } from "../../lib/puzzle/solver/score/models/matrix.ts";

/** A number that must stay positive is no less, which keeps the scorer's products from reaching 0. */
const SMALLEST = 1e-3;
const MOMENTUM = 0.95;
/** Muon's quintic, which takes every singular value to near 1 in a few rounds. */
const QUINTIC = [3.4445, -4.775, 2.0315], ROUNDS = 5;
const DECAY = 0.02;

export function transposed({ rows, columns, values }) {
  const result = zeroMatrix(columns, rows);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) result.values[x * rows + y] = values[y * columns + x];
  }
  return result;
}

export function timesTransposed(a, b) {
  const product = zeroMatrix(a.rows, b.rows);
  multiplyByTransposed(a, b, product);
  return product;
}

/** Adam (Kingma and Ba) for `numbers[key]`. One that must stay positive moves by its logarithm. */
export function adam(numbers, key, { pace, isPositive }) {
  let mean = 0, square = 0, steps = 0;
  return (slope, size) => {
    if (isPositive) slope *= numbers[key];
    mean += (1 - MOMENTUM) * (slope - mean);
    square += Math.max(0.005, 1 / ++steps) * (slope * slope - square);
    const change = -pace * size * mean / (Math.sqrt(square) + 1e-9);
    if (isPositive) numbers[key] = Math.max(numbers[key] * Math.exp(change), SMALLEST);
    else numbers[key] += change;
  };
}

/** About the nearest matrix with orthonormal rows, by Newton and Schulz's iteration. */
function orthogonalised(matrix) {
  const norm = Math.sqrt(matrix.values.reduce((sum, value) => sum + value * value, 1e-20));
  const result = { ...matrix, values: matrix.values.map((value) => value / norm) };
  for (let round = 0; round < ROUNDS; round++) {
    const square = timesTransposed(result, result), factor = timesTransposed(square, square);
    for (let i = 0; i < factor.values.length; i++) {
      factor.values[i] = QUINTIC[1] * square.values[i] + QUINTIC[2] * factor.values[i];
    }
    const { values } = timesTransposed(factor, transposed(result));
    for (let i = 0; i < values.length; i++) {
      result.values[i] = QUINTIC[0] * result.values[i] + values[i];
    }
  }
  return result;
}

/** Muon (Jordan and others) for a matrix: a step along its momentum, made equal in all directions. */
export function muon({ rows, columns, values }, { pace }) {
  const momentum = zeroMatrix(rows, columns);
  return (slopes, size) => {
    for (let i = 0; i < values.length; i++) {
      momentum.values[i] = MOMENTUM * momentum.values[i] + slopes[i];
    }
    const step = orthogonalised(momentum).values;
    for (let i = 0; i < values.length; i++) {
      values[i] -= pace * size * (step[i] + DECAY * values[i]);
    }
  };
}

/** Makes the function that scales steep slopes down to the usual, so that no window outweighs the rest. */
export function clipper() {
  const squared = (slope) => slope.reduce?.((sum, each) => sum + each * each, 0) ?? slope * slope;
  let usual;
  return (slopes) => {
    const norm = Math.sqrt(slopes.reduce((sum, slope) => sum + squared(slope), 1e-20));
    usual = usual === undefined ? norm : usual + 0.02 * (Math.min(norm, 3 * usual) - usual);
    const scale = Math.min(1, usual / norm);
    return slopes.map((slope) => slope.map?.((each) => scale * each) ?? scale * slope);
  };
}
