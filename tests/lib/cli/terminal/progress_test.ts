// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { terminalTest } from "../../../support/terminal.ts";

const MODULE = new URL("../../../../lib/cli/terminal/progress.ts", import.meta.url);

/** Work that takes a step at each press of Enter. */
const SLOW_WORK = `
  import { clearProgress, Progress } from "${MODULE}";
  const step = () => Deno.stdin.read(new Uint8Array(1));
  using progress = new Progress("Playing");
  await step();
  progress.update(0.5, "1 of 2 games");
  clearProgress();
  console.error("A note.");
  await step();
`;

terminalTest("a bar shows before a slow first step ends, and after a note", async (terminal) => {
  terminal.folder.write("slow.js", SLOW_WORK);
  terminal.run(["stty", "-echo"]);
  await terminal.waitFor(/exit 0/);
  terminal.run([Deno.execPath(), "run", "slow.js"]);
  await terminal.waitFor(/Playing ░+ 0%/);
  terminal.press("Enter");
  await terminal.waitFor(/A note\.\nPlaying █+░+ 50% 1 of 2 games/);
  terminal.press("Enter");
  assert.doesNotMatch(await terminal.waitFor(/A note\.\nexit 0/), /Playing/);
});
