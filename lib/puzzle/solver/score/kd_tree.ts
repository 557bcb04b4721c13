// A k-d tree (Bentley), which finds a point's nearest neighbours without measuring all the others.

import { Heap } from "../heap.ts";

/** The numbers in a point. */
export const DIMENSIONS = 16;
const LEAF_SIZE = 24;
/** A branch is skipped unless it could hold a point this many times nearer, squared, than needed. */
const SLACK = 3;

/** The points from `first` up to `end`. A branch splits them at a `value` in one `dimension`. */
interface Node {
  readonly first: number;
  readonly end: number;
  readonly dimension: number;
  readonly value: number;
  readonly below: Node | undefined;
  readonly above: Node | undefined;
}

/** The dimension in which some points vary the most, and their mean there. */
function widestDimension(points: Float32Array, items: Int32Array): [number, number] {
  let widest: [number, number] = [0, Infinity];
  for (let dimension = 0, most = 0; dimension < DIMENSIONS; dimension++) {
    let sum = 0;
    let squares = 0;
    for (let i = 0; i < items.length; i++) {
      const value = points[items[i] * DIMENSIONS + dimension];
      sum += value;
      squares += value * value;
    }
    const spread = squares - sum * sum / items.length;
    if (spread > most) [most, widest] = [spread, [dimension, sum / items.length]];
  }
  return widest;
}

/** Builds the node for a range of `items`, which it puts in the tree's order. */
function build(points: Float32Array, items: Int32Array, first: number, end: number): Node {
  const leaf = { first, end, dimension: 0, value: 0, below: undefined, above: undefined };
  if (end - first <= LEAF_SIZE) return leaf;
  const [dimension, value] = widestDimension(points, items.subarray(first, end));
  let middle = first;
  for (let i = first; i < end; i++) {
    const item = items[i];
    if (points[item * DIMENSIONS + dimension] >= value) continue;
    items[i] = items[middle];
    items[middle++] = item;
  }
  if (middle === first || middle === end) return leaf;
  const below = build(points, items, first, middle);
  const above = build(points, items, middle, end);
  return { first, end, dimension, value, below, above };
}

/** Finds near points, though for speed not always the very nearest. */
export class KdTree {
  readonly #items: Int32Array;
  /** The items' points, in the tree's order. */
  readonly #points: Float32Array;
  readonly #root: Node;
  // The search under way: the nearest so far, and how far the query is from the present branch.
  readonly #nearest = new Heap();
  readonly #offsets = new Float64Array(DIMENSIONS);
  #count = 0;
  #limit = Infinity;

  /** Holds some `items`, each a number of a point among `points`. */
  constructor(points: Float32Array, items: Int32Array) {
    this.#items = items;
    this.#root = build(points, items, 0, items.length);
    this.#points = new Float32Array(items.length * DIMENSIONS);
    items.forEach((item, i) => {
      this.#points.set(points.subarray(item * DIMENSIONS, (item + 1) * DIMENSIONS), i * DIMENSIONS);
    });
  }

  /** Up to `count` items near to `query`, in no useful order. */
  nearest(query: Float32Array, count: number): number[] {
    this.#count = count;
    this.#limit = Infinity;
    this.#search(query, this.#root, 0);
    return this.#nearest.drain();
  }

  /** Searches a node, all of whose points are at least `distance` away, squared. */
  #search(query: Float32Array, node: Node, distance: number): void {
    const { dimension, below, above } = node;
    if (!below || !above) return this.#searchLeaf(query, node);
    const offset = query[dimension] - node.value;
    this.#search(query, offset < 0 ? below : above, distance);
    const before = this.#offsets[dimension];
    const farther = distance + offset * offset - before * before;
    if (farther * SLACK >= this.#limit) return;
    this.#offsets[dimension] = offset;
    this.#search(query, offset < 0 ? above : below, farther);
    this.#offsets[dimension] = before;
  }

  #searchLeaf(query: Float32Array, { first, end }: Node): void {
    const points = this.#points;
    const nearest = this.#nearest;
    let limit = this.#limit;
    for (let i = first; i < end && limit > 0; i++) {
      const at = i * DIMENSIONS;
      let distance = 0;
      for (let n = 0; n < DIMENSIONS && distance < limit; n += 4) {
        const a = query[n] - points[at + n];
        const b = query[n + 1] - points[at + n + 1];
        const c = query[n + 2] - points[at + n + 2];
        const d = query[n + 3] - points[at + n + 3];
        distance += a * a + b * b + c * c + d * d;
      }
      if (distance >= limit) continue;
      if (nearest.size === this.#count) nearest.replaceTop(this.#items[i], distance);
      else nearest.push(this.#items[i], distance);
      if (nearest.size === this.#count) limit = nearest.topKey;
    }
    this.#limit = limit;
  }
}
