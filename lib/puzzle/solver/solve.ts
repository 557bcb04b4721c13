import type { Board, Cell, Grid } from "../board.ts";
import { pieceSide, scanOf } from "../cut.ts";
import type { Picture } from "../picture.ts";

/** The grid of a scrambled picture, and how to solve it. */
export interface SolveOptions extends Grid {
  /** Whether pieces may have been turned. True unless given. */
  readonly turns?: boolean;
  /** Called now and then with the share of the work done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The board that restores a scrambled picture. */
export interface Solution extends Board {
  /** The index of every cell, in the order that the solver filled them. */
  readonly order: readonly number[];
}

/** Restores a scrambled picture from its pixels alone. With turns, the whole may come out rotated. */
export function solve(picture: Picture, options: SolveOptions): Solution {
  const { rows, columns, turns = true, onProgress } = options;
  const side = pieceSide(picture, options), count = rows * columns;
  const poses = Array.from({ length: count * 4 }, (_, i) => ({ piece: i >> 2, turns: i & 3 }))
    .filter((pose) => turns || pose.turns === 0);
  const gap = (left: Cell, right: Cell, turn: number): number => {
    const [a, b] = [left, right].map(({ piece, turns }) =>
      scanOf({ piece, turns: turns + turn & 3 }, { columns, side })
    );
    let sum = 0;
    for (let y = 0; y < side; y++) {
      const p = (a.start + (side - 1) * a.across + y * a.down) * 4, q = (b.start + y * b.down) * 4;
      for (let c = 0; c < 3; c++) sum += Math.abs(picture.data[p + c] - picture.data[q + c]);
    }
    return sum;
  };
  let best = { cells: [] as Cell[], total: Infinity };
  for (const first of poses.slice(0, Math.ceil(20000 / count ** 2))) {
    const cells = [first], used = new Set([first.piece]);
    let total = 0;
    for (let i = 1; i < count; i++) {
      const [cost, pose] = poses.filter(({ piece }) => !used.has(piece)).map((pose) =>
        [
          (i % columns ? gap(cells[i - 1], pose, 0) : 0) +
          (i >= columns ? gap(cells[i - columns], pose, 3) : 0),
          pose,
        ] as const
      ).reduce((a, b) => b[0] < a[0] ? b : a);
      cells.push(pose);
      used.add(pose.piece);
      total += cost;
    }
    if (total < best.total) best = { cells, total };
  }
  onProgress?.(1);
  return { rows, columns, cells: best.cells, order: best.cells.map((_, i) => i) };
}
