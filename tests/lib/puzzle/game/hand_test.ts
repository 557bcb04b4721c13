// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { boardOf, play } from "../../../../lib/puzzle/game/game.ts";
import { turnMove } from "../../../../lib/puzzle/game/hand.ts";
import { fitsBoard } from "../../../../lib/puzzle/game/move.ts";
import { check, fc } from "../../../support/property.ts";
import { boardFrom, gameFrom, grids } from "../fixtures.ts";

const GAME = gameFrom("0 1 2 / 3 4 5");
const turn = (cells, quarters) =>
  boardOf(play(GAME, turnMove(GAME.deal, { cells, from: cells[0] }, quarters)));

Deno.test("turnMove() pushes a group back from the edge that it would cross", () => {
  assert.deepEqual(turn([0, 1], 1), boardFrom("0' 3 2 / 1' 4 5"));
  assert.deepEqual(turn([0, 1], -1), boardFrom("1''' 3 2 / 0''' 4 5"));
});

Deno.test("turnMove() gives a half turn to a group that cannot lie across the board", () => {
  assert.deepEqual(turn([0, 1, 2], 1), boardFrom("2'' 1'' 0'' / 3 4 5"));
});

Deno.test("turnMove() always fits", () => {
  check(
    [grids, fc.array(fc.nat(), { minLength: 1 }), fc.constantFrom(-1, 1, 2)],
    (grid, picks, way) => {
      const cells = [...new Set(picks.map((pick) => pick % (grid.rows * grid.columns)))];
      const move = turnMove(grid, { cells, from: cells[0] }, way);
      assert.ok(fitsBoard(grid, move));
      if (cells.length > 1) assert.ok(move.to >= 0 && move.to < grid.rows * grid.columns);
    },
  );
});
