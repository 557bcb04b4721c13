import { checkMap, type CityMap } from "../map/map.ts";
import { type Direction, DIRECTIONS, Robot } from "./robot.ts";
import { type Ending, findEnding } from "./walk.ts";

/** A map's walk. */
export interface Solution extends Ending {
  /** The moves, walked afresh each time they are read, since there may be billions. */
  readonly moves: Iterable<Direction>;
}

/**
 * Walks a map to its end.
 *
 * @example
 * ```ts
 * import { blunder } from "@gridgames/gridgames";
 * import assert from "node:assert/strict";
 *
 * const { outcome, moves } = blunder.solve(blunder.parseMap("####\n#@ #\n# $#\n####"));
 * assert.equal(outcome, "booth");
 * assert.deepEqual([...moves], ["SOUTH", "EAST"]);
 * ```
 */
export function solve(map: CityMap): Solution {
  const { ending } = findEnding(checkMap(map));
  function* moves(): Generator<Direction> {
    const robot = new Robot(map);
    for (let i = 0; i < ending.length; i++) yield DIRECTIONS[robot.step()];
  }
  return { ...ending, moves: { [Symbol.iterator]: moves } };
}
