// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, projectPath } from "../../../../support/cli.ts";
import { permittedTest } from "../../../../support/permitted.ts";
import { wolf } from "../../../survivor/samples.ts";
import { outputOf, withSpecies } from "../commands.ts";

permittedTest("the example species load from their folder, and one survives at 95%", async () => {
  const examples = projectPath("docs/examples/survivor");
  const speciesOf = async (path) =>
    JSON.parse(
      await outputOf("tournament wild --seed 1 --games 20 --json --species", { more: [path] }),
    ).species;
  const names = (await speciesOf(examples)).map(({ name }) => name);
  assert.deepEqual(names, ["stone", "lion", "bear", "sidestepper", "sitter", "wanderer"]);
  assert.ok((await speciesOf(`${examples}/sidestepper.ts`))[3].survival > 0.95);
});

permittedTest("a species may use all of TypeScript, however its file was saved", async () => {
  const typed = `\ufeffimport { View } from "./types.ts";\r\nenum Way { North = "N" }\r
    export default class { constructor(private birth: unknown) {}\r
    move(_: View): Way { return Way.North; } attack() { return "rock" as const; } }`;
  const expected = await withSpecies({ "w.js": wolf({ move: 'return "N"' }) });
  assert.deepEqual(await withSpecies({ "w.ts": typed }), expected);
  assert.equal(expected.code, 0);
});

permittedTest("a lone species' fault ends the run, and says where it was", async () => {
  const faults = [
    [{ "w.ts": "export default class {\n  move( {\n}" }, /w\.ts: line 3, column \d+: SyntaxError/],
    [{ "w.js": wolf({ move: "return ." }) }, /w\.js: line 4, column \d+: SyntaxError/],
    [{ "w.js": wolf({ top: 'import fs from "node:fs";' }) }, /w\.js: .*cannot import/],
    [
      { "w.ts": wolf({ move: 'return view.turn < 9 ? "." : view.at(3, 0)' }) },
      /w\.ts: game 1, turn 9: .*\(line 4\)/,
    ],
    [{ "w.js": wolf().padEnd(2 ** 20 + 1) }, /1 MB at most/],
    [{ "lion.js": wolf() }, /Two species are named "lion" \(.*lion\.js\)/],
    [{ "w.js": wolf({ top: "let n: number;" }) }, /w\.js: line \d: SyntaxError.* name it \.ts/],
    [{ "w.ts": Buffer.from(`\ufeff${wolf()}`, "utf16le") }, /w\.ts: .*Save it as UTF-8/],
    [
      { "w.js": Buffer.from(wolf({ top: 'const name = "Zoë";' }), "latin1") },
      /w\.js: .*Save it as UTF-8/,
    ],
    [
      { "w.js": wolf({ top: "const a = 1;\nconst a = 2;" }) },
      /w\.js: line 2: .*already been declared/,
    ],
    [{ "w.ts": "enum A { B }" }, /w\.ts: It exports no class/],
    [{ "w.py": "pass" }, /w\.py: It is Python, .* Add --trust/],
  ];
  for (const [files, message] of faults) assertRefused(await withSpecies(files), message);
});

permittedTest("a species may have Latin-1 in its comments", async () => {
  const expected = await withSpecies({ "w.js": wolf() });
  assert.deepEqual(
    await withSpecies({ "w.js": Buffer.from(wolf({ top: "// Zoë" }), "latin1") }),
    expected,
  );
});
