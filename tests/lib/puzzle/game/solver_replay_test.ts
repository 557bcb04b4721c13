// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { ALL_DIFFER } from "../../../../lib/puzzle/game/likeness.ts";
import { partlySolved, upright } from "../../../../lib/puzzle/game/solver_replay.ts";
import { check } from "../../../support/property.ts";
import { setups } from "../fixtures.ts";

/** What a solver would say of `board` to lay out the original's `pieces`, each given `turns`. */
function answer(board, pieces, turns) {
  const cells = pieces.map((wanted) => {
    const piece = board.cells.findIndex(({ piece }) => piece === wanted);
    return { piece, turns: (turns - board.cells[piece].turns + 4) % 4 };
  });
  return { ...board, cells, order: [...pieces.keys()], doubtful: [] };
}

const placed = (board, solution) => upright(solution, { board, turns: true, likeness: ALL_DIFFER });

Deno.test("upright() turns a picture that lies on its side, and its order with it", () => {
  const board = deal({ rows: 2, columns: 2 }, { seed: 1 });
  const { cells, order } = placed(board, answer(board, [2, 0, 3, 1], 1));
  assert.ok(cells.every(ALL_DIFFER));
  assert.deepEqual(order, [2, 0, 3, 1]);
});

Deno.test("upright() mends the way up and nothing else", () => {
  const board = deal({ rows: 2, columns: 3 }, { seed: 1 });
  const { cells } = placed(board, answer(board, [3, 5, 4, 0, 2, 1], 2));
  assert.deepEqual(cells, [1, 2, 0, 4, 5, 3].map((piece) => ({ piece, turns: 0 })));
});

Deno.test("partlySolved() places pieces in the solver's order, and loses none", () => {
  check([setups], (setup) => {
    const board = deal(setup, setup), count = board.cells.length;
    const solution = placed(board, answer(board, [...board.cells.keys()].reverse(), 2));
    assert.deepEqual(partlySolved(board, solution, 0), board);
    for (let steps = 1; steps <= count; steps++) {
      const { cells } = partlySolved(board, solution, steps);
      assert.ok(cells.every((cell, at) => at < count - steps || ALL_DIFFER(cell, at)));
      assert.equal(new Set(cells.map(({ piece }) => piece)).size, count);
    }
  }, 50);
});
