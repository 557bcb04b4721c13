// Sets of cells, made for one question asked millions of times: is the sum of two points in the set?
//
// Each set holds the board twice across and twice down, so that a sum needs no wrapping: the index
// of its byte is the sum of the two points' indexes. Eight sets share those bytes, a bit each, which
// keeps them in the processor's nearest cache.

import { type Board, POINTS } from "../points.ts";

const { cellOf } = POINTS;

/** Sets of cells, and a search for the pairs of points whose sum is in one. */
export interface CellBitsets {
  /** The index of a point's byte, among the bytes of eight sets. */
  byteOf(point: number): number;
  /** The index of a point's bit in a set. Two add up, if one of their sets is a multiple of 8. */
  bitOf(set: number, point: number): number;
  /** Adds a point to a set, or removes it if it is there. */
  toggle(set: number, point: number): void;
  /**
   * Tries the table of sums of `rows` and `columns`, from the first of each up to its end. It calls
   * `onFound` wherever the bit `origin + columns[column]`, moved by `rows[row]` bytes, is set.
   */
  search(origin: number, firstRow: number, endRow: number, first: number, end: number): void;
}

/** What a search runs through. The caller may change the numbers between searches. */
export interface Sums {
  /** Points, as `byteOf` gives them. */
  readonly rows: Int32Array;
  /** Points, as `bitOf` gives them. */
  readonly columns: Int32Array;
  onFound(row: number, column: number): void;
}

/** The bytes that so many sets take. */
export function bitsetBytes(sets: number, { width, height }: Board): number {
  return Math.ceil(sets / 8) * 4 * width * height;
}

/** Makes so many empty sets. */
export function createCellBitsets(board: Board, sets: number, sums: Sums): CellBitsets {
  const { rows, columns, onFound } = sums;
  const { width, height } = board;
  const bytesForEight = 4 * width * height;
  const lowerHalf = 2 * width * height;
  const bytes = new Uint8Array(bitsetBytes(sets, board));
  const candidates = new Int32Array(columns.length + 1);

  const byteOf = (point: number): number => cellOf(point, 2 * width);
  const byteIn = (set: number, point: number): number => (set >> 3) * bytesForEight + byteOf(point);
  const bitOf = (set: number, point: number): number => (byteIn(set, point) << 3) | (set & 7);

  const toggle = (set: number, point: number): void => {
    const i = byteIn(set, point);
    const byte = bytes[i] ^ (1 << (set & 7));
    bytes[i] = bytes[i + width] = byte;
    bytes[i + lowerHalf] = bytes[i + lowerHalf + width] = byte;
  };

  /**
   * Lists in `candidates` the columns that are set in any of four rows, and returns how many. Most
   * of a tournament's time is spent here, so it has no branch.
   */
  const findCandidates = (
    origin: number,
    row: number,
    lastRow: number,
    first: number,
    end: number,
  ): number => {
    const a = rows[row];
    const b = rows[Math.min(row + 1, lastRow)];
    const c = rows[Math.min(row + 2, lastRow)];
    const d = rows[Math.min(row + 3, lastRow)];
    let count = 0;
    for (let column = first; column < end; column = (column + 1) | 0) {
      const bit = (origin + columns[column]) | 0;
      const i = bit >> 3;
      const any = bytes[(i + a) | 0] | bytes[(i + b) | 0] | bytes[(i + c) | 0] | bytes[(i + d) | 0];
      candidates[count] = column;
      count = (count + ((any >> (bit & 7)) & 1)) | 0;
    }
    return count;
  };

  const search: CellBitsets["search"] = (origin, firstRow, endRow, first, end) => {
    for (let row = firstRow; row < endRow; row += 4) {
      const lastRow = Math.min(row + 3, endRow - 1);
      for (let n = findCandidates(origin, row, lastRow, first, end) - 1; n >= 0; n--) {
        const column = candidates[n];
        const bit = origin + columns[column];
        // Gathering the four rows' bits first spares the processor a wrong guess at each.
        let hits = 0;
        for (let each = lastRow; each >= row; each--) {
          hits = (hits << 1) | ((bytes[((bit >> 3) + rows[each]) | 0] >> (bit & 7)) & 1);
        }
        do {
          const highest = 31 - Math.clz32(hits);
          onFound(row + highest, column);
          hits ^= 1 << highest;
        } while (hits !== 0);
      }
    }
  };

  return { byteOf, bitOf, toggle, search };
}
