// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { lapsMap } from "../../../../lib/blunder/judge/cases/laps.ts";
import { formatMap } from "../../../../lib/blunder/mod.ts";
import { formatCommandLine } from "../../../../lib/cli/terminal/shell.ts";
import { assertRefused, cliCommand, runCli, runProgram } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { referenceAnswer } from "../../blunder/reference.ts";

const BOOTH = "4 4\n####\n#@ #\n# $#\n####\n";
const LOOP = "4 4\n####\n#$ #\n# @#\n####\n";
const LONG = formatMap(lapsMap({ columns: 60, bands: 3, detours: 4 }));

const solve = (input, ...args) => runCli(["blunder", "solve", ...args], { input, allow: [] });

permittedTest("blunder solve is a drop-in solution that needs no permission", async () => {
  assert.deepEqual(await solve(BOOTH), { code: 0, stdout: "SOUTH\nEAST\n", stderr: "" });
  assert.deepEqual(await solve(LOOP), { code: 0, stdout: "LOOP\n", stderr: "" });
  assert.equal((await solve("@#$")).stdout, "LOOP\n");
  assert.equal((await solve(LONG)).stdout, referenceAnswer(LONG));
});

permittedTest("blunder solve --json tells a loop from being stuck", async () => {
  const json = async (input) => JSON.parse((await solve(input, "--json")).stdout);
  assert.deepEqual(await json(BOOTH), { outcome: "booth", moves: ["SOUTH", "EAST"] });
  assert.deepEqual(await json("@#$"), { outcome: "stuck", moves: [] });
  assert.deepEqual(await json(LOOP), {
    outcome: "loop",
    cycle: { start: 0, length: 2 },
    moves: ["NORTH", "SOUTH"],
  });
});

permittedTest("blunder solve --explain gives positions, reasons and the cycle", async () => {
  assert.deepEqual((await solve("$.\n#@\n.N", "--explain")).stdout.split("\n"), [
    "move   row column  goes   why",
    "The cycle starts here:",
    "   1     1      1  SOUTH  starts heading south; N turns him north",
    "   2     2      1  NORTH  follows the N",
    "   3     1      1  NORTH  straight on",
    "   4     0      1  SOUTH  blocked by #: south is the first free",
    "After move 4 he is exactly as he was at the start: on row 1, column 1, heading south, breaker " +
    "mode off, priorities normal, with no X broken in between. So moves 1 to 4 repeat for ever. " +
    "The answer is LOOP.",
    "",
  ]);
});

permittedTest("blunder solve names the file, the place and the cause of a refusal", async () => {
  using folder = scratchFolder();
  const file = folder.write("city.txt", `\ufeff${BOOTH.replace(" $", "?$")}`);
  const refusal = await runCli(["blunder", "solve", file]);
  assertRefused(refusal, /city\.txt: line 4, column 2: "\?" is not a tile/);
  assertRefused(await solve("", file), /--allow-read/);
  assertRefused(await solve(`4097 5\n${BOOTH}`), /standard input: .*4,096 cells a side/);
  assertRefused(await solve(BOOTH, "--json", "--explain"), /do not go together/);
});

permittedTest("blunder solve ends quietly when its reader has seen enough", async () => {
  const line = `${formatCommandLine(cliCommand(["blunder", "solve"]))} | head -n 1`;
  const result = await runProgram(["sh", "-c", line], { input: LONG });
  assert.deepEqual(result, { code: 0, stdout: "SOUTH\n", stderr: "" });
}, { ignore: Deno.build.os === "windows" });

permittedTest(
  "blunder solve --watch prints the plain answer where there is no terminal",
  async () => {
    assert.equal((await solve(BOOTH, "--watch")).stdout, "SOUTH\nEAST\n");
  },
);

terminalTest("blunder solve --watch walks to the end and says how it ended", async (terminal) => {
  terminal.run(cliCommand(["blunder", "solve", terminal.folder.write("map", BOOTH), "--watch"]));
  const screen = await terminal.waitFor(/exit 0/);
  assert.match(screen, /# · ▶ #\n# # # #\nMove 2 of 2\n[^]*reaches the booth after 2 moves/);
});

terminalTest(
  "blunder solve --watch pauses, and quits with the terminal restored",
  async (terminal) => {
    terminal.run(cliCommand(["blunder", "solve", terminal.folder.write("map", LONG), "--watch"]));
    await terminal.waitFor(/moves a second/);
    terminal.press("Space");
    await terminal.waitFor(/Paused/);
    terminal.press("q");
    await terminal.waitFor(/exit 0/);
    assert.ok(terminal.isRestored());
  },
);

terminalTest("blunder solve shows its progress on a huge map", async (terminal) => {
  const huge = formatMap(lapsMap({ columns: 1000, bands: 100, detours: 200 }));
  terminal.run(cliCommand(["blunder", "solve", terminal.folder.write("map", huge)]));
  await terminal.waitFor(/Solving .* \d+% [\d,]+ moves/);
  terminal.press("C-c");
});
