// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { turnedBoard } from "../../../../lib/puzzle/board.ts";
import { boardOf, newGame, play } from "../../../../lib/puzzle/game/game.ts";
import { groupsOf, joinsOf, seamsOf } from "../../../../lib/puzzle/game/groups.ts";
import { landingCell } from "../../../../lib/puzzle/game/move.ts";
import { check, fc } from "../../../support/property.ts";
import { boardFrom, movesOf, setups, steps } from "../fixtures.ts";

const joins = (board, likeness) => joinsOf(board, groupsOf(board, likeness));

/** The seams of true neighbours, found by looking for each pair in the picture, turned every way. */
function trueSeams(board) {
  const pairs = ({ cells }, [a, b]) => JSON.stringify([cells[a], cells[b], b - a === 1]);
  let whole = { ...board, cells: board.cells.map((_, piece) => ({ piece, turns: 0 })) };
  const known = new Set();
  for (let way = 0; way < 4; way++, whole = turnedBoard(whole)) {
    for (const seam of seamsOf(whole)) known.add(pairs(whole, seam));
  }
  return seamsOf(board).filter((seam) => known.has(pairs(board, seam)));
}

/** Boards with many joins: the whole picture, perhaps upside down, after a few moves. */
const boards = fc.tuple(setups, steps, fc.boolean()).map(([setup, steps, isUpsideDown]) => {
  const game = newGame(setup, setup);
  const whole = { ...game.deal, cells: game.deal.cells.map((_, piece) => ({ piece, turns: 0 })) };
  const deal = isUpsideDown ? turnedBoard(turnedBoard(whole)) : whole;
  return boardOf(movesOf(steps, setup).reduce(play, { ...game, deal }));
});

/** The first `count` pieces are blank. */
const blankUpTo = (count) => ({ piece, turns }, place) =>
  piece < count ? place < count : piece === place && turns === 0;

Deno.test("seamsOf() gives 180 seams at 10 by 10", () => {
  assert.equal(seamsOf({ rows: 10, columns: 10 }).length, 180);
});

Deno.test("groupsOf() joins neighbours that are turned together, and not the ends of rows", () => {
  assert.deepEqual(joins(boardFrom("2 3 0' / 8 7 1' / 5'' 4'' 6")), [[2, 5], [6, 7]]);
});

Deno.test("groupsOf() joins exactly the true neighbours", () => {
  check([boards], (board) => assert.deepEqual(joins(board), trueSeams(board)));
});

Deno.test("groupsOf() lets a look-alike stand in, and joins everything at a win", () => {
  assert.deepEqual(joins(boardFrom("8 7 6 / 0'' 5' 1 / 4 3' 2"), blankUpTo(3)), [[3, 6], [4, 5], [
    7,
    8,
  ]]);
  assert.equal(joins(boardFrom("2' 0 1'' / 3 4 5 / 6 7 8"), blankUpTo(3)).length, 12);
});

Deno.test("among look-alikes, true neighbours still join and each group can go home whole", () => {
  check([boards, fc.nat(20)], (board, blanks) => {
    const likeness = blankUpTo(blanks), groups = groupsOf(board, likeness);
    for (const [a, b] of trueSeams(board)) assert.equal(groups[a], groups[b]);
    groups.forEach(({ home }, cell) => {
      const { piece, turns } = board.cells[cell];
      assert.ok(
        likeness({ piece, turns: (turns + home.turns) % 4 }, landingCell(board, cell, home)),
      );
    });
  });
});
