// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, cliCommand, projectPath } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { outputOf, survivor } from "./commands.ts";

permittedTest("survivor run prints a chart and the census, with no permission", async () => {
  const text = await outputOf("run --seed 1", { allow: [] });
  assert.match(text, /^Game 1 of seed 1, 1,000 turns\n\n100% ┤/);
  assert.match(text, /^B {2}bear-wolf +45 +100 +45\.0% +█{9}$/m);
  assert.match(text, /^ 50% ┤.*B{10}/m);
});

permittedTest("survivor run gives one game as JSON and as CSV", async () => {
  const { seed, species } = JSON.parse(await outputOf("run WILD --seed 5 --game 3 --json"));
  assert.deepEqual([seed, Object.keys(species[0])], [5, ["name", "count", "alive"]]);
  const lines = (await outputOf("run wild --seed 5 --game 3 --csv")).trimEnd().split("\n");
  assert.deepEqual([lines[0], lines.length], ["turn,stone,lion,bear", 1001]);
  assert.equal(lines[1000], `999,${species.map(({ alive }) => alive)}`);
});

permittedTest("survivor run --out writes what it would print, and replaces no file", async () => {
  using folder = scratchFolder();
  const words = "run wild --seed 5 --csv";
  const more = ["--out", folder.path("census.csv")];
  assert.equal(await outputOf(words, { more }), "");
  assert.equal(Deno.readTextFileSync(folder.path("census.csv")), await outputOf(words));
  assertRefused(await survivor(words, { more }), /Add --force/);
});

permittedTest("survivor run reports the seed that it picked", async () => {
  const { stdout, stderr } = await survivor("run --json");
  assert.equal(await outputOf(`run --json ${/--seed \d+/.exec(stderr)}`), stdout);
});

permittedTest("survivor run refuses a bad scenario by file, place and cause", async () => {
  using folder = scratchFolder();
  folder.write("comma.json", '{\n"species": ["lion",]}');
  folder.write("large.json", '{"species": ["lion"]}'.padEnd(2 ** 20 + 1));
  const run = (words, options) => survivor(`run ${words}`, { cwd: folder.root, ...options });
  assertRefused(await run("comma.json"), /comma\.json: line 2, column 20: .*Remove the comma/);
  folder.write(
    "latin.json",
    Uint8Array.from('{"species": [{"name": "rôdeur"}]}', (c) => c.charCodeAt(0)),
  );
  assertRefused(await run("latin.json"), /latin\.json: .*Latin-1.*Save it as UTF-8/);
  assertRefused(await run("large.json"), /1 MB at most/);
  assertRefused(await run("wlid", { allow: [] }), /Did you mean "wild"/);
  assertRefused(await run("jungle"), /Use classic, original, wild, contest or a JSON file/);
  assertRefused(await run("comma.json", { allow: [] }), /--allow-read/);
  assertRefused(await run("-", { input: '{"species": ["wolf"]}' }), /standard input: species 1/);
});

permittedTest("survivor commands keep a species' name as text", async () => {
  const name = "=1+1\x1b[2J\u009b\u202e\n";
  const input = JSON.stringify({
    turns: 5,
    species: [{ name: `${name}.`, move: ".", attack: "rock" }],
  });
  const lines = [
    "run -",
    "run - --csv",
    "run - --json",
    "tournament -",
    "tournament - --shard 1/2",
  ];
  for (const line of lines) {
    const text = await outputOf(`${line} --seed 1`, { input });
    assert.match(text, /=1\+1\\u001b\[2J\\u009b/);
    assert.doesNotMatch(text.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
});

terminalTest(
  "survivor run --watch animates in colour, pauses, and quits cleanly",
  async (terminal) => {
    const sitter = projectPath("docs/examples/survivor/sitter.js");
    terminal.run(
      cliCommand(["survivor", "run", "wild", "--seed", "1", "--watch", "--species", sitter]),
    );
    await terminal.waitFor(/Turn [1-9]\d* of 1,000 · 82 by 82, scaled down[^]*sitter \d+/);
    assert.ok(terminal.screen({ colours: true }).includes("\x1b[33m"));
    terminal.press("Space");
    await terminal.waitFor(/Paused/);
    terminal.press("q");
    assert.doesNotMatch(await terminal.waitFor(/exit 0/), /Alive/);
    assert.ok(terminal.isRestored());
  },
);

terminalTest("survivor run --watch ends with the census", async (terminal) => {
  const scenario = terminal.folder.write(
    "s.json",
    '{"width": 9, "height": 6, "turns": 3, "species": ["lion"]}',
  );
  terminal.run(cliCommand(["survivor", "run", scenario, "--seed", "1", "--watch"]));
  await terminal.waitFor(/└─{9}┘[^]*Species +Alive[^]*exit 0/);
});

terminalTest("survivor run and tournament fit a narrow terminal", async (terminal) => {
  terminal.run("stty cols 56; clear");
  for (const [command, last] of [["run", "Share"], ["tournament", "Who killed"]]) {
    terminal.run(["clear"]);
    terminal.run(cliCommand(["survivor", command, "wild", "--seed", "1"]));
    const screen = await terminal.waitFor(new RegExp(`${last}[^]*exit 0`));
    const drawn = screen.split("\n").filter((line) => /[█-▏┤│└]/.test(line));
    assert.ok(drawn.length >= 3 && drawn.every((line) => line.trimEnd().length <= 56), screen);
  }
});
