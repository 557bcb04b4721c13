import type { Call } from "../../../survivor/programs/program.ts";
import { ProcessGroups } from "../../processes/process_groups.ts";
import { ENTRY_VARIABLE, type EntryProcess, startEntry } from "./entry_process.ts";
import type {
  Answers,
  EntryEvent,
  Questions,
  RelayOrders,
  RelayReply,
  RelayRequest,
} from "./messages.ts";
import { Transcript } from "./transcript.ts";

/** An entry in the present game. */
interface Playing {
  readonly process: EntryProcess;
  readonly transcript: Transcript | undefined;
  /** Its latest question. */
  call: Call;
}

/** Passes one player's questions to the entries' processes, and their answers back. */
export class Relay implements Disposable {
  orders: RelayOrders = { launches: [], keepsTranscripts: false };
  readonly #processes = new ProcessGroups(ENTRY_VARIABLE);
  readonly #report: (event: EntryEvent) => void;
  /** Both by `Program.foreignId`. */
  readonly #playing = new Map<number, Playing>();
  readonly #havePlayed = new Set<number>();

  constructor(report: (event: EntryEvent) => void) {
    this.#report = report;
  }

  async answer(request: RelayRequest): Promise<RelayReply> {
    if ("ask" in request) return await Promise.all(request.ask.map((each) => this.#ask(each)));
    this.#end(request.end);
    return [];
  }

  [Symbol.dispose](): void {
    this.#processes[Symbol.dispose]();
  }

  async #ask({ lines, start, ...call }: Questions): Promise<Answers> {
    const { program } = call;
    if (start) {
      const onPrint = (printed: string): void => this.#report({ printed, call: started.call });
      const isKept = this.orders.keepsTranscripts && !this.#havePlayed.has(program);
      const started: Playing = {
        process: startEntry(this.orders.launches[program], { ...start, onPrint }, this.#processes),
        transcript: isKept ? new Transcript(start) : undefined,
        call,
      };
      this.#playing.set(program, started);
      this.#havePlayed.add(program);
    }
    const playing = this.#playing.get(program)!;
    playing.call = call;
    const answers = await playing.process.ask(lines);
    if ("letters" in answers) playing.transcript?.add(lines, answers.letters);
    return answers;
  }

  #end(program: number): void {
    if (!this.#playing.has(program)) return;
    const { process, transcript } = this.#playing.get(program)!;
    this.#report({ ended: program, seconds: process.seconds(), transcript: transcript?.data });
    process[Symbol.dispose]();
    this.#playing.delete(program);
  }
}
