// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, projectPath } from "../../../support/cli.ts";
import { permittedTest } from "../../../support/permitted.ts";
import { folderWith, outputOf, survivor } from "./commands.ts";

const RELEASED = projectPath("tests/fixtures/0.1.0/parts");
const released = (name) => Deno.readTextFileSync(`${RELEASED}/${name}`);

permittedTest("a released part merges with a new one, unless they deal differently", async () => {
  const secondShard = (words) =>
    outputOf(`tournament ${words} --seed 7 --games 20 --shard 2/2`, { cwd: RELEASED });
  assert.equal(await secondShard("classic"), released("plain_2.json"));
  assert.equal(
    await secondShard("wild --species wanderer.ts --species sitter.js"),
    released("programmed_2.json"),
  );
  const input = released("random_1.json") + await secondShard("random_scenario.json");
  assertRefused(await survivor("merge -", { input }), /draws random moves differently/);
});

permittedTest("survivor merge reads a folder, or marked parts that cat has joined", async () => {
  const parts = ["plain_1.json", "plain_2.json"].map(released);
  using folder = folderWith({ "1.json": parts[0], "2.JSON": parts[1], "slurm-1.out": "done" });
  const expected = await outputOf("merge - --csv", { input: parts.join("") });
  const input = parts.map((part) => `\ufeff${part.trim()}\r\n`).join("");
  assert.equal(await outputOf("merge - --csv", { input }), expected);

  const { stdout, stderr } = await survivor("merge . --csv --out all.csv", { cwd: folder.root });
  assert.deepEqual([stdout, stderr], ["", "Passed over short.json, which is not a part.\n"]);
  assert.equal(Deno.readTextFileSync(folder.path("all.csv")), expected);
  assertRefused(await survivor("merge . --out all.csv", { cwd: folder.root }), /Add --force/);
});
