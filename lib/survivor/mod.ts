/**
 * Survivor: species roam a wrapping board and fight at rock, paper, scissors when they meet.
 *
 * @module
 */

export { compare, type CompareOptions, type Comparison, type Variant } from "./compare/compare.ts";
export type { Compared, Verdict } from "./compare/difference.ts";
export { type SettingValue, type Sweep, varySetup } from "./compare/vary.ts";
export { type Death, type DeathsOptions, type Fighter, listDeaths } from "./deaths/deaths.ts";
export type { DeathCounts, LostFight, WayToDie } from "./deaths/ways.ts";
export type {
  Controller,
  ControllerFactory,
  Fault,
  Forfeit,
  Seat,
} from "./engine/programmed/controller.ts";
export { evolve, type Evolved, type EvolveOptions, type EvolveProgress } from "./evolve/evolve.ts";
export { type Fight, type FightChoice, Game, type GameOptions } from "./game.ts";
export { type History, playGame } from "./history.ts";
export type { Animal, Birth, Call, Callee, Host, Program, View } from "./programs/program.ts";
export { TRUSTING_HOST } from "./programs/realm.ts";
export { formatRoute, type Offset, parseRoute, type Step } from "./scenario/route.ts";
export { formatScenario, parseScenario, type Scenario, SCENARIOS } from "./scenario/scenario.ts";
export type { BatchPlayer, Scheduling } from "./tournament/schedule.ts";
export type { Appearance, Entrant, Setup } from "./scenario/setup.ts";
export { type Attack, type Move, SPECIES, type Species, type Weights } from "./scenario/species.ts";
export type { Curves, Standing, Summary } from "./results/summary.ts";
export {
  type Batch,
  batchPlayer,
  type Forfeits,
  type Measures,
  type Tally,
} from "./tournament/tally.ts";
export { tournament, type TournamentOptions } from "./tournament/tournament.ts";
