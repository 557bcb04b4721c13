// @ts-nocheck: tests carry no types.
// What release 0.1.0 wrote for `generate --seed 7`, and the links that it gave.

import assert from "node:assert/strict";
import { parseView } from "../../../lib/blunder/link.ts";
import { formatMap, generateMap, parseMap } from "../../../lib/blunder/mod.ts";
import { answerText } from "../../../lib/blunder/walk/answer.ts";
import { parseLink } from "../../../lib/link.ts";
import { projectPath } from "../../support/cli.ts";
import { permittedTest } from "../../support/permitted.ts";

const read = (name) => Deno.readTextFileSync(projectPath(`tests/fixtures/0.1.0/blunder/${name}`));

permittedTest("a released map opens whole, and its seed still makes it", () => {
  const map = parseMap(read("001.in"));
  assert.equal(formatMap(map), read("001.in"));
  assert.equal(answerText(map), read("001.out"));
  assert.deepEqual(generateMap({ seed: 7 }), map);
  for (const [i, { testIn, testOut }] of JSON.parse(read("tests.json")).entries()) {
    assert.deepEqual(
      parseMap(testIn),
      generateMap({ seed: 7, rows: 6, columns: 7, number: i + 1 }),
    );
    assert.equal(answerText(parseMap(testIn)).trimEnd(), testOut);
  }
});

permittedTest("released links open on their map and move", () => {
  const open = (link) => parseView(parseLink(link).fields);
  assert.deepEqual(open(read("link.txt")), { map: parseMap(read("001.in")), move: 12 });
  const { viewer, map, line } = JSON.parse(read("verdict.json"));
  assert.deepEqual(open(viewer.split("'")[1]), { map: parseMap(map), move: line - 1 });
});
