// @ts-nocheck: tests carry no types.
import { arrange } from "../../../../lib/puzzle/image/cut.ts";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { solve } from "../../../../lib/puzzle/solver/solve.ts";

/** Down and right, by direction: up, right, down, left. */
const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/**
 * The share of the original's neighbouring pairs that a solution of the board `dealt` has side by
 * side again, with the right edges touching.
 */
export function neighbourAccuracy(dealt, { columns, cells }) {
  const laid = cells.map(({ piece, turns }) => ({
    row: Math.floor(dealt.cells[piece].piece / dealt.columns),
    column: dealt.cells[piece].piece % dealt.columns,
    turns: (dealt.cells[piece].turns + turns) % 4,
  }));
  function isRight(a, b, direction) {
    const [down, right] = STEPS[(direction + 4 - a.turns) % 4];
    return a.turns === b.turns && b.row === a.row + down && b.column === a.column + right;
  }
  let found = 0;
  laid.forEach((cell, i) => {
    if ((i + 1) % columns !== 0) found += isRight(cell, laid[i + 1], 1);
    if (i + columns < laid.length) found += isRight(cell, laid[i + columns], 2);
  });
  return found / (2 * cells.length - dealt.rows - dealt.columns);
}

/** Scrambles a picture, lets `harm` change the result, solves that, and measures the solution. */
export function trial(picture, { rows, columns, seed = 1, turns = true, harm = (same) => same }) {
  const dealt = deal({ rows, columns }, { seed, turns });
  const scrambled = arrange(picture, dealt);
  const solution = solve(harm(scrambled), { rows, columns, turns });
  return {
    solution,
    accuracy: neighbourAccuracy(dealt, solution),
    restored: arrange(scrambled, solution),
  };
}

/** Whether two square pictures, one turned as need be, differ nowhere by more than 4 in 255. */
export function looksTheSame(picture, other) {
  return [0, 1, 2, 3].some((turns) => {
    const { data } = arrange(other, { rows: 1, columns: 1, cells: [{ piece: 0, turns }] });
    return data.every((value, i) => Math.abs(value - picture.data[i]) <= 4);
  });
}
