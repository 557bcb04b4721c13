// A run's entries in other languages, on the side of the main process, which has the user's rights.

import { resolve } from "node:path";
import { InputError } from "../../../input_error.ts";
import { Compiler } from "../../processes/compiler.ts";
import type { Language } from "../../processes/languages.ts";
import { ProcessGroups } from "../../processes/process_groups.ts";
import { ENTRY_VARIABLE, type Launch, startEntry } from "./entry_process.ts";
import { birthQuestion } from "./protocol.ts";
import { repeats, type TranscriptData } from "./transcript.ts";

/** An entry that has not ended this long after it started counts as loaded. */
const LOADING_MS = 3000;

/** Compiles entries and tries them out. Declare it with `using`: nothing outlives it. */
export class ForeignEntries implements Disposable {
  readonly #compiler = new Compiler();
  readonly #processes = new ProcessGroups(ENTRY_VARIABLE);

  /** Compiles an entry once, or refuses one that does not compile or load. It starts in `files[0]`. */
  async prepare(language: Language, files: readonly string[]): Promise<Launch> {
    const command = await this.#compiler.commandFor(language, files);
    const launch = { command, file: resolve(files[0]) };
    using process = startEntry(launch, { seed: 0, turns: 1 }, this.#processes);
    const loaded = Promise.withResolvers<undefined>();
    const timer = setTimeout(loaded.resolve, LOADING_MS);
    const answers = await Promise.race([process.ask(birthQuestion(0, 82)), loaded.promise]);
    clearTimeout(timer);
    if (answers && "fault" in answers && process.hasEnded) {
      const { cause, line } = answers.fault;
      throw InputError.worded(cause, line === undefined ? undefined : { line });
    }
    return launch;
  }

  /** Whether an entry answers the same when a game is put to it again. */
  repeats(launch: Launch, transcript: TranscriptData): Promise<boolean> {
    return repeats(transcript, (start) => startEntry(launch, start, this.#processes));
  }

  [Symbol.dispose](): void {
    this.#processes[Symbol.dispose]();
    this.#compiler[Symbol.dispose]();
  }
}
