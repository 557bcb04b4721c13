import { within } from "../../input_error.ts";
import { mergeParts, type NamedPart } from "../../survivor/tournament/merge.ts";
import { parsePart } from "../../survivor/tournament/part.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { readText, sourceName } from "../system/files.ts";
import { FORMATS, printSummary } from "./print/standings.ts";

/** Reads one file at a time. A file may hold many parts, a line each, as from a pipe of shards. */
function* readParts(paths: readonly string[]): Generator<NamedPart> {
  for (const path of paths) {
    const texts = readText(path, { name: "A file of parts", megabytes: 200 })
      .split(/\n(?=\{"format")/)
      .filter((text, _, all) => text.trim() !== "" || all.length === 1);
    for (const [i, text] of texts.entries()) {
      const name = sourceName(path) + (texts.length > 1 ? ` (part ${i + 1})` : "");
      yield { name, part: within(name, () => parsePart(text)) };
    }
  }
}

/** `gridgames survivor merge` */
export const command: Command = defineCommand({
  about: `Joins the parts that "survivor tournament --shard" printed, in any order, and prints
    exactly what the unsplit tournament would have. Every shard must be there once. A file may hold
    several parts, and - is standard input.`,
  operands: { usage: "PART.json...", min: 1, max: Infinity },
  flags: FORMATS,
  exclusive: [["json", "csv"]],
  examples: ["gridgames survivor merge part-*.json", "gridgames survivor merge part-*.json --csv"],
  run: (flags, paths) => printSummary(mergeParts(readParts(paths)), flags),
});
