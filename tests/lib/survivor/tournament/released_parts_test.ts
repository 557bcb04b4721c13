// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { mergeParts } from "../../../../lib/survivor/tournament/merge.ts";
import { parsePart } from "../../../../lib/survivor/tournament/part.ts";
import { projectPath } from "../../../support/cli.ts";
import { permittedTest } from "../../../support/permitted.ts";

const released = (name) => Deno.readTextFileSync(projectPath(`tests/fixtures/0.1.0/parts/${name}`));
const releasedPart = (name) => ({ name, part: parsePart(released(name)) });

permittedTest("mergeParts() joins the parts of release 0.1.0 as that release did", () => {
  const figures = ({ seed, games, species }) => [
    seed,
    games,
    species.map((each) => [each.name, each.survival, each.first, Object.values(each.kills)]),
  ];
  for (const kind of ["plain", "random", "programmed"]) {
    const merged = mergeParts([1, 2].map((index) => releasedPart(`${kind}_${index}.json`)));
    assert.deepEqual(figures(merged), figures(JSON.parse(released(`${kind}_merged.json`))));
  }
});
