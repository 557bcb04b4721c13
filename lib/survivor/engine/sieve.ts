// A set of cells is a plane that holds the board twice across and twice down, so that the spot of
// a sum of two points is the sum of their spots, with no wrapping. Eight sets share a plane's
// bytes, a bit each, which keeps them in the processor's nearest cache.

import { type Board, POINTS } from "./board.ts";
import { integers } from "./integers.ts";

const { cellOf } = POINTS;

/** Sets of cells, and a fast search for the pairs of points whose sum is in one. */
export interface Sieve {
  /** Where a point is in a plane. */
  spotOf(point: number): number;
  /** The key of a spot in a set. Keys add up, if one of the two sets is a multiple of eight. */
  keyOf(set: number, spot: number): number;
  /** Adds a point to a set, or removes it if it is there. */
  flip(set: number, point: number): void;
  /**
   * Calls `onFound` with each row and column, from the first of each up to its end, for which the
   * key `origin + columns[column]`, moved by the spot `rows[row]`, is in its set.
   */
  search(origin: number, firstRow: number, endRow: number, first: number, end: number): void;
}

/** The bytes that a sieve takes. */
export function sieveBytes(sets: number, { width, height }: Board): number {
  return Math.ceil(sets / 8) * 4 * width * height;
}

/** Makes empty sets. `rows` hold spots and `columns` keys, which the caller may change at will. */
export function createSieve(
  board: Board,
  { sets, rows, columns, onFound }: {
    sets: number;
    rows: Int32Array;
    columns: Int32Array;
    onFound(row: number, column: number): void;
  },
): Sieve {
  const { width, height } = board, half = 2 * width * height;
  const bytes = new Uint8Array(new ArrayBuffer(sieveBytes(sets, board)));
  const found = integers(4 * columns.length + 1);

  const spotOf = (point: number): number => cellOf(point, 2 * width);
  const keyOf = (set: number, spot: number): number => (set >> 3) * 2 * half + spot << 3 | set & 7;

  const flip = (set: number, point: number): void => {
    const i = (set >> 3) * 2 * half + spotOf(point);
    bytes[i + width] = bytes[i + half] = bytes[i + half + width] = bytes[i] ^= 1 << (set & 7);
  };

  /** Most of a tournament's time is spent here, so it tests four rows at once. */
  const sift = (
    origin: number,
    row: number,
    lastRow: number,
    first: number,
    end: number,
  ): number => {
    const a = rows[row], b = rows[Math.min(row + 1, lastRow)];
    const c = rows[Math.min(row + 2, lastRow)], d = rows[Math.min(row + 3, lastRow)];
    let count = 0;
    for (let column = first; column < end; column = column + 1 | 0) {
      const key = origin + columns[column] | 0, i = key >> 3;
      const any = bytes[i + a | 0] | bytes[i + b | 0] | bytes[i + c | 0] | bytes[i + d | 0];
      found[count] = column;
      count = count + (any >> (key & 7) & 1) | 0;
    }
    return count;
  };

  const search: Sieve["search"] = (origin, firstRow, endRow, first, end) => {
    for (let row = firstRow; row < endRow; row += 4) {
      const lastRow = Math.min(row + 3, endRow - 1);
      for (let n = sift(origin, row, lastRow, first, end) - 1; n >= 0; n--) {
        const column = found[n], key = origin + columns[column], i = key >> 3, bit = key & 7;
        // Gathering the four answers first spares the processor a wrong guess at each.
        let hits = 0;
        for (let r = lastRow; r >= row; r--) hits = hits << 1 | bytes[i + rows[r] | 0] >> bit & 1;
        do {
          const nth = 31 - Math.clz32(hits);
          onFound(row + nth, column);
          hits ^= 1 << nth;
        } while (hits !== 0);
      }
    }
  };

  return { spotOf, keyOf, flip, search };
}
