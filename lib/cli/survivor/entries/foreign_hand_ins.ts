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
import type { EntryEvent, RelayClient } from "../foreign/messages.ts";
import type { TranscriptData } from "../foreign/transcript.ts";
import type { HandIn } from "./hand_in.ts";
import { SOURCE_LIMIT } from "./species_file.ts";

const EXECUTABLE_LIMIT = { name: "An executable", megabytes: 100 };

/** A run's hand-ins in other languages. Their programs and temporary files end with it. */
export class ForeignHandIns implements RelayClient, Disposable {
  readonly #entries = new ForeignEntries();
  readonly #records: EntryRecords;
  /** By `Program.foreignId`. */
  readonly #prepared: { name: string; launch: Launch; firstGame?: TranscriptData }[] = [];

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

  get launches(): Launch[] {
    return this.#prepared.map(({ launch }) => launch);
  }

  hear(event: EntryEvent): void {
    if ("printed" in event) {
      const { printed, call } = event;
      return this.#records.addPrinted(this.#prepared[call.program].name, printed, call);
    }
    const entry = this.#prepared[event.ended];
    this.#records.addTime(entry.name, { seconds: event.seconds, games: 1 });
    entry.firstGame ??= event.transcript;
  }

  /** The names of those that have played, and do not repeat for a seed. */
  async unrepeatable(): Promise<string[]> {
    const names = [];
    for (const { name, launch, firstGame } of this.#prepared) {
      if (firstGame && !await this.#entries.repeats(launch, firstGame)) names.push(name);
    }
    return names;
  }

  [Symbol.dispose](): void {
    this.#entries[Symbol.dispose]();
  }
}
