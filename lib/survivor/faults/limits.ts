// The limits that disqualify a programmed species, and the sentence for each.

import { boardOf, rosterOf, type Setup } from "../scenario/setup.ts";

/** CPU seconds for one call: loading, a turn's moves, or an attack. */
export const CALL_SECONDS = 3;

/** Bytes that a game's JavaScript species may hold between them. */
export const SPECIES_BYTES = 2 ** 29;

/** Characters that each species may print in a run. */
export const PRINT_ALLOWANCE = 20_000;

const LEAST_GAME_SECONDS = 10;
const SECONDS_A_MOVE = 0.0001;

/** CPU seconds that one JavaScript species may use in a game. */
export function gameSeconds(setup: Setup): number {
  const moves = rosterOf(setup).at(-1)!.count * setup.scenario.turns;
  return Math.max(LEAST_GAME_SECONDS, Math.round(moves * SECONDS_A_MOVE));
}

/** Bytes that a thread needs for the engine and for plain animals, at most. */
export function engineBytes(setup: Setup): number {
  const { width, height } = boardOf(setup);
  const animals = rosterOf(setup).reduce((sum, { count }) => sum + count, 0);
  return 16 * width * height + 200 * animals;
}

const NO_ANSWER = "It gave no answer";

/** What is said of a species that passes each limit. */
export const CAUSES = {
  hang: (seconds = CALL_SECONDS, hint = "Is there an endless loop?"): string =>
    `${NO_ANSWER} in ${seconds} seconds. ${hint}`,
  memory: "It uses too much memory. Does a list grow without end?",
  crash: "It crashed the JavaScript engine. Does it make a huge string or list?",
  slow: (seconds: number): string => `It took over ${seconds} seconds for one game.`,
} as const;

/** Whether a cause builds up over a game, so that the turn when it is noticed differs by machine. */
export function isGradual(cause: string): boolean {
  return cause !== CAUSES.crash && !cause.startsWith(NO_ANSWER);
}
