// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { isWon, newGame, play } from "../../../../lib/puzzle/game/game.ts";
import { hint, par } from "../../../../lib/puzzle/game/par.ts";
import { check, fc } from "../../../support/property.ts";
import { gameFrom, movesOf, setups, steps } from "../fixtures.ts";

/** Every board, a cell being `piece * 4 + turns`, with its distance from the solved one. */
function searchAllBoards(count, turns, eitherWay) {
  const solved = Array.from({ length: count }, (_, piece) => piece * 4);
  const found = new Map([[String(solved), [solved, 0]]]);
  for (const [board, distance] of found.values()) {
    const reach = (next) =>
      found.has(String(next)) || found.set(String(next), [next, distance + 1]);
    for (let a = 0; a < count; a++) {
      // The search runs backwards from the win, so it turns anticlockwise.
      if (turns) reach(board.with(a, board[a] & ~3 | board[a] + 3 & 3));
      if (eitherWay) reach(board.with(a, board[a] & ~3 | board[a] + 1 & 3));
      for (let b = 0; b < a; b++) reach(board.with(a, board[b]).with(b, board[a]));
    }
  }
  return [...found.values()];
}

const SEARCHED = [
  { rows: 2, columns: 2, turns: true, boards: 6144 },
  { rows: 2, columns: 2, turns: true, eitherWay: true, boards: 6144 },
  { rows: 2, columns: 3, turns: false, boards: 720 },
  { rows: 2, columns: 4, turns: false, boards: 40320 },
];
for (const { rows, columns, turns, eitherWay, boards } of SEARCHED) {
  const name = `all ${boards} boards of ${rows} by ${columns}${
    eitherWay ? ", turning either way" : ""
  }`;
  Deno.test(`par() agrees with exhaustive search on ${name}`, () => {
    const all = searchAllBoards(rows * columns, turns, eitherWay);
    assert.equal(all.length, boards);
    for (const [board, distance] of all) {
      const cells = board.map((cell) => ({ piece: cell >> 2, turns: cell & 3 }));
      const game = { deal: { rows, columns, cells }, turns, moves: [], undone: [] };
      assert.equal(par(game, undefined, { eitherWay }), distance);
    }
  });
}

function followHints(game, likeness, options) {
  for (let move; (move = hint(game, likeness, options));) {
    game = play(game, move);
    assert.ok(game.moves.length < 500, "The hints go round in circles.");
  }
  assert.ok(isWon(game, likeness));
  return game;
}

Deno.test("hint() wins a deal in exactly par", () => {
  check([setups], (setup) => {
    const game = newGame(setup, setup);
    assert.equal(followHints(game).moves.length, par(game));
  }, 60);
});

Deno.test("par() belongs to the deal, and no play beats it", () => {
  check([setups, steps], (setup, steps) => {
    const dealt = newGame(setup, setup), game = movesOf(steps, setup).reduce(play, dealt);
    assert.equal(par(game), par(dealt));
    assert.ok(followHints(game).moves.length >= par(dealt));
  }, 60);
});

Deno.test("par() does not count moves among look-alikes", () => {
  const onlyFirstDiffers = ({ piece, turns }, place) =>
    place === 0 ? piece + turns === 0 : piece > 0;
  const cells = [[3, 1], [1, 2], [0, 2], [2, 1]].map(([piece, turns]) => ({ piece, turns }));
  const game = { deal: { rows: 2, columns: 2, cells }, turns: true, moves: [], undone: [] };
  assert.equal(par(game, onlyFirstDiffers), 3);
  assert.equal(par(game), 12);
});

Deno.test("hint() wins within par where likeness does not chain, as in a graded sky", () => {
  check([setups, fc.integer({ min: 1, max: 3 })], (setup, reach) => {
    const likeness = ({ piece, turns }, place) =>
      Math.abs(piece - place) <= reach && (turns === 0 || (piece + turns) % 3 === 0);
    const game = newGame(setup, setup);
    assert.ok(followHints(game, likeness).moves.length <= par(game, likeness));
    assert.ok(par(game, likeness) <= par(game));
    assert.ok(followHints(game, likeness, setup).moves.length <= par(game, likeness, setup));
  }, 100);
});

Deno.test("hint() takes the largest group home whole, where groups are on", () => {
  const game = gameFrom("8 7 0' / 4 5 1' / 6 3 2'");
  const { cells, ...carry } = hint(game, undefined, { groups: true });
  assert.deepEqual(cells.toSorted(), [2, 5, 8]);
  assert.deepEqual([carry.to, carry.turns], [game.deal.cells[carry.from].piece, 3]);
  assert.equal(hint(game).kind, "swap");
});

Deno.test("hint() wins from any position with groups", () => {
  check([setups, steps], (setup, steps) => {
    const game = movesOf(steps, setup).reduce(play, newGame(setup, setup));
    followHints(game, undefined, { ...setup, groups: true });
  }, 60);
});
