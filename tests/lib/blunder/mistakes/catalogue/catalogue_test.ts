// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { CATALOGUE } from "../../../../../lib/blunder/mistakes/catalogue/catalogue.ts";
import { projectPath } from "../../../../support/cli.ts";
import { permittedTest } from "../../../../support/permitted.ts";

permittedTest("the manual lists the id of every mistake, and no other", () => {
  const manual = Deno.readTextFileSync(projectPath("docs/blunder_judge.md"));
  const table = manual.slice(manual.indexOf("| Area")).split("\n\n")[0];
  const listed = table.match(/(?<=`)[a-z-]+(?=`)/g);
  assert.deepEqual(new Set(listed), new Set([...CATALOGUE.map(({ id }) => id), "map-on-stderr"]));
});
