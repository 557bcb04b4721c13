// The runtime calls a species' code from inside the species' realm. It is run from its own source
// text, so it may use nothing from outside its body. It keeps the engine's arrays to itself, so that
// the species holds no object from outside, and it hands back only numbers and strings.

import type { Seat } from "../engine/programmed/controller.ts";
import type { Animal, Birth, View } from "./program.ts";

/** What a runtime is given. */
export interface RuntimeInput extends Seat {
  /** By value of `occupants`, what animals call that species. */
  readonly names: readonly (string | undefined)[];
  /** How many lines at the top of the script are as in the species' file. */
  readonly lines: number;
}

/** One species, game after game. A string in place of a number is what the species did wrong. */
export interface Runtime {
  /** Makes the animals, of a class that is as it was when its file loaded. */
  begin(seed: number): number | string;
  move(seed: number, turn: number): number | string;
  /** Returns an index of `ATTACKS`. */
  attack(seed: number, animal: number, opponentSpecies: number): number | string;
  /** Lets go of the animals, and of all else that the game has left. */
  end(): void;
  /** The animal whose printed text is next to be taken, or -1 for the file, if there is any. */
  nextPrinter(): number | undefined;
  takePrinted(): string;
  /** The line of this game's fault, or 0. */
  faultyLine(): number;
  /** After a fault in `begin`, whether the file gave no class of animals. */
  failedToLoad(): boolean;
}

/** What stack traces call a species' script. `createRuntime` spells it out again. */
export const SCRIPT_NAME = "species-file";

/** The globals that are a species' own, as the parameters of its code. */
export const OWN_GLOBALS = "globalThis, self, Math, console, performance";

/** A species' code, and the helpers that were copied into its realm. */
interface RealmParts {
  /** Gives its default export and, if it `onlyDeclares`, a function that lists what it declared. */
  load(...globals: unknown[]): unknown;
  readonly onlyDeclares: boolean;
  unchangedTest(roots: () => unknown[]): () => boolean;
  scramble(word: number): number;
}

