// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatMap, generateMap } from "../../../../lib/blunder/mod.ts";
import { assertRefused, cliCommand, runCli } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { referenceAnswer } from "../../blunder/reference.ts";

const generate = (flags, options) => runCli(["blunder", "generate", ...flags.split(" ")], options);

permittedTest(
  "blunder generate prints the library's maps, and reports a seed it picked",
  async () => {
    const flags = "--rows 6 --columns 9 --outcome loop --count 2";
    const { stdout, stderr } = await generate(flags, { allow: [] });
    const seed = Number(/--seed (\d+)/.exec(stderr)[1]);
    const options = { rows: 6, columns: 9, outcome: "loop" };
    const maps = [1, 2].map((number) => formatMap(generateMap({ seed, ...options, number })));
    assert.equal(stdout, maps.join("\n"));
  },
);

permittedTest("blunder generate --json prints CodinGame's tests", async () => {
  const tests = JSON.parse((await generate("--seed 3 --count 4 --json")).stdout);
  assert.deepEqual(tests.map(({ title }) => title), [1, 2, 3, 4].map((n) => `Seed 3, map ${n}`));
  for (const { testIn, testOut } of tests) assert.equal(`${testOut}\n`, referenceAnswer(testIn));
});

permittedTest(
  "blunder generate --out writes pairs, and replaces them only with --force",
  async () => {
    using folder = scratchFolder();
    const read = (name) => Deno.readTextFileSync(folder.path(`new/maps/${name}`));
    const run = (flags) => generate(`--out new/maps ${flags}`, { cwd: folder.root });

    assert.equal((await run("--seed 1 --count 2")).stdout, "");
    assert.deepEqual(folder.list("new/maps"), ["001.in", "001.out", "002.in", "002.out"]);
    assert.equal(read("002.out"), referenceAnswer(read("002.in")));

    Deno.removeSync(folder.path("new/maps/001.in"));
    assertRefused(await run("--seed 2 --count 2"), /001\.out exists\. Add --force/);
    assert.equal(folder.list("new/maps").length, 3);
    await run("--seed 2 --force");
    assert.equal(read("001.in"), formatMap(generateMap({ seed: 2 })));
  },
);

permittedTest("blunder generate refuses a size past the limit and a mistyped outcome", async () => {
  assertRefused(await generate("--rows 4097"), /--rows must be .* from 4 to 4,096/);
  assertRefused(await generate("--outcome both"), /Did you mean "booth"\?/);
});

terminalTest("blunder generate --force leaves only whole pairs after Ctrl-C", async (terminal) => {
  const { folder } = terminal;
  const read = (name) => Deno.readTextFileSync(folder.path(`maps/${name}`));
  const flags = "--out maps --rows 60 --columns 60 --force --seed".split(" ");
  terminal.run(cliCommand(["blunder", "generate", "--count", "20000", ...flags, "1"]));
  await terminal.waitFor(/Writing/);
  terminal.press("C-c");
  await terminal.waitFor(/exit 130/);
  const names = folder.list("maps");
  const pairs = names.filter((name) => name.endsWith(".in"))
    .map((name) => [name, name.replace(".in", ".out")]);
  assert.deepEqual(names, pairs.flat());
  const [map, answer] = pairs.at(-1).map(read);
  assert.equal(answer, referenceAnswer(map));
});
