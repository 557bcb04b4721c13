// A run's entries in other languages, on the side of the main process, which has the user's rights.

import { resolve } from "node:path";
import { InputError } from "../../../input_error.ts";
import { Compiler } from "../../processes/compiler.ts";
import type { Language } from "../../processes/languages.ts";
import { ProcessGroups } from "../../processes/process_groups.ts";
import { explainFailure } from "../../system/errors.ts";
import { EntryProcess, type Launch, type Start } from "./entry_process.ts";
import { birthQuestion } from "./protocol.ts";
import { Transcript } from "./transcript.ts";

/** An entry that has not ended this long after it started counts as loaded. */
const LOADING_MS = 3000;

/** Compiles entries and starts their processes. Declare it with `using`: nothing outlives it. */
export class ForeignEntries implements Disposable {
  readonly #compiler = new Compiler();
  readonly #processes = new ProcessGroups("GRIDGAMES_ENTRY");
  readonly #transcripts = new Map<Launch, Transcript>();

  /** Compiles an entry once, or refuses one that does not compile or load. It starts in `files[0]`. */
  async prepare(language: Language, files: readonly string[]): Promise<Launch> {
    const command = await this.#compiler.commandFor(language, files);
    const launch = { command, file: resolve(files[0]) };
    using process = this.#start(launch, { seed: 0, turns: 1 });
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

  /** Starts a fresh process for one game. An entry's first game is kept, to see if it repeats. */
  start(launch: Launch, start: Start): EntryProcess {
    if (this.#transcripts.has(launch)) return this.#start(launch, start);
    const transcript = new Transcript(start);
    this.#transcripts.set(launch, transcript);
    return this.#start(launch, { ...start, onAnswers: (...each) => transcript.add(...each) });
  }

  /** The entries that have played, and answer otherwise when their first game is put to them again. */
  async unrepeatable(): Promise<Launch[]> {
    const launches: Launch[] = [];
    for (const [launch, transcript] of this.#transcripts) {
      if (!await transcript.repeats((start) => this.#start(launch, start))) launches.push(launch);
    }
    return launches;
  }

  [Symbol.dispose](): void {
    this.#processes[Symbol.dispose]();
    this.#compiler[Symbol.dispose]();
  }

  #start(launch: Launch, start: Start): EntryProcess {
    return explainFailure(
      "It cannot be started",
      () => new EntryProcess(launch, start, this.#processes),
    );
  }
}
