// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { assertRefused, cliCommand, runProgram } from "../../../support/cli.ts";
import { formatCommandLine } from "../../../../lib/cli/terminal/shell.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { outputOf, survivor } from "./commands.ts";

const WILD = "tournament wild --seed 7 --games 301";

permittedTest("survivor tournament ranks the species, and says which are too close", async () => {
  const text = await outputOf("tournament --seed 1");
  assert.match(text, /^1,000 games, seed 1\n/);
  assert.match(text, /^ {3}1 {2}1 {2}bear-wolf +41\.4% +41\.0% to 41\.8% +61\.2% +█{8}▎$/m);
  assert.match(text, /^ +2 +2 +stone-wolf .*\n +2 +3 +bear .*\n +3 +4 +stone /m);
  assert.match(text, /^lion +21\.6 +19\.9 +31\.0 +21\.7 +0\.6 +9\.9$/m);
});

permittedTest("survivor tournament fits a page with many species", async () => {
  for (const count of [8, 30]) {
    const entry = (_, i) => ({
      name: `competitor-${i}`,
      count: 9,
      move: `N${i + 1} E`,
      attack: "rock",
    });
    const input = JSON.stringify({ species: Array.from({ length: count }, entry) });
    const text = await outputOf("tournament - --seed 1 --games 30", { input });
    assert.match(text, count === 8 ? /^\(8\) competitor-\d /m : /Killed most +Most killed by/);
    assert.ok(text.split("\n").every((line) => line.length <= 100));
  }
});

permittedTest("survivor tournament prints the library's numbers, for any workers", async () => {
  const [one, three] = await Promise.all(
    [1, 3].map((n) => outputOf(`${WILD} --json --workers ${n}`)),
  );
  assert.equal(one, three);
  const figures = (
    { seed, games, species },
  ) => [seed, games, species.map((s) => [s.name, s.survival, s.margin])];
  const expected = await tournament({ scenario: SCENARIOS.wild, seed: 7 }, { games: 301 });
  assert.deepEqual(figures(JSON.parse(one)), figures(expected));
});

permittedTest(
  "survivor tournament plays on one thread without permission, and says so",
  async () => {
    const { code, stdout, stderr } = await survivor(`${WILD} --workers 2`, { allow: [] });
    assert.match(stderr, /one thread.*--allow-read/);
    const permitted = await survivor(`${WILD} --workers 2`, { allow: ["--allow-read"] });
    assert.deepEqual({ code, stdout, stderr: "" }, permitted);
  },
);

permittedTest(
  "survivor merge prints the bytes of the unsplit run, or names the fault",
  async () => {
    using folder = scratchFolder();
    const parts = await Promise.all([1, 2, 3].map((i) => outputOf(`${WILD} --shard ${i}/3`)));
    parts.forEach((part, i) => folder.write(`${i + 1}.json`, part));
    folder.write("cut.json", parts[1].slice(0, 300));
    folder.write("empty.json", "");
    folder.write("other.json", await outputOf("tournament wild --seed 8 --games 301 --shard 2/3"));
    const cwd = folder.root;

    for (const format of ["", " --json", " --csv"]) {
      assert.equal(
        await outputOf(`merge 3.json 1.json 2.json${format}`, { cwd }),
        await outputOf(WILD + format),
      );
    }
    assert.equal(
      await outputOf("merge -", { input: `\n${parts.join("\r\n")}` }),
      await outputOf(WILD),
    );
    const merge = (middle) => survivor(`merge 1.json ${middle}3.json`, { cwd });
    assertRefused(await merge(""), /Shard 2\/3 is missing/);
    assertRefused(await merge("1.json "), /Shard 1\/3 is repeated, in 1\.json and 1\.json/);
    assertRefused(await merge("cut.json "), /cut\.json: .*cut off/);
    assertRefused(await merge("empty.json "), /empty\.json: It is empty/);
    assertRefused(await merge("other.json "), /other\.json is of another tournament .* seed is 8/);
  },
);

permittedTest("survivor tournament spreads over GNU parallel", async () => {
  const shard = formatCommandLine(cliCommand(["survivor", ...WILD.split(" "), "--workers", "1"]));
  const { stdout } = await runProgram([
    "parallel",
    `${shard} --shard {}/4`,
    ":::",
    "1",
    "2",
    "3",
    "4",
  ]);
  assert.equal(await outputOf("merge -", { input: stdout }), await outputOf(WILD));
}, { ignore: !isInstalled("parallel") });

permittedTest("survivor tournament refuses a bad shard", async () => {
  assertRefused(await survivor("tournament --shard 1/2"), /--shard needs --seed/);
  assertRefused(await survivor("tournament --seed 1 --shard 0/2"), /from 1 to 2, not "0"/);
  assertRefused(await survivor("tournament --seed 1 --shard 3"), /must be I\/N/);
});

permittedTest("survivor evolve prints an entry to paste, the same for any workers", async () => {
  const search = "evolve --seed 1 --games 2000";
  const [text, json] = await Promise.all([
    outputOf(`${search} --workers 1`),
    outputOf(`${search} --workers 2 --json`),
  ]);
  const entry = text.trimEnd().split("\n").at(-1),
    { species, survival, freshGames } = JSON.parse(json);
  assert.deepEqual(JSON.parse(entry), species);
  const input = `{"species": ["stone", "lion", "bear", ${entry}]}`;
  const again = await outputOf(`tournament - --seed 1 --games ${freshGames} --json`, { input });
  assert.equal(JSON.parse(again).species[3].survival, survival);
});

terminalTest(
  "survivor evolve shows its best wolf so far, which Ctrl-C prints",
  async (terminal) => {
    terminal.run(cliCommand(["survivor", "evolve", "--games", "100000000"]));
    await terminal.waitFor(/best so far [\d.]+%: /);
    terminal.press("C-c");
    await terminal.waitFor(/Interrupted after [^]*"name": "evolved-wolf"[^]*exit 130/);
  },
);

terminalTest("survivor tournament shows progress, and Ctrl-C ends it", async (terminal) => {
  terminal.run(cliCommand(["survivor", "tournament", "--games", "100000000"]));
  await terminal.waitFor(/Playing .* of 100,000,000 games/);
  terminal.press("C-c");
  terminal.run("echo still here");
  await terminal.waitFor(/still here\nexit 0/);
});

permittedTest("a ranking tells long names apart, and drops Moodle's ending", async () => {
  const long = "second_assignment_of_the_spring_term_student_";
  const names = [`${long}01`, `${long}02`, "Zoé Sits_11_assignsubmission_file_"];
  const species = names.map((name) => ({ name, move: ".", attack: "rock" }));
  const input = JSON.stringify({ turns: 1, species });
  const ranking = await outputOf("tournament - --seed 1 --games 2", { input });
  assert.match(ranking, / second_assignment_of_…student_01 /);
  assert.match(ranking, / second_assignment_of_…student_02 /);
  assert.match(ranking, / Zoé Sits_11 /);
});
