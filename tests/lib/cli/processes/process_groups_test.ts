// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { cliCommand, runProgram } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { assertEnded } from "../../../support/processes.ts";

permittedTest("a program that left its group is ended with nothing on the path", async () => {
  using folder = scratchFolder();
  const script = "/usr/bin/setsid /bin/sleep 99 & echo $! >> pids; wait";
  const args = ["blunder", "judge", "--timeout", "0.3", "--", "/bin/sh", "-c", script];
  const options = { cwd: folder.root, env: { PATH: folder.root } };
  assert.equal((await runProgram(cliCommand(args, ["--allow-run"]), options)).code, 1);
  await assertEnded(folder.path("pids"));
}, { ignore: Deno.build.os !== "linux" });
