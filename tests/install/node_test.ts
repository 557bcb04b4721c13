// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { projectPath, runProgram } from "../support/cli.ts";
import { permittedTest, scratchFolder } from "../support/permitted.ts";

permittedTest("the library uses no built-in that Node 20 lacks", async () => {
  using folder = scratchFolder();
  const compilerOptions = { lib: ["es2023", "es2024.string", "dom"] };
  const config = folder.write("deno.json", JSON.stringify({ compilerOptions }));
  const check = [Deno.execPath(), "check", "--quiet", "--config", config, projectPath("mod.ts")];
  const { stderr } = await runProgram(check, { env: { NO_COLOR: "1" } });
  // Only the viewer and the command line lock a realm, so that file may need more.
  const files = new Set(stderr.match(/\w+\.ts(?=:\d)/g));
  assert.deepEqual([...files], ["realm.ts"], stderr);
});
