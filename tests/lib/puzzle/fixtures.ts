// @ts-nocheck: tests carry no types.
import { fc } from "../../support/property.ts";

/** A picture whose pixel at x, y is `colourAt(x, y)`: red, green, blue and perhaps alpha. */
export function drawn(width, height, colourAt) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    data.set(colourAt(i % width, Math.floor(i / width)), i * 4);
  }
  return { width, height, data };
}

/** A board from rows of pieces, such as "1 0' / 2 3", with a mark for each clockwise turn. */
export function boardFrom(text) {
  const rows = text.split("/").map((row) => row.trim().split(/ +/));
  const cells = rows.flat().map((word) => ({
    piece: parseInt(word),
    turns: word.replace(/\d/g, "").length,
  }));
  return { rows: rows.length, columns: rows[0].length, cells };
}

export const gameFrom = (text) => ({ deal: boardFrom(text), turns: true, moves: [], undone: [] });

export const grids = fc.record({
  rows: fc.integer({ min: 2, max: 6 }),
  columns: fc.integer({ min: 2, max: 6 }),
});

export const setups = fc.record({
  grid: grids,
  picture: fc.constantFrom("balloons", "reef", "photo-0123456789abcdef"),
  turns: fc.boolean(),
  seed: fc.maxSafeNat(),
  eitherWay: fc.boolean(),
  groups: fc.boolean(),
}).map(({ grid, ...rest }) => ({ ...grid, ...rest, eitherWay: rest.turns && rest.eitherWay }));

/** Pairs of numbers that `movesOf` makes into legal moves. */
export const steps = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 30 });

export function movesOf(steps, { rows, columns, turns }) {
  const count = rows * columns;
  return steps.map(([a, b]) =>
    turns && b % 3 === 0
      ? { kind: "turn", cell: a % count }
      : { kind: "swap", from: a % count, to: (a + 1 + b % (count - 1)) % count }
  );
}
