// `guest` runs beside a species' code, in its realm, from its own source text: it may use nothing
// from outside its body. It keeps the engine's arrays to itself, so that the species holds no
// object from outside to climb out by, and it hands back only numbers and strings.

import type { Animal, Birth, View } from "./program.ts";

/** What the engine shares with a guest. */
export interface Tables {
  /** By mark, a species' name. A mark is one more than the species' index, and 0 is nobody. */
  readonly names: readonly (string | undefined)[];
  readonly ownMark: number;
  readonly count: number;
  /** By place of the field, the mark of who is there. */
  readonly marks: Uint8Array;
  readonly stride: number;
  /** By animal of this species, its place, or 0 once it is dead. */
  readonly places: Int32Array;
  /** By animal of this species, the step that it chose, as an index of `STEPS`. */
  readonly steps: Uint8Array;
  readonly sharesGlobals: boolean;
  /** How many lines at the top of the script are as in the species' file. */
  readonly lines: number;
}

/** A species in one game. A string in place of a number is what the species did wrong. */
export interface Guest {
  hatch(dice: number): number | string;
  move(dice: number, turn: number): number | string;
  /** Returns an index of `ATTACKS`. */
  attack(dice: number, animal: number, opponentMark: number): number | string;
  /** Returns what was printed since the last call. */
  printed(): string;
}

/** What stack traces call a species' script. `guest` spells it out again. */
export const SCRIPT_NAME = "species-file";

/** The globals that each game gives a species anew, as the parameters of its code. */
export const FRESH_GLOBALS = "globalThis, self, Math, console, performance";

/** Starts a species whose code is `load`. `scramble` is that of `random.ts`, in this realm. */
export function guest(
  tables: Tables,
  load: (...globals: unknown[]) => unknown,
  scramble: (word: number) => number,
): Guest {
  const { names, ownMark, count, marks, stride, places, steps } = tables;
  const PRINT_LIMIT = 10_000;
  const animals: Animal[] = [];
  /** The generator's state, the place of the animal that is being asked, and unsent output. */
  let state = 0, place = 0, printed = "";

  const random = (): number => (scramble(state = state + 0x9e3779b9 | 0) >>> 0) / 2 ** 32;

  function show(value: unknown): string {
    if (value instanceof Promise) return "a promise";
    try {
      const isData = typeof value === "object" && !(value instanceof Error);
      return `${isData || typeof value === "string" ? JSON.stringify(value) : String(value)}`;
    } catch {
      return "an object";
    }
  }

  function print(...values: unknown[]): void {
    if (printed.length > PRINT_LIMIT) return;
    printed += `${values.map((each) => typeof each === "string" ? each : show(each)).join(" ")}\n`;
  }

  function blame(doing: string, error: unknown): string {
    const stack = error instanceof Error ? `${error.stack}` : "";
    const frames = [...stack.matchAll(/\bspecies-file:(\d+)/g)];
    const line = frames.find(([, line]) => +line <= tables.lines)?.[1];
    return `${doing} threw ${show(error)}${line ? ` (line ${line})` : ""}`;
  }

  function at(dx: number, dy: number): string | undefined {
    if ((dx | 0) !== dx || (dy | 0) !== dy || dx + 1 >>> 0 > 2 || dy + 1 >>> 0 > 2) {
      throw new RangeError(`view.at() takes -1, 0 or 1 twice, not ${show(dx)} and ${show(dy)}`);
    }
    const seen = place + dy * stride + dx;
    if (marks[seen] === 0) return undefined;
    return seen === place ? names[ownMark] : names[marks[seen]];
  }

  function freshGlobals(): unknown[] {
    const own = (value: unknown): PropertyDescriptor => ({ value, writable: true });
    const isOwn = !tables.sharesGlobals && !Object.isFrozen(Math);
    const home = isOwn ? globalThis : Object.create(globalThis);
    const math = Object.create(Math, { random: own(random) });
    const console = new Proxy({}, { get: () => print });
    const performance = { now: (): number => 0 };
    Object.defineProperties(home, { Math: own(math), console: own(console) });
    return [home, home, math, console, performance];
  }

  return {
    hatch(dice) {
      state = dice;
      let doing = "Loading the file";
      try {
        const Species = load(...freshGlobals()) as new (birth: Birth) => Animal;
        if (typeof Species !== "function") return "Its default export must be a class";
        doing = "The constructor";
        for (let i = 0; i < count; i++) {
          const animal = animals[i] = new Species({ random });
          if (typeof animal.move !== "function") return "Its class has no move(view) method";
          if (typeof animal.attack !== "function") {
            return "Its class has no attack(opponent) method";
          }
        }
        return 0;
      } catch (error) {
        return blame(doing, error);
      }
    },

    move(dice, turn) {
      const view: View = { turn, at };
      state = dice;
      try {
        for (let i = 0; i < count; i++) {
          place = places[i];
          if (place === 0) continue;
          const step: unknown = animals[i].move(view);
          if (step === ".") steps[i] = 0;
          else if (step === "N") steps[i] = 1;
          else if (step === "E") steps[i] = 2;
          else if (step === "S") steps[i] = 3;
          else if (step === "W") steps[i] = 4;
          else return `move() must return "N", "E", "S", "W" or ".", not ${show(step)}`;
        }
        return 0;
      } catch (error) {
        return blame("move()", error);
      }
    },

    attack(dice, animal, opponentMark) {
      state = dice;
      place = places[animal];
      try {
        const attack: unknown = animals[animal].attack(names[opponentMark]!);
        if (attack === "rock") return 0;
        if (attack === "paper") return 1;
        if (attack === "scissors") return 2;
        return `attack() must return "rock", "paper" or "scissors", not ${show(attack)}`;
      } catch (error) {
        return blame("attack()", error);
      }
    },

    printed() {
      const text = printed;
      printed = "";
      return text;
    },
  };
}
