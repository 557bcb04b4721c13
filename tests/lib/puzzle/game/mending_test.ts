// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { doubtsOn, sureGroupsOf } from "../../../../lib/puzzle/game/mending.ts";
import { turnedSolution } from "../../../../lib/puzzle/game/solver_replay.ts";
import { boardFrom } from "../fixtures.ts";

const SOLUTION = { ...boardFrom("5' 0 3 / 2 4'' 1"), order: [0, 1, 2, 3, 4, 5], doubtful: [1, 4] };

const groupsOn = (board) =>
  [...new Set(sureGroupsOf(board, SOLUTION))].map(({ cells }) => cells.toSorted());

Deno.test("sureGroupsOf() parts a result at its doubts, and follows a group that is moved", () => {
  assert.deepEqual(groupsOn(SOLUTION), [[0, 3], [1], [2, 5], [4]]);
  assert.deepEqual(groupsOn(boardFrom("2' 5'' 3 / 0 4 1")), [[0, 1], [2, 5], [3], [4]]);
});

Deno.test("doubtsOn() drops a doubt once its piece is moved or turned", () => {
  assert.deepEqual(doubtsOn(SOLUTION, SOLUTION), [1, 4]);
  assert.deepEqual(doubtsOn(boardFrom("5' 0 3 / 2 4 1"), SOLUTION), [1]);
  assert.deepEqual(doubtsOn(boardFrom("0 5' 3 / 2 4'' 1"), SOLUTION), [4]);
});

Deno.test("turnedSolution() turns the doubts with the picture", () => {
  assert.deepEqual(turnedSolution(SOLUTION).doubtful, [3, 2]);
});
