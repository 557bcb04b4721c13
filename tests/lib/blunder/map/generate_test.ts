// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError, outcomeOf } from "../../../../lib/input_error.ts";
import { answerText } from "../../../../lib/blunder/walk/answer.ts";
import { formatMap, generateMap, solve } from "../../../../lib/blunder/mod.ts";
import { seededPrng } from "../../../../lib/random.ts";
import { check, fc } from "../../../support/property.ts";
import { isLegal } from "../maps.ts";
import { referenceAnswer, referenceWalk } from "../reference.ts";

const EVERY_TILE = new Set(" #X@$SENWIBT");

Deno.test("generateMap() makes 1,000 legal maps, each answered as a plain reference does", () => {
  const texts = new Set(), lengths = [];
  let booths = 0;
  for (let number = 1; number <= 1000; number++) {
    const map = generateMap({ seed: 42, number }), text = formatMap(map);
    const { outcome, moves } = referenceWalk(text);
    assert.ok(isLegal(text) && outcome !== "stuck", text);
    assert.equal(answerText(map), referenceAnswer(text), text);
    assert.deepEqual(new Set(map.tiles), EVERY_TILE, text);
    booths += outcome === "booth";
    lengths.push(moves.length);
    texts.add(text);
  }
  assert.equal(booths, 750);
  assert.equal(texts.size, 1000);
  assert.ok(Math.min(...lengths) >= 40, "every walk is worth watching");
});

Deno.test("generateMap() gives the size and outcome that are asked for", () => {
  const side = fc.oneof(fc.integer({ min: 4, max: 7 }), fc.integer({ min: 4, max: 40 }));
  const outcomes = fc.constantFrom("booth", "loop");
  check([fc.maxSafeNat(), side, side, outcomes], (seed, rows, columns, outcome) => {
    const map = generateMap({ seed, rows, columns, outcome }), text = formatMap(map);
    assert.ok(isLegal(text) && text.startsWith(`${rows} ${columns}\n`), text);
    assert.equal(referenceWalk(text).outcome, outcome);
    if (Math.min(rows, columns) >= 6) assert.deepEqual(new Set(map.tiles), EVERY_TILE);
  }, 1000);
});

Deno.test("generateMap() makes maps past the puzzle's own size", () => {
  for (const [rows, columns, outcome] of [[4, 4096, "loop"], [300, 400, "booth"]]) {
    const map = generateMap({ seed: 1, rows, columns, outcome });
    assert.deepEqual([map.rows, map.columns, solve(map).outcome], [rows, columns, outcome]);
  }
});

Deno.test("generateMap() gives a seed the same map in every release", () => {
  assert.equal(
    generateMap({ seed: 7, rows: 6, columns: 9 }).tiles,
    "##########T #EX X##N $B  X##X@ T W ## S  XEI##########",
  );
});

Deno.test("generateMap() draws from a generator of the caller's own", () => {
  const make = (seed) => formatMap(generateMap({ prng: seededPrng(seed) }));
  assert.ok(isLegal(make(1)));
  assert.equal(make(1), make(1));
  assert.notEqual(make(1), make(2));
});

Deno.test("generateMap() refuses bad arguments", () => {
  const options = [{ rows: 3 }, { columns: 4097 }, { rows: "9" }, { number: 0 }, {
    outcome: "lop",
  }];
  for (const each of options) assert.throws(() => generateMap({ seed: 1, ...each }), InputError);
  assert.throws(() => generateMap({ seed: -1 }), InputError);
});

Deno.test("generateMap() ends with a map or a refusal, whatever its prng gives", () => {
  for (const value of [0, 0.25, 0.5, 0.999, 1, -1, NaN, undefined]) {
    for (const outcome of ["booth", "loop"]) {
      for (const side of [4, 12]) {
        const options = { prng: () => value, rows: side, columns: side, outcome };
        const map = outcomeOf(() => generateMap(options));
        if (map instanceof InputError) assert.match(map.message, /prng must give/);
        else assert.ok(isLegal(formatMap(map)), `${value}`);
      }
    }
  }
});

Deno.test("generateMap() asks for a seed when it has no options", () => {
  assert.throws(() => generateMap(), { name: "InputError", message: /seed/ });
});
