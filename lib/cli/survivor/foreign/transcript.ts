// Nothing can make another process use its seed. So one game's questions are kept, and put to the
// entry again, to tell whether its results would repeat.

import type { EntryProcess, Start } from "./entry_process.ts";

/** Enough for a whole game of the usual length. */
const MOST_CHARACTERS = 1_500_000;
/** An entry that seeds itself from the clock repeats until the second changes. */
const CLOCK_STEP_MS = 1000;

/** What an entry was asked in one game, and what it answered. */
export class Transcript {
  readonly #start: Start;
  readonly #exchanges: { questions: string; letters: string }[] = [];
  #characters = 0;
  #firstAnsweredAt = -Infinity;

  constructor({ seed, turns }: Start) {
    this.#start = { seed, turns };
  }

  add(questions: string, letters: string): void {
    if (this.#characters === 0) this.#firstAnsweredAt = performance.now();
    this.#characters += questions.length;
    if (this.#characters <= MOST_CHARACTERS) this.#exchanges.push({ questions, letters });
  }

  /** Whether a fresh process with the same seed gives the same answers. */
  async repeats(startProcess: (start: Start) => EntryProcess): Promise<boolean> {
    const wait = this.#firstAnsweredAt + CLOCK_STEP_MS - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    using process = startProcess(this.#start);
    for (const { questions, letters } of this.#exchanges) {
      const answers = await process.ask(questions);
      // Its speed is judged in the games, and tells nothing here.
      if ("excess" in answers) break;
      if ("fault" in answers || answers.letters !== letters) return false;
    }
    return true;
  }
}
