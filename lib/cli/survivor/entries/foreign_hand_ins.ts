// Gets hand-ins in other languages ready to play, and connects them to the run's records.

import { within } from "../../../input_error.ts";
import { codeDigest } from "../../../survivor/digest.ts";
import type { Program } from "../../../survivor/programs/program.ts";
import type { EntryRecords } from "../../../survivor/threads/entry_records.ts";
import { printable } from "../../../text.ts";
import { EXECUTABLE } from "../../processes/languages.ts";
import { readText } from "../../system/files.ts";
import { ForeignEntries } from "../foreign/entries.ts";
import type { Launch } from "../foreign/entry_process.ts";
import { Relay } from "../foreign/relay.ts";
import type { HandIn } from "./hand_in.ts";
import { SOURCE_LIMIT } from "./species_file.ts";

const EXECUTABLE_LIMIT = { name: "An executable", megabytes: 100 };

/** A run's hand-ins in other languages. Their programs and temporary files end with it. */
export class ForeignHandIns implements Disposable {
  readonly #entries = new ForeignEntries();
  readonly #records: EntryRecords;
  /** By `Program.foreignId`. */
  readonly #prepared: { name: string; launch: Launch }[] = [];

  constructor(records: EntryRecords) {
    this.#records = records;
  }

  /** Compiles a hand-in. Its program has a digest for a source, by which parts know it. */
  async prepare({ name, file, files, language }: HandIn): Promise<Program> {
    const limit = language === EXECUTABLE ? EXECUTABLE_LIMIT : SOURCE_LIMIT;
    const source = files.map((each) => codeDigest(readText(each, limit))).join();
    const launch = await this.#entries.prepare(language!, files).catch((error) =>
      within(printable(file), () => {
        throw error;
      })
    );
    return { file, name, source, foreignId: this.#prepared.push({ name, launch }) - 1 };
  }

  /** Starts the relay for one player's process. */
  startRelay(): Relay {
    const nameOf = (id: number): string => this.#prepared[id].name;
    return new Relay(this.#entries, {
      launchOf: (id) => this.#prepared[id].launch,
      onPrint: (text, call) => this.#records.addPrinted(nameOf(call.program), text, call),
      onGameEnd: (id, seconds) => this.#records.addTime(nameOf(id), { seconds, games: 1 }),
    });
  }

  /** The names of those that have played, and do not repeat for a seed. */
  async unrepeatable(): Promise<string[]> {
    const launches = await this.#entries.unrepeatable();
    return this.#prepared.filter(({ launch }) => launches.includes(launch)).map(({ name }) => name);
  }

  [Symbol.dispose](): void {
    this.#entries[Symbol.dispose]();
  }
}
