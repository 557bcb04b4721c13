import { checkMap, type CityMap, toRows } from "./map.ts";

/** The text of a map that need not be valid yet, as while it is being painted. */
export function formatGrid(map: CityMap): string {
  // A blank at the end of a row is written ".", since editors and the parser may drop a space.
  const rows = toRows(map).map((row) => row.replace(/^ | $/g, "."));
  return `${map.rows} ${map.columns}\n${rows.join("\n")}\n`;
}

/**
 * Writes a map as the puzzle's input: a line `ROWS COLUMNS`, then the rows.
 *
 * @example
 * ```ts
 * import { blunder } from "@gridgames/gridgames";
 * import assert from "node:assert/strict";
 *
 * const map = blunder.parseMap("#####\n#@.$#\n#####");
 * assert.equal(blunder.formatMap(map), "3 5\n#####\n#@ $#\n#####\n");
 * ```
 */
export function formatMap(map: CityMap): string {
  return formatGrid(checkMap(map));
}
