// What a worker does for someone who watches a game.

import { InputError } from "../../../lib/input_error.ts";
import { type Death, playWithDeaths } from "../../../lib/survivor/deaths/deaths.ts";
import { type GameOptions, prepareGame } from "../../../lib/survivor/game.ts";
import { type History, playGame } from "../../../lib/survivor/history.ts";
import type { Host } from "../../../lib/survivor/programs/program.ts";
import { ProgramError } from "../../../lib/survivor/programs/program_error.ts";
import { type Recording, replayOf } from "../../../lib/survivor/recording.ts";
import { censusCsv } from "../../../lib/survivor/results/csv.ts";
import type { GameId } from "../../../lib/survivor/threads/jobs.ts";
import { type Frame, Replay } from "./replay.ts";

/** A game to watch. */
export interface Watched extends GameId {
  /** What its programmed species answered, if it is to be played without their code. */
  readonly recording?: Recording;
  /** Whether entries were left out of its setup. See `Host.hasSeveralEntries`. */
  readonly hasSeveralEntries?: boolean;
}

/** The frame that is wanted. */
export interface FrameRequest {
  readonly played: number;
  readonly followed: number | undefined;
}

/** The jobs for a watched game. */
export interface ReplayJobs {
  frame(input: Watched & FrameRequest): Promise<Frame>;
  wholeGame(input: Watched): Promise<History>;
  censusCsv(input: Watched): Promise<Blob>;
  /** A species' deaths, up to `MOST_DEATHS` or to a fault that ends the game. */
  firstDeaths(input: Watched & { readonly species: number }): Promise<Death[]>;
}

/** The most deaths of a species that are listed. */
export const MOST_DEATHS = 10_000;

/** How long to play toward a far turn before showing how far it has come. */
const PLAYING_MS = 150;
const BLOB_CHARACTERS = 2 ** 20;

// Taken now, since a worker that runs a species' code loses them.
const { Blob, performance } = globalThis;

/** A census may be too long for one string. */
function censusFile(history: History): Blob {
  const parts: Blob[] = [];
  let text = "";
  for (const line of censusCsv(history)) {
    text += `${line}\n`;
    if (text.length < BLOB_CHARACTERS) continue;
    parts.push(new Blob([text]));
    text = "";
  }
  return new Blob([...parts, text]);
}

/** Makes the jobs for a watched game. */
export function replayJobs(host: Host): ReplayJobs {
  let last: { key: string; replay: Replay } | undefined;

  async function optionsOf({ game, recording }: Watched): Promise<GameOptions> {
    if (!recording) return { game, host };
    return await replayOf(recording).catch(() => {
      throw new InputError("This game's recording is damaged. Ask for a new copy of the report.");
    });
  }

  async function wholeGame(input: Watched): Promise<History> {
    return playGame(input.setup, await optionsOf(input));
  }

  return {
    wholeGame,
    censusCsv: async (input) => censusFile(await wholeGame(input)),

    async frame(input): Promise<Frame> {
      const { setup, game, played, followed } = input;
      const key = JSON.stringify([setup, game, followed]);
      const earlier = last?.key === key && last.replay.played <= played ? last.replay : undefined;
      // A game that a species' fault stops in mid-turn is not used again.
      last = undefined;
      const replay = earlier ?? new Replay(setup, { ...await optionsOf(input), followed });
      const deadline = performance.now() + PLAYING_MS;
      const frame = replay.frameAt(played, () => performance.now() > deadline);
      last = { key, replay };
      return frame;
    },

    async firstDeaths(input): Promise<Death[]> {
      const { engine, game } = prepareGame(input.setup, await optionsOf(input));
      const deaths: Death[] = [];
      try {
        playWithDeaths(engine, game, (death) => {
          if (death.victim.species === input.species && deaths.length < MOST_DEATHS) {
            deaths.push(death);
          }
        });
      } catch (error) {
        if (!(error instanceof ProgramError)) throw error;
      }
      return deaths;
    },
  };
}
