// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../../lib/input_error.ts";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { likenessOf } from "../../../../lib/puzzle/game/likeness.ts";
import { boardOf, isWon, newGame, play, redo, undo } from "../../../../lib/puzzle/game/game.ts";
import { arrange, crop } from "../../../../lib/puzzle/image/cut.ts";
import { check } from "../../../support/property.ts";
import { drawn, movesOf, setups, steps } from "../fixtures.ts";

const cells = [[1, 0], [0, 3], [2, 0], [3, 0]].map(([piece, turns]) => ({ piece, turns }));
const SMALL = { deal: { rows: 2, columns: 2, cells }, turns: true, moves: [], undone: [] };

Deno.test("play() swaps two pieces, each keeping its turns, and turns one clockwise", () => {
  const swapped = play(SMALL, { kind: "swap", from: 1, to: 0 });
  assert.deepEqual(boardOf(swapped).cells.slice(0, 2), [{ piece: 0, turns: 3 }, {
    piece: 1,
    turns: 0,
  }]);
  assert.equal(isWon(swapped), false);
  assert.equal(isWon(play(swapped, { kind: "turn", cell: 0 })), true);
});

Deno.test("play() counts no move for a piece put back", () => {
  assert.equal(play(SMALL, { kind: "swap", from: 2, to: 2 }), SMALL);
});

Deno.test("play() refuses a move that the game does not allow", () => {
  assert.throws(() => play(SMALL, { kind: "swap", from: 0, to: 4 }), /from 0 to 3, not 4/);
  assert.throws(() => play(SMALL, { kind: "flip" }), /"swap", "turn" or "group"/);
  assert.throws(() => play({ ...SMALL, turns: false }, { kind: "turn", cell: 0 }), /do not turn/);
});

Deno.test("boardOf() agrees with following each piece by itself", () => {
  check([setups, steps], (setup, steps) => {
    const game = newGame(setup, setup), moves = movesOf(steps, setup);
    const board = boardOf(moves.reduce(play, game));
    game.deal.cells.forEach(({ piece, turns }, at) => {
      for (const { from, to, cell } of moves) {
        if (cell === at) turns++;
        at = at === from ? to : at === to ? from : at;
      }
      assert.deepEqual(board.cells[at], { piece, turns: turns % 4 });
    });
  });
});

Deno.test("undo() and redo() step through every board of a game, and stop at its ends", () => {
  check([setups, steps], (setup, steps) => {
    let game = newGame(setup, setup);
    const boards = [boardOf(game)];
    for (const move of movesOf(steps, setup)) boards.push(boardOf(game = play(game, move)));
    for (const board of boards.toReversed().slice(1)) {
      assert.deepEqual(boardOf(game = undo(game)), board);
    }
    assert.equal(undo(game), game);
    for (const board of boards.slice(1)) assert.deepEqual(boardOf(game = redo(game)), board);
    assert.equal(redo(game), game);
  });
});

Deno.test("play() forgets the moves that were taken back", () => {
  const game = play(undo(play(SMALL, { kind: "turn", cell: 0 })), { kind: "turn", cell: 1 });
  assert.deepEqual(redo(game).moves, [{ kind: "turn", cell: 1 }]);
});

Deno.test("isWon() refuses a whole picture that is upside down", () => {
  const cells = [3, 2, 1, 0].map((piece) => ({ piece, turns: 2 }));
  assert.equal(isWon({ ...SMALL, deal: { ...SMALL.deal, cells } }), false);
});

Deno.test("a missing grid or seed is refused by name", () => {
  const grid = { rows: 2, columns: 2 };
  const names = (words) => (error) => error instanceof InputError && words.test(error.message);
  for (const make of [newGame, deal]) {
    assert.throws(() => make(grid), names(/The seed/));
    assert.throws(() => make(), names(/number of rows/));
  }
  for (const use of [likenessOf, crop, arrange]) {
    assert.throws(() => use(drawn(4, 4, () => [0, 0, 0])), names(/number of rows/));
  }
});

Deno.test("newGame() takes 2 by 2 to 400 pieces", () => {
  assert.equal(newGame({ rows: 20, columns: 20 }, { seed: 1 }).deal.cells.length, 400);
  assert.throws(() => newGame({ rows: 3, columns: 134 }, { seed: 1 }), /402 pieces.*at most 400/);
  assert.throws(() => newGame({ rows: 1, columns: 4 }, { seed: 1 }), /rows must be .* from 2/);
});
