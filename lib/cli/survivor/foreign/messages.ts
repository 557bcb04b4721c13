// A thread that plays games has no permission to run programs. It sends its questions for entries
// in other languages to a relay, which asks the entries' processes. These are the messages.

import type { Fault } from "../../../survivor/engine/programmed/controller.ts";
import type { Call } from "../../../survivor/programs/program.ts";
import type { Launch } from "./entry_process.ts";
import type { TranscriptData } from "./transcript.ts";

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

/** What a relay needs to know of the run. */
export interface RelayOrders {
  /** How to start each entry, by its `Program.foreignId`. */
  readonly launches: readonly Launch[];
  /** Whether it writes down each entry's first game. One relay of a run is enough. */
  readonly keepsTranscripts: boolean;
}

/** What an entry wrote to standard error, or that its game has ended, and the time that it used. */
export type EntryEvent =
  | { readonly printed: string; readonly call: Call }
  | { readonly ended: number; readonly seconds: number; readonly transcript?: TranscriptData };

/** The main process's side of a run's relays. */
export interface RelayClient extends Pick<RelayOrders, "launches"> {
  hear(event: EntryEvent): void;
}
