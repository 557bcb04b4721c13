import { dirname } from "node:path";
import { PipeReader } from "../../processes/pipe_reader.ts";
import type { ProcessGroup, ProcessGroups } from "../../processes/process_groups.ts";
import { explainFailure } from "../../system/errors.ts";
import { describeCrash } from "./crash.ts";
import type { Answers } from "./messages.ts";
import { ProcessLimits } from "./process_limits.ts";
import { describeWrongAnswer, isAnswer } from "./protocol.ts";

/** How to start an entry. */
export interface Launch {
  readonly command: readonly string[];
  /** The full path of its main file. It runs in that file's folder. */
  readonly file: string;
}

/** The game that a process is started for, and who listens to it. */
export interface Start {
  readonly seed: number;
  readonly turns: number;
  /** Told what it writes to standard error. */
  readonly onPrint?: (text: string) => void;
}

/** The name under which an entry's environment holds its mark. */
export const ENTRY_VARIABLE = "GRIDGAMES_ENTRY";

const ERROR_TAIL = 8192;
/** Output with no newline in this many characters is no answer. */
const LONGEST_LINE = 1000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The process that plays one entry for one game. Disposing of it ends it, and all it started. */
export class EntryProcess implements Disposable {
  /** Whether it has closed its output with a question unanswered. */
  hasEnded = false;
  readonly #file: string;
  readonly #group: ProcessGroup;
  readonly #limits: ProcessLimits;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #output: PipeReader;
  /** The end of its standard error, once that has closed. */
  readonly #errors: Promise<string>;
  #unread = "";
  #excess: string | undefined;

  constructor({ command, file }: Launch, start: Start, processes: ProcessGroups) {
    const { seed, turns, onPrint } = start;
    // Python would otherwise order its sets differently in each run.
    const env = { GRIDGAMES_SEED: String(seed), PYTHONHASHSEED: "0" };
    const group = this.#group = processes.start(command, { cwd: dirname(file), env });
    this.#file = file;
    this.#input = group.leader.stdin.getWriter();
    this.#output = new PipeReader(group.leader.stdout);
    this.#errors = readErrors(group.leader.stderr, onPrint);
    this.#limits = new ProcessLimits(group.leader.pid, {
      turns,
      onExcess: (cause) => {
        this.#excess ??= cause;
        group.killAll();
      },
    });
  }

  /** Sends questions together, and reads an answer to each. */
  async ask(questions: string): Promise<Answers> {
    this.#limits.asked();
    // A process that has ended is noticed by its output.
    this.#input.write(encoder.encode(questions)).catch(() => {});
    let letters = "";
    for (let start = 0; start < questions.length;) {
      const answer = this.#takeLine();
      if (answer === undefined) {
        if (!await this.#read()) return await this.#ending();
      } else if (answer !== "") {
        const end = questions.indexOf("\n", start);
        if (!isAnswer(answer, questions, start)) {
          return { fault: { cause: describeWrongAnswer(answer, questions.slice(start, end)) } };
        }
        letters += answer[0];
        start = end + 1;
      }
    }
    this.#limits.answered();
    return { letters };
  }

  /** The time that it has used. */
  seconds(): number {
    return this.#limits.seconds();
  }

  [Symbol.dispose](): void {
    this.#limits[Symbol.dispose]();
    this.#group.kill();
    this.#input.abort().catch(() => {});
    this.#output.cancel();
  }

  /** The next line that has arrived, without spaces at its ends. */
  #takeLine(): string | undefined {
    const unread = this.#unread;
    const end = unread.indexOf("\n");
    if (end < 0) return unread.length > LONGEST_LINE ? unread : undefined;
    this.#unread = unread.slice(end + 1);
    return unread.slice(0, end).trim();
  }

  /** Waits for more output. Returns false if there will be none. */
  async #read(): Promise<boolean> {
    const bytes = await this.#output.read();
    // Valid answers are ASCII, so no character of theirs is split between two reads.
    this.#unread += decoder.decode(bytes);
    return bytes !== undefined;
  }

  async #ending(): Promise<Answers> {
    this.hasEnded = true;
    const status = await this.#group.leader.status;
    if (this.#excess !== undefined) return { excess: this.#excess };
    this.#group.kill();
    return { fault: describeCrash(status, { errors: await this.#errors, file: this.#file }) };
  }
}

/** Starts an entry's process, or says why the system will not. */
export function startEntry(launch: Launch, start: Start, processes: ProcessGroups): EntryProcess {
  return explainFailure("It cannot be started", () => new EntryProcess(launch, start, processes));
}

async function readErrors(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  onPrint: Start["onPrint"],
): Promise<string> {
  let tail = "";
  for await (const text of stream.pipeThrough(new TextDecoderStream())) {
    onPrint?.(text);
    tail = (tail + text).slice(-ERROR_TAIL);
  }
  return tail;
}
