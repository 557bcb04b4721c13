import { type CityMap, findFault, PUZZLE_SIDES } from "../../map/map.ts";
import { Robot } from "../../walk/robot.ts";
import { type Solved, Walk } from "../../walk/walk.ts";

/**
 * A bordered map with its ending, if the puzzle allows it and he walks `longest` moves at most.
 * A search that tries many maps of one size can give a `robot` to use for all.
 */
export function solveIfLegal(map: CityMap, longest = Infinity, robot?: Robot): Solved | undefined {
  if (Math.min(map.rows, map.columns) < PUZZLE_SIDES.min || findFault(map)) return undefined;
  const walk = new Walk(robot?.restart(map) ?? new Robot(map));
  if (!walk.advance(movesToProve(longest)) || walk.outcome === "stuck") return undefined;
  const ending = walk.finish();
  return ending.length <= longest ? { map, ending } : undefined;
}

/** Enough to prove a loop whose first round ends after `length` moves. */
function movesToProve(length: number): number {
  return 4 * length + 100;
}
