/** The time played, which can be stopped and started. */
export class Clock {
  #counted: number;
  #runningSince: number | undefined;

  constructor(elapsed: number) {
    this.#counted = elapsed;
  }

  /** Milliseconds played. */
  get elapsed(): number {
    const since = this.#runningSince;
    return Math.round(this.#counted + (since === undefined ? 0 : performance.now() - since));
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  start(): void {
    this.#runningSince ??= performance.now();
  }

  stop(): void {
    this.#counted = this.elapsed;
    this.#runningSince = undefined;
  }

  /** Goes forward to `elapsed`, if that is later. */
  catchUp(elapsed: number): void {
    this.#counted += Math.max(elapsed - this.elapsed, 0);
  }
}
