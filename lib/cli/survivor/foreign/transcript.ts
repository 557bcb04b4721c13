// Nothing can make another process use its seed. So one game's questions are kept, and put to the
// entry again, to tell whether its results would repeat.

import type { EntryProcess, Start } from "./entry_process.ts";

/** Enough for a whole game of the usual length. */
const MOST_CHARACTERS = 1_500_000;
/** An entry that seeds itself from the clock repeats until the second changes. */
const CLOCK_STEP_MS = 1000;

/** What an entry was asked in one game, and what it answered. */
export interface TranscriptData {
  readonly start: Pick<Start, "seed" | "turns">;
  readonly exchanges: { readonly questions: string; readonly letters: string }[];
  /** By `Date.now()`. */
  firstAnsweredAt: number;
}

/** Writes down one game. */
export class Transcript {
  readonly data: TranscriptData;
  #characters = 0;

  constructor(start: TranscriptData["start"]) {
    this.data = { start, exchanges: [], firstAnsweredAt: 0 };
  }

  add(questions: string, letters: string): void {
    if (this.#characters === 0) this.data.firstAnsweredAt = Date.now();
    this.#characters += questions.length;
    if (this.#characters <= MOST_CHARACTERS) this.data.exchanges.push({ questions, letters });
  }
}

/** Whether a fresh process with the same seed gives the same answers. */
export async function repeats(
  { start, exchanges, firstAnsweredAt }: TranscriptData,
  startProcess: (start: Start) => EntryProcess,
): Promise<boolean> {
  const wait = Math.min(firstAnsweredAt + CLOCK_STEP_MS - Date.now(), CLOCK_STEP_MS);
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  using process = startProcess(start);
  for (const { questions, letters } of exchanges) {
    const answers = await process.ask(questions);
    // Its speed is judged in the games, and tells nothing here.
    if ("excess" in answers) break;
    if ("fault" in answers || answers.letters !== letters) return false;
  }
  return true;
}
