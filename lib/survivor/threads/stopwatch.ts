/** A platform's clocks, in seconds. */
export interface Clocks {
  now(): number;
  /** The CPU time used so far, where that can be known. */
  cpuSeconds?(): number;
}

/** The CPU clock costs as much as fifty calls into a species, so shorter spans go without it. */
const LONG_SPAN_SECONDS = 0.0002;

/** Times spans of work. Time spent waiting for a core, or suspended, is left out. */
export class Stopwatch {
  readonly #clocks: Clocks;
  #startedAt = 0;
  #lastCpuSeconds = 0;

  constructor(clocks: Clocks) {
    this.#clocks = clocks;
  }

  start(): void {
    this.#startedAt = this.#clocks.now();
  }

  /** The seconds since `start`. */
  stop(): number {
    const seconds = this.#clocks.now() - this.#startedAt;
    return seconds < LONG_SPAN_SECONDS ? seconds : Math.min(seconds, this.readCpuClock());
  }

  /** The CPU seconds since the last reading. The more often it is read, the closer `stop` is. */
  readCpuClock(): number {
    if (!this.#clocks.cpuSeconds) return Infinity;
    const before = this.#lastCpuSeconds;
    this.#lastCpuSeconds = this.#clocks.cpuSeconds();
    return this.#lastCpuSeconds - before;
  }
}
