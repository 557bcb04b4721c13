import { streamAnswer, streamJson } from "../../blunder/walk/answer.ts";
import { parseMap } from "../../blunder/map/parse_map.ts";
import { within } from "../../input_error.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { readText, sourceName } from "../system/files.ts";
import { toggle } from "../framework/flags.ts";
import { printNote, write } from "../terminal/output.ts";

/** The largest map takes 32 MB when its blanks are no-break spaces. */
const MAP_FILE = { name: "A map of up to 4,096 cells a side", megabytes: 64 };

/** No walk on a map of this size takes long, even with a line of explanation for each move. */
const QUICK_CELLS = 10_000;

/** `gridgames blunder solve` */
export const command: Command = defineCommand({
  about: `Walks the robot through MAP, or the map on standard input, and prints one move a line, or
    LOOP if he never reaches the booth. That is the puzzle's own format.`,
  operands: { usage: "[MAP]", min: 0, max: 1 },
  flags: {
    json: toggle("Print the outcome and the moves as JSON"),
    explain: toggle("Give each move's position and reason, and the proof of a loop"),
    watch: toggle("Animate the walk in the terminal"),
  },
  exclusive: [["json", "explain", "watch"]],
  examples: [
    "gridgames blunder solve map.txt",
    "gridgames blunder solve map.txt --watch",
    "gridgames blunder generate --seed 7 | gridgames blunder solve --explain",
  ],
  async run({ json, explain, watch }, [path]) {
    if (path === undefined && Deno.stdin.isTerminal()) {
      printNote(`Paste a map, then press Ctrl-${Deno.build.os === "windows" ? "Z" : "D"}.`);
    }
    const text = readText(path, MAP_FILE);
    const map = within(sourceName(path), () => parseMap(text));
    // Loading the bar would be a good part of the time of a small map.
    const mayBeLong = map.tiles.length > QUICK_CELLS && Deno.stderr.isTerminal();
    using progress = mayBeLong ? (await import("./walk_progress.ts")).walkProgress(map) : undefined;
    if (explain) return (await import("./explanation.ts")).printExplanation(map, progress);
    if (watch && Deno.stdout.isTerminal()) {
      return await (await import("./animation.ts")).watchWalk(map, progress);
    }
    for (const piece of (json ? streamJson : streamAnswer)(map, progress)) {
      progress?.makeRoom();
      if (!write(piece)) break;
    }
  },
});
