// @ts-nocheck: tests carry no types.
// `blunder judge FILE`. Most of the time is the start-up of the judged program, once for each map.

import { cliCommand, projectPath } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { report, timeProcess } from "../measure.ts";

/** Each is a change to the right solution. The cap of 10,000 is found latest and sized slowest. */
const MISTAKES = {
  "beer that never switches off": ["breaker = not breaker", "breaker = True"],
  "loop memory kept after an X": ["seen.clear()", "pass"],
  "LOOP after 100 steps": ["if state in seen:", "if len(moves) > 100:"],
  "LOOP after 10,000 steps": ["if state in seen:", "if len(moves) > 10000:"],
  "a mistake with no name": ["seen.clear()", "seen.clear(); breaker = cell[0] > cell[1]"],
};

export default async function () {
  using folder = scratchFolder();
  const right = projectPath("docs/examples/blunder/solution.py");
  const changed = (change) =>
    folder.write("wrong.py", Deno.readTextFileSync(right).replace(...change));
  const seconds = async (file) =>
    await timeProcess(cliCommand(["blunder", "judge", "--seed", "1", file]), 1) / 1000;

  report("python3 alone, start-up", await timeProcess(["python3", "-c", ""]), { unit: " ms" });
  report("a right solution in Python", await seconds(right), { unit: " s", atMost: 6.2 });
  const reference = Deno.readTextFileSync(projectPath("tests/lib/blunder/reference.ts"));
  const script = `${reference.replaceAll("export ", "")}
    print(referenceAnswer(require("fs").readFileSync(0, "utf8")));`;
  report("the same in JavaScript", await seconds(folder.write("right.js", script)), { unit: " s" });
  for (const [name, change] of Object.entries(MISTAKES)) {
    report(`diagnosed: ${name}`, await seconds(changed(change)), { unit: " s", atMost: 10 });
  }
  const hang = changed(["if state in seen:", "if False:"]);
  report("diagnosed: no loop test, with its 10 s timeout", await seconds(hang), { unit: " s" });
}
