import type { Call } from "../../../lib/survivor/programs/program.ts";
import { rosterOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { identify } from "../../../lib/survivor/scenario/animals.ts";

const CHARACTERS_KEPT = 2000;

/** Printed text, with `label` in front of each line. */
export function labelLines(text: string, label: string): string {
  return text.replace(/^(?=.)/gm, () => `${label}: `);
}

/** When a programmed species was called: "turn 7", or "start". */
export function turnLabel(turn: number): string {
  return turn < 0 ? "start" : `turn ${turn}`;
}

/** The latest of what a game's programmed species have printed. */
export class PrintLog {
  all = "";
  ofFollowed = "";
  readonly #names: readonly string[];
  readonly #followed: { program: number; number: number } | undefined;

  constructor(setup: Setup, followed: number | undefined) {
    const roster = rosterOf(setup);
    const firstProgrammed = setup.scenario.species.length;
    this.#names = roster.slice(firstProgrammed).map(({ name }) => name);
    if (followed === undefined) return;
    const { species, number } = identify(roster, followed);
    this.#followed = { program: species - firstProgrammed, number };
  }

  /** Hears what was printed, as `Host.print` does. */
  readonly add = (text: string, { program, turn }: Call, animal?: number): void => {
    const when = turnLabel(turn);
    const label = this.#names.length > 1 ? `${when}, ${this.#names[program]}` : when;
    this.all = (this.all + labelLines(text, label)).slice(-CHARACTERS_KEPT);
    if (program === this.#followed?.program && animal === this.#followed.number) {
      this.ofFollowed = (this.ofFollowed + labelLines(text, when)).slice(-CHARACTERS_KEPT);
    }
  };
}