/** Makes the runtime of a species. */
export function createRuntime(
  { names, species, count, width, height, occupants, stride, places, steps, lines }: RuntimeInput,
  { load, onlyDeclares, unchangedTest, scramble }: RealmParts,
): Runtime {
  /** What one animal, and all together, may print in a call. */
  const MOST_PRINTED = 10_000;
  const MOST_PRINTED_IN_ALL = 200_000;
  const { freeze } = Object;
  const animals: Animal[] = [];
  /** The animals that lived at the last move, in order. */
  const living = new Int32Array(count);
  let livingCount = 0;
  let randomState = 0;
  /** The animal that is being asked, or -1 while the file loads. */
  let asked = -1;
  const printed: { animal: number; text: string }[] = [];
  let printedLength = 0;
  /** The class of the first game, for as long as no game has changed what its file declared. */
  let kept: { Species: unknown; isUnchanged(): boolean } | undefined;
  let mayKeep = true;
  let faultyLine = 0;
  let failedToLoad = false;

  function show(value: unknown): string {
    try {
      const isData = typeof value === "object" && !(value instanceof Error);
      return `${isData || typeof value === "string" ? JSON.stringify(value) : String(value)}`;
    } catch {
      return "an object";
    }
  }

  function describeThrow(doing: string, error: unknown): string {
    const stack = error instanceof Error ? `${error.stack}` : "";
    const frames = Array.from(stack.matchAll(/\bspecies-file:(\d+)/g), ([, line]) => Number(line));
    faultyLine = frames.find((line) => line <= lines) ?? 0;
    return `${doing} threw ${show(error)}`;
  }

  // These serve every game, so that V8 keeps its compiled code. Frozen, they carry nothing over.
  const random = freeze((): number => {
    randomState = (randomState + 0x9e3779b9) | 0;
    return (scramble(randomState) >>> 0) / 2 ** 32;
  });
  const at = freeze((dx: number, dy: number): string | undefined => {
    if ((dx | 0) !== dx || (dy | 0) !== dy || dx < -1 || dx > 1 || dy < -1 || dy > 1) {
      throw new RangeError(`view.at() takes -1, 0 or 1 twice, not ${show(dx)} and ${show(dy)}`);
    }
    const occupant = occupants[(places[asked] + Math.imul(dy, stride) + dx) | 0];
    if (occupant === 0) return undefined;
    return names[dx === 0 && dy === 0 ? species + 1 : occupant];
  });
  const print = freeze((...values: unknown[]): void => {
    if (printedLength > MOST_PRINTED_IN_ALL) return;
    if (printed.at(-1)?.animal !== asked) printed.push({ animal: asked, text: "" });
    const own = printed.at(-1)!;
    if (own.text.length > MOST_PRINTED) return;
    const line = values.map((each) => typeof each === "string" ? each : show(each)).join(" ");
    own.text += `${line.slice(0, MOST_PRINTED)}\n`;
    printedLength += line.length + 1;
  });
  const assert = freeze((holds: unknown, ...values: unknown[]): void => {
    if (!holds) print(values.length > 0 ? "Assertion failed:" : "Assertion failed", ...values);
  });
  const console = new Proxy(freeze({}), { get: (_, name) => name === "assert" ? assert : print });
  const math = freeze(Object.create(Math, { random: { value: random } }));
  const performance = freeze({ now: freeze((): number => 0) });

  function loadClass(): unknown {
    if (kept) return kept.Species;
    const home = Object.create(globalThis, {
      Math: { value: math },
      console: { value: console },
      performance: { value: performance },
    });
    const result = load(home, home, math, console, performance);
    if (!onlyDeclares) return result;
    const [Species, declared] = result as [unknown, () => unknown[]];
    if (mayKeep) kept = { Species, isUnchanged: unchangedTest(() => [home, ...declared()]) };
    mayKeep = false;
    return Species;
  }

  return {
    begin(seed) {
      randomState = seed;
      asked = -1;
      livingCount = count;
      faultyLine = 0;
      failedToLoad = true;
      try {
        const Species = loadClass() as new (birth: Birth) => Animal;
        if (typeof Species !== "function") return "Its default export must be a class";
        for (let i = 0; i < count; i++) {
          asked = i;
          failedToLoad = false;
          const animal = animals[i] = new Species({ random, width, height });
          living[i] = i;
          failedToLoad = true;
          if (typeof animal.move !== "function") return "Its class has no move(view) method";
          if (typeof animal.attack !== "function") {
            return "Its class has no attack(opponent) method";
          }
        }
        return 0;
      } catch (error) {
        return describeThrow(failedToLoad ? "Loading the file" : "The constructor", error);
      }
    },

    move(seed, turn) {
      const view: View = { turn, at };
      randomState = seed;
      let survivors = 0;
      try {
        for (let i = 0, end = livingCount | 0; i < end; i++) {
          const animal = living[i];
          if (places[animal] === 0) continue;
          living[survivors++] = animal;
          asked = animal;
          const step: unknown = animals[animal].move(view);
          if (step === ".") steps[animal] = 0;
          else if (step === "N") steps[animal] = 1;
          else if (step === "E") steps[animal] = 2;
          else if (step === "S") steps[animal] = 3;
          else if (step === "W") steps[animal] = 4;
          else return `move() must return "N", "E", "S", "W" or ".", not ${show(step)}`;
        }
      } catch (error) {
        return describeThrow("move()", error);
      }
      livingCount = survivors;
      return 0;
    },

    attack(seed, animal, opponentSpecies) {
      randomState = seed;
      asked = animal;
      try {
        const attack: unknown = animals[animal].attack(names[opponentSpecies + 1]!);
        if (attack === "rock") return 0;
        if (attack === "paper") return 1;
        if (attack === "scissors") return 2;
        return `attack() must return "rock", "paper" or "scissors", not ${show(attack)}`;
      } catch (error) {
        return describeThrow("attack()", error);
      }
    },

    end() {
      animals.length = 0;
      if (!kept?.isUnchanged()) kept = undefined;
    },

    nextPrinter: () => printed.length > 0 ? printed[0].animal : undefined,

    takePrinted() {
      printedLength = 0;
      return printed.shift()!.text;
    },

    faultyLine: () => faultyLine,
    failedToLoad: () => failedToLoad,
  };
}
