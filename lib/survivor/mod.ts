/**
 * Survivor: species roam a wrapping board and fight at rock, paper, scissors when they meet.
 *
 * @module
 */

export { evolve, type Evolved, type EvolveOptions, type EvolveProgress } from "./evolve/evolve.ts";
export { type Fight, Game, type GameOptions } from "./game.ts";
export { type History, playGame } from "./history.ts";
export type { Animal, Birth, Call, Host, Program, View } from "./programs/program.ts";
export { TRUSTING_HOST } from "./programs/realm.ts";
export { formatRoute, type Offset, parseRoute, type Step } from "./route.ts";
export { formatScenario, parseScenario, type Scenario, SCENARIOS } from "./scenario.ts";
export type { Crew, Player } from "./schedule.ts";
export type { Entrant, Setup } from "./setup.ts";
export { type Attack, type Move, SPECIES, type Species, type Weights } from "./species.ts";
export type { Curves, Standing, Summary } from "./summary.ts";
export { type Batch, batchPlayer, type Tally } from "./tally.ts";
export { tournament, type TournamentOptions } from "./tournament.ts";
