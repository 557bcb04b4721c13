// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { mergeParts } from "../../../../lib/survivor/tournament/merge.ts";
import {
  formatPart,
  gamesOf,
  makePart,
  parsePart,
} from "../../../../lib/survivor/tournament/part.ts";
import { emptyTally } from "../../../../lib/survivor/tournament/tally.ts";
import { playGames, tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { check, checkParserIsTotal, damaged, fc } from "../../../support/property.ts";
import { scenarios, seeds, setupOf } from "../samples.ts";

const SETUP = setupOf({ width: 20, turns: 30, species: ["stone", "lion"] }, 7);

const VERSION_1 =
  '{"format":"gridgames-survivor-part","version":1,"shard":2,"shards":2,"seed":7,"games":10,"' +
  'scenario":{"width":20,"height":82,"turns":30,"species":[{"name":"stone","count":100,"move"' +
  ':".","attack":{"rock":1}},{"name":"lion","count":100,"move":"S E","attack":{"paper":1,"sci' +
  'ssors":1}}]},"programs":[],"sums":{"alive":"256 274","firsts":"2 3","kills":"13 204 231 22' +
  '","products":"13146 0 13982 15526","curve":"","curveSquares":""},"checksum":"8cd3ccf96e475' +
  'fe6"}';

async function partsOf(count, { setup = SETUP, games = 10 } = {}) {
  const parts = [];
  for (let index = 1; index <= count; index++) {
    const shard = { index, count },
      tally = await playGames({ setup, ...gamesOf(shard, games) }, {});
    const text = formatPart(makePart(setup, { games, shard, tally }));
    parts.push({ name: `p${index}`, part: parsePart(text), text });
  }
  return parts;
}

Deno.test("mergeParts() equals the unsplit run, even with more shards than games", async () => {
  const whole = await tournament(SETUP, { games: 10 });
  for (const count of [1, 3, 10, 13]) {
    assert.deepEqual(mergeParts((await partsOf(count)).reverse()), { ...whole, faults: [] });
  }
});

Deno.test("mergeParts() names a missing or repeated shard", async () => {
  const [a, b, c] = await partsOf(3);
  assert.throws(() => mergeParts([a, c]), /Shard 2\/3 is missing/);
  assert.throws(() => mergeParts([b]), /Shards 1\/3 and 3\/3 are missing/);
  assert.throws(
    () => mergeParts([a, b, c, { ...b, name: "copy" }]),
    /2\/3 is repeated, in p2 and copy/,
  );
  const [lone] = await partsOf(30);
  assert.throws(() => mergeParts([lone]), /11\/30 and 19 more are missing/);
});

Deno.test("mergeParts() names a foreign part, and how it differs", async () => {
  const [ours] = await partsOf(2);
  const foreign = [
    [2, { setup: { ...SETUP, seed: 8 } }, /seed is 8, not 7/],
    [2, { games: 12 }, /games is 12, not 10/],
    [3, {}, /shards is 3, not 2/],
    [2, { setup: { ...SETUP, scenario: { ...SETUP.scenario, turns: 31 } } }, /scenario differs/],
  ];
  for (const [count, options, message] of foreign) {
    const [, theirs] = await partsOf(count, options);
    assert.throws(() => mergeParts([ours, theirs]), /p2 is of another tournament than p1/);
    assert.throws(() => mergeParts([ours, theirs]), message);
  }
});

Deno.test("mergeParts() knows a programmed species by its code, not its folder", () => {
  const partWith = (index, program) => {
    const results = { games: 2, shard: { index, count: 2 }, tally: { ...emptyTally(3), games: 1 } };
    return { name: "p", part: makePart({ ...SETUP, programs: [program] }, results) };
  };
  const first = partWith(1, { file: "a/wolf.v2.ts", source: "one\n" });
  const same = partWith(2, { file: "C:\\b\\wolf.v2.ts", source: "one\r\n" });
  assert.equal(mergeParts([first, same]).species[2].name, "wolf.v2");
  const edited = partWith(2, { file: "a/wolf.v2.ts", source: "two\n" });
  assert.throws(() => mergeParts([first, edited]), /disagree on "wolf.v2": its code differs/);
});

Deno.test("parsePart() reads version 1, which formatPart() still writes", async () => {
  const [, { text, part }] = await partsOf(2);
  assert.equal(text, VERSION_1);
  assert.deepEqual(parsePart(JSON.stringify(JSON.parse(VERSION_1), null, 2)), part);
  assert.throws(() => parsePart(VERSION_1.replace('"version":1', '"version":3')), /version 3/);
});

Deno.test("parsePart() never misreads a cut-off or damaged part", () => {
  for (let length = 1; length < VERSION_1.length; length++) {
    assert.throws(() => parsePart(VERSION_1.slice(0, length)), /cut off/);
  }
  assert.throws(() => parsePart(VERSION_1.replace('"seed":7', '"seed":8')), /has changed/);
  assert.throws(() => parsePart('{"seed": 7, "games": 10, "species": []}'), /not a part/);
  checkParserIsTotal(parsePart, fc.constant(VERSION_1));
  check([damaged(fc.constant(VERSION_1))], (text) => {
    let part;
    try {
      part = parsePart(text);
    } catch {
      return;
    }
    assert.deepEqual(part, parsePart(VERSION_1));
  }, 1000);
});

Deno.test("parsePart() returns what formatPart() wrote", () => {
  check([scenarios(), seeds, fc.bigInt(0n, 10n ** 24n)], (scenario, seed, sum) => {
    const empty = emptyTally(scenario.species.length);
    const tally = { ...empty, games: 5, products: empty.products.with(0, sum) };
    const part = makePart({ scenario, seed }, { games: 15, shard: { index: 2, count: 3 }, tally });
    assert.deepEqual(parsePart(formatPart(part)), part);
  });
});

Deno.test("mergeParts() names an entry that one part disqualified and another played", () => {
  const fault = { species: "slow", kind: "disqualified", games: 1, message: "slow.js: too slow." };
  const partWith = (index, programs, faults) => {
    const tally = { ...emptyTally(2 + programs.length), games: 1 };
    const part = makePart({ ...SETUP, programs }, {
      games: 2,
      shard: { index, count: 2 },
      tally,
      faults,
    });
    return { name: `p${index}`, part: parsePart(formatPart(part)) };
  };
  const leftOut = partWith(1, [], [fault]);
  const played = partWith(2, [{ file: "slow.js", source: "" }], []);
  for (const parts of [[leftOut, played], [played, leftOut]]) {
    assert.throws(
      () => mergeParts(parts),
      /disagree on "slow": it played in p2, but p1 left it out/,
    );
  }
  assert.deepEqual(mergeParts([leftOut, partWith(2, [], [])]).faults, [fault]);
});
