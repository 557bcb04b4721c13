import { answerText } from "../../blunder/walk/answer.ts";
import { formatGrid } from "../../blunder/map/format_map.ts";
import { DEFAULT_SIZE, generateMap, OUTCOMES, SIDES } from "../../blunder/map/generate.ts";
import type { CityMap } from "../../blunder/map/map.ts";
import { plural, printable } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { checkWritable, type FileSet, makeFolder, writeFileSets } from "../system/output_files.ts";
import { FORCE, oneOf, path, SEED, seedOrFresh, toggle, wholeNumber } from "../framework/flags.ts";
import { printLines, printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";

/** A seed's maps, made one at a time so that memory stays flat. */
interface MapSeries {
  readonly seed: number;
  readonly count: number;
  mapAt(number: number): CityMap;
}

function* asText({ count, mapAt }: MapSeries): Generator<string> {
  for (let number = 1; number <= count; number++) {
    const text = formatGrid(mapAt(number));
    yield number < count ? text : text.trimEnd();
  }
}

function* asJson({ seed, count, mapAt }: MapSeries): Generator<string> {
  yield "[";
  for (let number = 1; number <= count; number++) {
    const map = mapAt(number);
    const test = {
      title: `Seed ${seed}, map ${number}`,
      testIn: formatGrid(map).trimEnd(),
      testOut: answerText(map).trimEnd(),
    };
    yield `  ${JSON.stringify(test)}${number < count ? "," : ""}`;
  }
  yield "]";
}

async function writePairs(
  { count, mapAt }: MapSeries,
  { folder, force }: { folder: string; force: boolean | undefined },
): Promise<void> {
  const stem = (number: number): string =>
    `${folder}/${String(number).padStart(Math.max(3, String(count).length), "0")}`;
  makeFolder(folder);
  // All are checked first, so that a refusal leaves no mixture of old and new pairs.
  for (let number = 1; number <= count; number++) {
    for (const suffix of [".in", ".out"]) checkWritable(stem(number) + suffix, { force });
  }
  using progress = new Progress("Writing");
  function* pairs(): Generator<FileSet> {
    for (let number = 1; number <= count; number++) {
      const map = mapAt(number);
      yield { [`${stem(number)}.in`]: formatGrid(map), [`${stem(number)}.out`]: answerText(map) };
      progress.update(number / count);
    }
  }
  await writeFileSets(pairs(), { force });
}

/** `gridgames blunder generate` */
export const command: Command = defineCommand({
  about:
    `Makes maps that are built around a long walk. Each has a border and one booth, never leaves
    the robot stuck, and from 6 by 6 up holds every kind of tile. Three in four reach the booth
    unless you choose the outcome.`,
  flags: {
    seed: SEED,
    rows: wholeNumber(`Height, with the border (default ${DEFAULT_SIZE.rows})`, SIDES),
    columns: wholeNumber(`Width, with the border (default ${DEFAULT_SIZE.columns})`, SIDES),
    outcome: oneOf(OUTCOMES, "How every walk ends"),
    count: wholeNumber("How many maps (default 1)", { min: 1, max: 1_000_000 }),
    out: path("DIR", "Write each map and its answer there, as 001.in and 001.out"),
    force: FORCE,
    json: toggle("Print the maps and answers in CodinGame's test format"),
  },
  examples: [
    "gridgames blunder generate --seed 7",
    "gridgames blunder generate --rows 20 --columns 40 --outcome loop",
    "gridgames blunder generate --count 50 --out tests",
  ],
  async run({ seed: given, rows, columns, outcome, count = 1, out, force, json }) {
    const seed = seedOrFresh(given);
    const mapAt = (number: number): CityMap =>
      generateMap({ seed, rows, columns, outcome, number });
    const series = { seed, count, mapAt };
    if (out !== undefined) {
      await writePairs(series, { folder: out, force });
      printNote(`Wrote ${plural(count, "pair")} of .in and .out files to ${printable(out)}`);
    }
    if (json) printLines(asJson(series));
    else if (out === undefined) printLines(asText(series));
  },
});
