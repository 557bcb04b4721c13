// What the page and its workers say to each other.

import type { History } from "../../../lib/survivor/history.ts";
import type { Call } from "../../../lib/survivor/programs/program.ts";
import type { Setup } from "../../../lib/survivor/scenario/setup.ts";
import type { Batch, Tally } from "../../../lib/survivor/tournament/tally.ts";
import type { Frame } from "../replay/replay.ts";

/** One game of a setup. */
export interface GameId {
  readonly setup: Setup;
  readonly game: number;
}

/** What a worker can be asked. Each question has a `setup`. */
export interface Jobs {
  tally(batch: Batch): Tally;
  history(game: GameId): History;
  censusCsv(game: GameId): Blob;
  /** `printed` is the latest of what programmed species have printed. */
  frame(at: GameId & { readonly turn: number }): { frame: Frame; printed: string };
}

export type Job = keyof Jobs;

/** With `traced`, the worker reports each call into a programmed species, and each return. */
export interface Question<J extends Job = Job> {
  readonly job: J;
  readonly input: Parameters<Jobs[J]>[0];
  readonly traced: boolean;
}

export type Reply =
  | { readonly answer: unknown }
  | { readonly refusal: string }
  | { readonly inside: Call | undefined };
