// @ts-nocheck: tests carry no types.
import { bordered } from "../../../lib/blunder/map/edit.ts";
import { GALLERY } from "../../../lib/blunder/map/gallery.ts";
import { lapsMap } from "../../../lib/blunder/judge/cases/laps.ts";
import { sweepMap } from "../../../lib/blunder/judge/cases/large_maps.ts";
import { formatMap, solve } from "../../../lib/blunder/mod.ts";
import { formatCount } from "../../../lib/text.ts";
import { cliCommand } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { peakMemory, report, timeAgainstEmptyScript, timeProcess } from "../measure.ts";

const LARGE = { rows: 1000, columns: 1000 };
const INNER = 998;

/** A walk that turns on every cell: it zigzags along bands of two rows. */
function zigzag() {
  const pairs = (pair) => pair.repeat(INNER / 2 - 1);
  const rows = [];
  for (let band = 0; band < INNER / 2; band++) {
    if (band % 2 === 0) rows.push(`${pairs("SE")}SS`, `${pairs("EN")}ES`);
    else rows.push(`SS${pairs("WS")}`, `SW${pairs("NW")}`);
  }
  rows[0] = `@${rows[0].slice(1)}`;
  return bordered(rows.with(-1, `${rows.at(-1).slice(0, -1)}$`));
}

export default async function () {
  using folder = scratchFolder();
  const file = (map) => folder.write("map.txt", formatMap(map));
  const unit = " × empty";
  const laps = lapsMap({ columns: 100, bands: 8, detours: 23 });
  const maps = [
    ["a small map", GALLERY[4].map, 2],
    ["100 by 100, laps", laps, 4],
    ["1,000 by 1,000, straight", sweepMap(LARGE, " "), 4],
    ["1,000 by 1,000, twisting", zigzag(), 4],
    ["1,000 by 1,000, through X", sweepMap(LARGE, "X"), 4],
  ];
  for (const [name, map, atMost] of maps) {
    const { outcome, length } = solve(map);
    if (outcome !== "booth") throw new Error(`The walk on ${name} should reach the booth.`);
    const { ratio } = await timeAgainstEmptyScript(["blunder", "solve", file(map)]);
    report(`solve: ${name}, ${formatCount(length)} moves`, ratio, { unit, atMost });
  }
  const solveLaps = (...flags) => cliCommand(["blunder", "solve", file(laps), ...flags]);
  report("solve: laps, peak memory", peakMemory(solveLaps()), { unit: " MB", atMost: 100 });
  report("solve --json: laps", await timeProcess(solveLaps("--json")), { unit: " ms" });
  report("solve --explain: laps", await timeProcess(solveLaps("--explain"), 3), { unit: " ms" });

  const generate = (...flags) =>
    timeProcess(cliCommand(["blunder", "generate", "--seed", "1", ...flags]), 5);
  const second = { unit: " ms", atMost: 1000 };
  report("generate: 1,000 default maps", await generate("--count", "1000"), second);
  report("generate: the same with answers", await generate("--count", "1000", "--json"), second);
  report("generate: 1,000 by 1,000", await generate("--rows", "1000", "--columns", "1000"), second);
}
