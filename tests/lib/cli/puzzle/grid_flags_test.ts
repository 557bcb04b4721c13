// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { gridFor } from "../../../../lib/cli/puzzle/grid_flags.ts";

Deno.test("gridFor() counts whole pieces, and refuses too many or too few", () => {
  const size = { width: 137, height: 73 };
  assert.deepEqual(gridFor(size, {}), { rows: 4, columns: 4 });
  assert.deepEqual(gridFor(size, { piece: 28 }), { rows: 2, columns: 4 });
  assert.throws(() => gridFor(size, { piece: 1 }), /10,001 pieces.*Use larger pieces/);
  assert.throws(() => gridFor(size, { piece: 70 }), /1 piece,.*Use smaller pieces/);
  assert.throws(
    () => gridFor(size, { grid: { rows: 74, columns: 1 } }),
    /too small for a 74x1 grid/,
  );
});
