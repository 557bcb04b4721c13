// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { check } from "../../../support/property.ts";
import { setups } from "../fixtures.ts";

const spelled = ({ cells }) => cells.map(({ piece, turns }) => `${piece}/${turns}`).join(" ");

Deno.test("deal() deals what links and saves of every release expect", () => {
  assert.equal(
    spelled(deal({ rows: 4, columns: 4 }, { seed: 7 })),
    "10/3 5/3 8/3 2/1 0/2 15/0 9/0 1/3 6/2 13/1 7/3 11/1 12/1 3/0 14/2 4/1",
  );
  assert.equal(
    spelled(deal({ rows: 2, columns: 3 }, { seed: 2 ** 53 - 1, turns: false })),
    "4/0 2/0 0/0 1/0 5/0 3/0",
  );
});

Deno.test("deal() draws from a generator of the caller's own", () => {
  const board = deal({ rows: 2, columns: 2 }, { prng: () => 0.3 });
  assert.equal(spelled(board), "3/1 2/1 0/1 1/1");
});

Deno.test("deal() uses each piece once, and turns pieces only if asked", () => {
  check([setups], (setup) => {
    const { cells } = deal(setup, setup);
    assert.deepEqual(
      cells.map(({ piece }) => piece).sort((a, b) => a - b),
      [...Array(setup.rows * setup.columns).keys()],
    );
    assert.ok(cells.every(({ turns }) => (setup.turns ? [0, 1, 2, 3] : [0]).includes(turns)));
  });
});

Deno.test("deal() reaches every board but the solved one", () => {
  const boards = new Set();
  for (let seed = 0; seed < 500; seed++) {
    boards.add(spelled(deal({ rows: 2, columns: 2 }, { seed, turns: false })));
  }
  assert.equal(boards.size, 23);
  assert.ok(!boards.has("0/0 1/0 2/0 3/0"));
});

Deno.test("deal() avoids a board that only looks solved", () => {
  const onlyFirstDiffers = ({ piece }, place) => (piece === 0) === (place === 0);
  for (let seed = 0; seed < 100; seed++) {
    const { cells } = deal({ rows: 2, columns: 2 }, { seed, likeness: onlyFirstDiffers });
    assert.notEqual(cells[0].piece, 0);
  }
});

Deno.test("deal() takes 2 to 10,000 pieces", () => {
  assert.equal(deal({ rows: 100, columns: 100 }, { seed: 1 }).cells.length, 10_000);
  assert.throws(() => deal({ rows: 73, columns: 137 }, { seed: 1 }), /10,000 pieces, not 10,001/);
  assert.throws(() => deal({ rows: 1, columns: 1 }, { seed: 1 }), /2 to 10,000/);
  assert.throws(() => deal({ rows: 2, columns: 2 }, { seed: -1 }), /The seed/);
});
