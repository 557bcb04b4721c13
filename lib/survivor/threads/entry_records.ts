import { PRINT_ALLOWANCE } from "../faults/limits.ts";
import type { Moment } from "./messages.ts";

/** Something that an entry printed. The text is the entry's own: show it as text. */
export interface Printed extends Moment {
  /** The entry's name. */
  readonly species: string;
  readonly text: string;
  /** Whether this uses up its allowance, so that no more of what it prints will come. */
  readonly isLast: boolean;
}

/** What each entry of a run has printed and the time that it has used, by name, over all threads. */
export class EntryRecords {
  #onPrint: ((printed: Printed) => void) | undefined;
  readonly #characters = new Map<string, number>();
  readonly #times = new Map<string, { seconds: number; games: number }>();

  constructor(onPrint?: (printed: Printed) => void) {
    this.#onPrint = onPrint;
  }

  /** Passes on nothing more that entries print. */
  silence(): void {
    this.#onPrint = undefined;
  }

  /** How many more characters an entry may print. */
  allowanceOf(species: string): number {
    return this.#onPrint ? PRINT_ALLOWANCE - (this.#characters.get(species) ?? 0) : 0;
  }

  addPrinted(species: string, text: string, { game, turn }: Moment): void {
    const allowance = this.allowanceOf(species);
    if (allowance <= 0) return;
    this.#characters.set(species, PRINT_ALLOWANCE - allowance + text.length);
    const isLast = text.length >= allowance;
    this.#onPrint!({ species, text: text.slice(0, allowance), game, turn, isLast });
  }

  addTime(species: string, { seconds, games }: { seconds: number; games: number }): void {
    const before = this.#times.get(species) ?? { seconds: 0, games: 0 };
    this.#times.set(species, { seconds: before.seconds + seconds, games: before.games + games });
  }

  /** The CPU seconds that an entry used in an average game, if it has played. */
  secondsAGame(species: string): number | undefined {
    const time = this.#times.get(species);
    return time?.games ? time.seconds / time.games : undefined;
  }
}
