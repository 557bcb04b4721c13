// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { boardOf, play, undo } from "../../../../lib/puzzle/game/game.ts";
import { boardFrom, gameFrom } from "../fixtures.ts";

const GAME = gameFrom("0 1 2 3 / 4 5 6 7 / 8 9 10 11");
const group = (cells, to, turns = 0) => ({ kind: "group", cells, from: cells[0], to, turns });
const after = (move) => boardOf(play(GAME, move));

Deno.test("a group changes places with the pieces that it covers, which keep their pattern", () => {
  assert.deepEqual(after(group([0, 1, 4], 6)), boardFrom("6 7 2 3 / 10 5 0 1 / 8 9 4 11"));
});

Deno.test("a group that overlaps its old place sends the pieces ahead of it to its back", () => {
  assert.deepEqual(after(group([0, 1, 2, 4], 1)), boardFrom("3 0 1 2 / 5 4 6 7 / 8 9 10 11"));
});

Deno.test("a group turns about its held piece, and the covered pieces keep their way up", () => {
  assert.deepEqual(after(group([5, 6, 1], 5, 1)), boardFrom("0 9 2 3 / 4 5' 1' 7 / 8 6' 10 11"));
});

Deno.test("a piece turns anticlockwise, and a group move is undone, in one step", () => {
  assert.equal(after({ kind: "turn", cell: 2, anticlockwise: true }).cells[2].turns, 3);
  assert.deepEqual(boardOf(undo(play(GAME, group([5, 6, 1], 5, 1)))), GAME.deal);
  assert.equal(play(GAME, group([0, 1], 0)), GAME);
});

Deno.test("a group is refused off any edge, and never wraps to the next row", () => {
  for (const move of [group([0, 1], 3), group([1, 0], 4), group([0, 4], 8), group([0, 1], 1, 3)]) {
    assert.throws(() => play(GAME, move), /does not fit/);
  }
  assert.throws(() => play({ ...GAME, turns: false }, group([5, 6], 5, 1)), /do not turn/);
  assert.throws(() => play(GAME, { ...group([5, 6], 0), from: 7 }), /holds the cell/);
});
