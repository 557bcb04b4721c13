// One run of a solution, seen from inside its worker: what it has printed, and how it ended.

import type { Run } from "../../../../lib/blunder/judge/trial.ts";

/** A solution, its input, and the time and the length of output that it is allowed. */
export interface RunRequest {
  readonly code: string;
  readonly input: string;
  readonly seconds: number;
  readonly characters: number;
}

/** What the worker of each language does. */
export interface RunnerJobs {
  /** Gets ready to run. */
  start(input: undefined): void | Promise<void>;
  /** `isSpoilt` says that the run has left the worker unfit for another. */
  run(request: RunRequest): Promise<{ run: Run; isSpoilt: boolean }>;
}

const ERROR_TAIL = 4096;

/** Collects a run's streams within its limits. The first end counts, and nothing after it. */
export class RunningProgram {
  readonly #request: RunRequest;
  readonly #startedAt = Date.now();
  #output = "";
  #errors = "";
  #errorLength = 0;
  #end: Run["end"] | undefined;
  #exitCode = 0;

  constructor(request: RunRequest) {
    this.#request = request;
  }

  /** Whether it has ended. Asking is what ends it once its time is up. */
  hasEnded(): boolean {
    if (this.#seconds() > this.#request.seconds) this.#end ??= "timeout";
    return this.#end !== undefined;
  }

  write(text: string): void {
    if (this.#end) return;
    this.#output += text;
    if (this.#output.length > this.#request.characters) this.#end = "flood";
  }

  writeError(text: string): void {
    if (this.#end) return;
    this.#errors += text;
    this.#errorLength += text.length;
    if (this.#errors.length > 2 * ERROR_TAIL) this.#errors = this.#errors.slice(-ERROR_TAIL);
  }

  exit(code: number): void {
    if (this.hasEnded()) return;
    this.#end = code === 0 ? "exit" : "crash";
    this.#exitCode = code;
  }

  /** The run, which has exited well unless it has ended otherwise. */
  finish(): Run {
    this.exit(0);
    return {
      end: this.#end!,
      output: this.#output.slice(0, this.#request.characters),
      errors: this.#errors.slice(-ERROR_TAIL),
      errorLength: this.#errorLength,
      status: `exited with code ${this.#exitCode}`,
      seconds: Math.min(this.#seconds(), this.#request.seconds),
    };
  }

  #seconds(): number {
    return (Date.now() - this.#startedAt) / 1000;
  }
}
