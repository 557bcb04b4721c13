import type { Command } from "./framework/command.ts";

/** A command as help lists it. Its code is loaded only when it runs. */
export interface Listing {
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ command: Command }>;
}

/** These make a compiled gridgames serve as one of Survivor's players, or as its relay. */
export const PLAYER_COMMAND = "--survivor-player";
export const RELAY_COMMAND = "--survivor-relay";

/** Every command, in the order that help shows them. */
export const COMMANDS: readonly Listing[] = [
  {
    name: "viewer",
    summary: "Open all three games in your browser",
    load: () => import("./viewer.ts"),
  },
  {
    name: "blunder solve",
    summary: "Walk a map and print the robot's moves",
    load: () => import("./blunder/solve.ts"),
  },
  {
    name: "blunder generate",
    summary: "Make maps, with their answers",
    load: () => import("./blunder/generate.ts"),
  },
  {
    name: "blunder judge",
    summary: "Find the mistake in your own solution",
    load: () => import("./blunder/judge.ts"),
  },
  {
    name: "blunder run",
    summary: "Run a JavaScript or TypeScript solution as CodinGame does",
    load: () => import("./blunder/run.ts"),
  },
  {
    name: "survivor new",
    summary: "Write a wolf to start from, in TypeScript, JavaScript, Python, C++ or Java",
    load: () => import("./survivor/new.ts"),
  },
  {
    name: "survivor run",
    summary: "Play one game and chart the population",
    load: () => import("./survivor/run.ts"),
  },
  {
    name: "survivor tournament",
    summary: "Play many games and rank the species, with error bars",
    load: () => import("./survivor/tournament.ts"),
  },
  {
    name: "survivor merge",
    summary: "Join the parts of a tournament that ran in shards",
    load: () => import("./survivor/merge.ts"),
  },
  {
    name: "survivor compare",
    summary: "Tell whether a new wolf, or another setting, does better",
    load: () => import("./survivor/compare.ts"),
  },
  {
    name: "survivor evolve",
    summary: "Search for the wolf that survives best",
    load: () => import("./survivor/evolve.ts"),
  },
  {
    name: "puzzle scramble",
    summary: "Cut a picture into pieces and shuffle them",
    load: () => import("./puzzle/scramble.ts"),
  },
  {
    name: "puzzle solve",
    summary: "Restore a scrambled picture from its pixels alone",
    load: () => import("./puzzle/solve.ts"),
  },
];
