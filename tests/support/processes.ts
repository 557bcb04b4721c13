import assert from "node:assert/strict";
import { runProgram } from "./cli.ts";

/** Checks that every process whose number is a line of `file` has ended. */
export async function assertEnded(file: string): Promise<void> {
  const pids = Deno.readTextFileSync(file).trim().split("\n");
  const { stdout } = await runProgram(["ps", "-o", "stat=", "-p", pids.join()]);
  assert.doesNotMatch(stdout, /^\s*[^Z\s]/m);
}
