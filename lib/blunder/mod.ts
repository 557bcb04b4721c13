/**
 * Blunder: a robot walks a city map by nine rules, until he reaches the booth or provably loops.
 *
 * @module
 */

export { explain, type ExplainedMove } from "./explain.ts";
export { formatMap } from "./format_map.ts";
export { generateMap, type GenerateOptions } from "./generate.ts";
export type { CityMap, Position } from "./map.ts";
export { parseMap } from "./parse_map.ts";
export type { Direction } from "./robot.ts";
export { type Solution, solve } from "./solve.ts";
export type { Pose } from "./step.ts";
export type { Cycle, Ending, Outcome } from "./walk.ts";
