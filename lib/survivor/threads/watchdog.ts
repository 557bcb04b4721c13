// Watches a playing thread from outside, for what it cannot notice itself: a call that never
// returns, or one that fills the memory.

import { CAUSES } from "../faults/limits.ts";

/** What can be measured of a thread from outside, on a platform that allows it. */
export interface ThreadUsage {
  /** The CPU time that it has used. */
  cpuSeconds?(): number;
  /** The memory of all the run's threads. */
  bytes?(): number;
}

/** What a watchdog allows. */
export interface Thresholds {
  /** CPU seconds with no report. */
  readonly seconds: number;
  readonly bytes: number;
}

const CHECK_MS = 50;
/** A longer gap between two checks means that the whole program was suspended. */
const LONGEST_GAP_MS = 500;

/** Calls `onAlarm` with the cause, at each check for as long as a threshold is passed. */
export class Watchdog {
  readonly #usage: ThreadUsage;
  readonly #timer: ReturnType<typeof setInterval>;
  #checkedAt = performance.now();
  #silentMs = 0;
  #cpuSecondsAtReport = 0;

  constructor(usage: ThreadUsage, thresholds: Thresholds, onAlarm: (cause: string) => void) {
    this.#usage = usage;
    this.reset();
    this.#timer = setInterval(() => {
      if ((usage.bytes?.() ?? 0) > thresholds.bytes) onAlarm(CAUSES.memory);
      else if (this.#silentSeconds() > thresholds.seconds) onAlarm(CAUSES.hang());
    }, CHECK_MS);
  }

  /** The thread has reported. */
  reset(): void {
    this.#silentMs = 0;
    this.#cpuSecondsAtReport = this.#usage.cpuSeconds?.() ?? 0;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #silentSeconds(): number {
    const now = performance.now();
    this.#silentMs += Math.min(now - this.#checkedAt, LONGEST_GAP_MS);
    this.#checkedAt = now;
    const cpuSeconds = (this.#usage.cpuSeconds?.() ?? Infinity) - this.#cpuSecondsAtReport;
    return Math.min(this.#silentMs / 1000, cpuSeconds);
  }
}
