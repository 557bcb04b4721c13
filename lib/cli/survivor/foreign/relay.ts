import type { Call } from "../../../survivor/programs/program.ts";
import type { ForeignEntries } from "./entries.ts";
import type { EntryProcess, Launch } from "./entry_process.ts";
import type { Answers, Questions, RelayReply, RelayRequest } from "./messages.ts";

/** Who a relay's entries are, and who hears from them. */
export interface RelayOptions {
  /** How to start an entry, by its `Program.foreignId`. */
  launchOf(program: number): Launch;
  /** Told what an entry writes to standard error. */
  onPrint?(text: string, call: Call): void;
  /** Told the time that an entry used, as each of its games ends. */
  onGameEnd?(program: number, seconds: number): void;
}

/** Passes one playing thread's questions to the entries' processes, and their answers back. */
export class Relay implements Disposable {
  readonly #entries: ForeignEntries;
  readonly #options: RelayOptions;
  /** By program, its process in the present game, and its latest question. */
  readonly #playing = new Map<number, { process: EntryProcess; call: Call }>();

  constructor(entries: ForeignEntries, options: RelayOptions) {
    this.#entries = entries;
    this.#options = options;
  }

  async answer(request: RelayRequest): Promise<RelayReply> {
    if ("ask" in request) return await Promise.all(request.ask.map((each) => this.#ask(each)));
    const process = this.#playing.get(request.end)?.process;
    if (process) this.#options.onGameEnd?.(request.end, process.seconds());
    this.#end(request.end);
    return [];
  }

  [Symbol.dispose](): void {
    for (const program of this.#playing.keys()) this.#end(program);
  }

  #ask({ lines, start, ...call }: Questions): Promise<Answers> {
    if (start) {
      const { launchOf, onPrint } = this.#options;
      const process = this.#entries.start(launchOf(call.program), {
        ...start,
        onPrint: (text) => onPrint?.(text, started.call),
      });
      const started = { process, call };
      this.#playing.set(call.program, started);
    }
    const playing = this.#playing.get(call.program)!;
    playing.call = call;
    return playing.process.ask(lines);
  }

  #end(program: number): void {
    this.#playing.get(program)?.process[Symbol.dispose]();
    this.#playing.delete(program);
  }
}
