// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, cliCommand, runProgram } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";

const ON_LINUX = { ignore: Deno.build.os !== "linux" };

/** Runs a command with a shell's `redirection`. Descriptor 3 is a pipe whose reader has gone. */
function runRedirected(line, redirection, options) {
  const script = `exec 3> >(true); wait $!; exec "$@" ${redirection}`;
  return runProgram(["bash", "-c", script, "bash", ...cliCommand(line.split(" "))], options);
}

permittedTest("a closed standard error loses no result", async () => {
  using folder = scratchFolder();
  const { code } = await runRedirected("puzzle scramble --out e.png", "2>&3", { cwd: folder.root });
  assert.deepEqual([code, folder.list()], [0, ["e.png"]]);
}, ON_LINUX);

permittedTest("a closed pipe keeps the exit code, and ends a long output", async () => {
  const judged = await runRedirected("blunder judge --seed 1 -- echo LOOP", ">&3");
  assert.deepEqual([judged.code, judged.stderr], [1, ""]);
  assert.equal((await runRedirected("blunder solve no-such-map", "2>&3")).code, 2);
  const endless = "blunder generate --seed 1 --count 1000000 --rows 1000 --columns 1000";
  assert.deepEqual(await runRedirected(endless, ">&3"), { code: 0, stdout: "", stderr: "" });
}, ON_LINUX);

permittedTest("a full disk is named", async () => {
  const run = await runRedirected("survivor run --seed 1 --csv", "> /dev/full");
  assertRefused(run, /Cannot write to standard output: the disk is full/);
}, ON_LINUX);
