// @ts-nocheck: tests carry no types.
// The judge on Python solutions. Most of the time is the start-up of the `python3` on the path.

import { cliCommand, projectPath } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { report, timeProcess } from "../measure.ts";

/** Each is a change to the right solution. The last is found latest and shrinks slowest. */
const MISTAKES = {
  "beer that never switches off": ["breaker = not breaker", "breaker = True"],
  "loop memory kept after an X": ["seen.clear()", "pass"],
  "LOOP after 100 steps": ["if state in seen:", "if len(moves) > 100:"],
  "LOOP after 10,000 steps": ["if state in seen:", "if len(moves) > 10000:"],
};

export default async function () {
  using folder = scratchFolder();
  const right = projectPath("docs/examples/blunder/solution.py");
  const seconds = async (file) =>
    await timeProcess(cliCommand(["blunder", "judge", "--seed", "1", "--", "python3", file]), 1) /
    1000;

  report("python3 alone, start-up", await timeProcess(["python3", "-c", ""]), { unit: " ms" });
  report("a right solution passes", await seconds(right), { unit: " s", atMost: 15 });
  for (const [name, change] of Object.entries(MISTAKES)) {
    const file = folder.write("wrong.py", Deno.readTextFileSync(right).replace(...change));
    report(`found and shrunk: ${name}`, await seconds(file), { unit: " s", atMost: 10 });
  }
}
