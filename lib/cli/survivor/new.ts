import { extname } from "node:path";
import { InputError } from "../../input_error.ts";
import { listOf, printable, quote } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { FORCE } from "../framework/flags.ts";
import { writeFile } from "../system/output_files.ts";
import { print } from "../terminal/output.ts";
import { formatCommandLine } from "../terminal/shell.ts";
import cpp from "./starters/wolf.cpp.txt" with { type: "text" };
import java from "./starters/wolf.java.txt" with { type: "text" };
import js from "./starters/wolf.js.txt" with { type: "text" };
import py from "./starters/wolf.py.txt" with { type: "text" };
import ts from "./starters/wolf.ts.txt" with { type: "text" };

const STARTERS: ReadonlyMap<string, string> = new Map([
  [".ts", ts],
  [".js", js],
  [".py", py],
  [".cpp", cpp],
  [".cc", cpp],
  [".java", java],
]);

/** `gridgames survivor new` */
export const command: Command = defineCommand({
  about: `Writes a short wolf that works, for you to improve. FILE's ending picks the language: .ts,
    .js, .py, .cpp or .java.`,
  operands: { usage: "FILE", min: 1, max: 1 },
  flags: { force: FORCE },
  examples: ["gridgames survivor new my-wolf.ts", "gridgames survivor new my-wolf.cpp"],
  run({ force }, [file]) {
    const starter = STARTERS.get(extname(file).toLowerCase());
    if (starter === undefined) {
      const endings = listOf([...STARTERS.keys()], "or");
      throw new InputError(
        `${quote(file)} names no language with a starter. End it in ${endings}.`,
      );
    }
    writeFile(file, starter, { force });
    const trust = starter === ts || starter === js ? [] : ["--trust"];
    const tournament = ["gridgames", "survivor", "tournament", "wild", "--games", "50"];
    print(`Wrote ${printable(file)}. To see how well it survives:`);
    print(`  ${formatCommandLine([...tournament, "--species", file, ...trust])}`);
  },
});
