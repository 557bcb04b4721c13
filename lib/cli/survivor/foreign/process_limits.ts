// Holds an entry's process to its limits. It is charged its CPU time, and the time that it sleeps
// while it owes an answer, but not the time that it waits for a core on a busy machine.

import { CALL_SECONDS, CAUSES } from "../../../survivor/faults/limits.ts";
import { usageOf } from "../../processes/cpu_and_memory.ts";

const POLL_SECONDS = 0.1;
/** For the first answers, which wait for the runtime and its libraries to load. */
const START_SECONDS = 10;
const GAME_SECONDS_A_TURN = 0.02;
const MOST_MEGABYTES = 1024;
const FLUSH_HINT = "Does it end each answer with a newline, and flush it?";

/** Measures one process for one game. */
export class ProcessLimits implements Disposable {
  readonly #pid: number;
  readonly #gameSeconds: number;
  readonly #timer: ReturnType<typeof setInterval>;
  #cpuSeconds = 0;
  #charged = 0;
  #hasAnswered = false;
  /** What had been charged when it was asked, while it owes an answer. */
  #askedAt: number | undefined;

  /** `onExcess` is given a sentence on the limit that the process has passed. */
  constructor(pid: number, { turns, onExcess }: { turns: number; onExcess(cause: string): void }) {
    this.#pid = pid;
    this.#gameSeconds = START_SECONDS + Math.round(turns * GAME_SECONDS_A_TURN);
    // Time is counted in polls, so that a run that was suspended is not taken for a hang.
    this.#timer = setInterval(() => {
      const excess = this.#poll();
      if (excess) onExcess(excess);
    }, 1000 * POLL_SECONDS);
  }

  /** The process has been asked. */
  asked(): void {
    this.#askedAt = this.#charged;
  }

  /** The process has answered. */
  answered(): void {
    this.#askedAt = undefined;
    this.#hasAnswered = true;
  }

  /** The time that the process has used. */
  seconds(): number {
    return usageOf(this.#pid)?.cpuSeconds ?? this.#charged;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }

  #poll(): string | undefined {
    const usage = usageOf(this.#pid);
    const computed = usage ? usage.cpuSeconds - this.#cpuSeconds : 0;
    const slept = this.#askedAt !== undefined && !usage?.isRunning ? POLL_SECONDS : 0;
    this.#cpuSeconds += computed;
    this.#charged += Math.max(computed, slept);

    if (usage && usage.megabytes > MOST_MEGABYTES) return CAUSES.memory;
    const answerSeconds = this.#hasAnswered ? CALL_SECONDS : START_SECONDS;
    if (this.#charged - (this.#askedAt ?? Infinity) > answerSeconds) {
      const isComputing = computed > POLL_SECONDS / 10;
      return CAUSES.hang(answerSeconds, isComputing ? undefined : FLUSH_HINT);
    }
    if (this.#charged > this.#gameSeconds) return CAUSES.slow(this.#gameSeconds);
  }
}
