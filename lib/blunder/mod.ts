/**
 * Blunder: a robot walks a city map by nine rules, until he reaches the booth or provably loops.
 *
 * @module
 */

export { explain, type ExplainedMove } from "./explain/explain.ts";
export { formatMap } from "./map/format_map.ts";
export { generateMap, type GenerateOptions } from "./map/generate.ts";
export type { CityMap, Position } from "./map/map.ts";
export { parseMap } from "./map/parse_map.ts";
export type { Direction } from "./walk/robot.ts";
export { type Solution, solve } from "./walk/solve.ts";
export type { Pose } from "./walk/step.ts";
export type { Cycle, Ending, Outcome } from "./walk/walk.ts";
