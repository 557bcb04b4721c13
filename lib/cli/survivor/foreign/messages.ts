// A thread that plays games has no permission to run programs. It sends its questions for entries
// in other languages to the main process, which relays them. These are their messages.

import type { Fault } from "../../../survivor/engine/programmed/controller.ts";

/** Questions for one entry, as lines of the contest's protocol. */
export interface Questions {
  /** The entry, by its `Program.foreignId`. */
  readonly program: number;
  readonly game: number;
  readonly turn: number;
  readonly lines: string;
  /** With a game's first questions: a fresh process is to answer, with this seed. */
  readonly start?: { readonly seed: number; readonly turns: number };
}

/** Questions for several entries, which think at once, or word that one's game is over. */
export type RelayRequest = { readonly ask: readonly Questions[] } | { readonly end: number };

/** The letter of each answer, or what the entry did in place of answering. */
export type Answers =
  | { readonly letters: string }
  | { readonly fault: Fault }
  /** It passed a limit of time or of memory, which this sentence names. */
  | { readonly excess: string };

/** The answers of each entry that was asked, in order. */
export type RelayReply = readonly Answers[];
