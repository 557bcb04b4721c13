import { InputError, within } from "../../input_error.ts";
import { mergeParts, type NamedPart } from "../../survivor/tournament/merge.ts";
import { parsePart, PART_FORMAT } from "../../survivor/tournament/part.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { FORCE, OUT } from "../framework/flags.ts";
import { explainFailure } from "../system/errors.ts";
import { readStrictText, sourceName } from "../system/files.ts";
import { withResultFile } from "../system/output_files.ts";
import { requirePermissions } from "../system/permissions.ts";
import { printNote } from "../terminal/output.ts";
import { isFolder, isHidden, listFolder } from "./entries/hand_in.ts";
import { FORMATS, printSummary } from "./print/standings.ts";

/** A file, or the JSON files in a folder. */
function filesAt(path: string): string[] {
  if (path === "-") return [path];
  requirePermissions(`Reading ${sourceName(path)}`, [{ name: "read", path }]);
  if (!explainFailure(`Cannot read ${sourceName(path)}`, () => isFolder(path))) return [path];
  const files = listFolder(path).filter((file) => /\.json$/i.test(file) && !isHidden(file));
  if (files.length === 0) throw new InputError(`${sourceName(path)} holds no .json file.`);
  return files;
}

/** Reads one file at a time. A file may hold many parts, a line each, as from a pipe of shards. */
function* readParts(paths: readonly string[]): Generator<NamedPart> {
  for (const path of paths) {
    for (const file of filesAt(path)) {
      const text = readStrictText(file, { name: "A file of parts", megabytes: 200 });
      // The scenario, or the results of an earlier merge, may well lie beside the parts.
      if (file !== path && /^\s*\{\s*"(?!format")/.test(text) && !text.includes(PART_FORMAT)) {
        printNote(`Passed over ${sourceName(file)}, which is not a part.`);
        continue;
      }
      const texts = text.split(/(?<=\n|\})\ufeff?(?=\{"format")/)
        .filter((each, _, all) => each.trim() !== "" || all.length === 1);
      for (const [i, each] of texts.entries()) {
        const name = sourceName(file) + (texts.length > 1 ? ` (part ${i + 1})` : "");
        yield { name, part: within(name, () => parsePart(each)) };
      }
    }
  }
}

/** `gridgames survivor merge` */
export const command: Command = defineCommand({
  about: `Joins the parts that "survivor tournament --shard" printed, in any order, and prints
    exactly what the unsplit tournament would have. Every shard must be there once. A file may hold
    several parts, a folder stands for its .json files, and - is standard input.`,
  operands: { usage: "PART.json...", min: 1, max: Infinity },
  flags: { ...FORMATS, out: OUT, force: FORCE },
  exclusive: [["json", "csv"]],
  examples: [
    "gridgames survivor merge part-*.json",
    "gridgames survivor merge parts --csv --out results.csv",
  ],
  run: (flags, paths) =>
    withResultFile(flags, () => printSummary(mergeParts(readParts(paths)), flags)),
});
