// Plays a species that is written in JavaScript, from outside the realm where its code runs.

import { within } from "../../input_error.ts";
import { scramble } from "../../random.ts";
import { excerpt, printable, sentence } from "../../text.ts";
import type { Controller, Seat } from "../engine/programmed/controller.ts";
import { DRAWS } from "../engine/draws.ts";
import { declaredNames, unchangedTest } from "./declarations.ts";
import { parseModule } from "./module.ts";
import type { Host, Program } from "./program.ts";
import type { ProgramFault } from "./program_error.ts";
import {
  createRuntime,
  OWN_GLOBALS,
  type Runtime,
  type RuntimeInput,
  SCRIPT_NAME,
} from "./runtime.ts";

const { drawWord } = DRAWS;
const LONGEST_CAUSE = 200;
const LONGEST_PRINTED = 2000;
const UNREADABLE_ERROR = "It threw an error that cannot be shown";

/** A script whose value makes a `Runtime` from its input. The species starts on line 1. */
function scriptOf({ file, source }: Program): string {
  const { body, exported } = within(printable(file), () => parseModule(source));
  const names = declaredNames(body);
  // The inner function lets the species declare names that hide the globals given to it.
  const result = names ? `[${exported}, () => [${names}]]` : exported;
  const load =
    `function (${OWN_GLOBALS}) { return function () { ${body}\n;return ${result}; }(); }`;
  const parts = `{ load: ${load}, onlyDeclares: ${names !== undefined},
    unchangedTest: ${unchangedTest}, scramble: ${scramble} }`;
  return `"use strict"; ((parts, create) => (input) => create(input, parts))` +
    `(${parts}, ${createRuntime})\n//# sourceURL=${SCRIPT_NAME}`;
}

/** The animals of one JavaScript species, as the engine calls on them. */
export class ScriptController implements Controller {
  readonly #seat: Seat;
  readonly #host: Host;
  readonly #runtime: Runtime;
  /** Each species has its own seed, so that none can work out another's random numbers. */
  #seed = 0;
  #game = 0;
  #turn = -1;

  constructor(program: Program, { seat, host }: { seat: Seat; host: Host }) {
    const start = host.evaluate(scriptOf(program)) as (input: RuntimeInput) => Runtime;
    this.#seat = seat;
    this.#host = host;
    this.#runtime = start({
      ...seat,
      // A name that has been a key is interned, so species compare it without reading its letters.
      names: [undefined, ...seat.appearances.map(({ name }) => Object.keys({ [name]: 0 })[0])],
      lines: program.linesMoved ? 0 : program.source.split("\n").length,
    });
  }

  begin(game: number, seed: number): ProgramFault | undefined {
    this.#game = game;
    this.#seed = seed | 0;
    this.#turn = -1;
    const answer = this.#call(this.#runtime.begin, drawWord(this.#seed, -1), 0, 0);
    if (typeof answer === "object") {
      return { ...answer, failedToLoad: this.#runtime.failedToLoad() };
    }
  }

  move(turn: number): ProgramFault | undefined {
    this.#turn = turn;
    const answer = this.#call(this.#runtime.move, drawWord(this.#seed, turn), turn, 0);
    if (typeof answer === "object") return answer;
  }

  attack(animal: number, opponentSpecies: number, opponent: number): number | ProgramFault {
    // Two animals fight each other once at most.
    const seed = drawWord(drawWord(~this.#seed, this.#seat.firstAnimal + animal), opponent);
    return this.#call(this.#runtime.attack, seed, animal, opponentSpecies);
  }

  end(): void {
    this.#runtime.end();
  }

  #call(
    method: Runtime["attack"],
    seed: number,
    first: number,
    second: number,
  ): number | ProgramFault {
    let answer: number | string;
    try {
      answer = method(seed, first, second);
    } catch {
      // What escapes the runtime is the species' own object, and is not safe even to read.
      answer = UNREADABLE_ERROR;
    }
    const printed = this.#runtime.nextPrinter() === undefined ? "" : this.#passOnPrinted();
    if (typeof answer === "number") return answer;
    const line = this.#runtime.faultyLine() || undefined;
    const place = line ? ` (line ${line})` : "";
    return { cause: sentence(excerpt(answer, LONGEST_CAUSE) + place), line, printed };
  }

  /** Tells the host what each animal printed. Returns the end of it all. */
  #passOnPrinted(): string {
    const call = { program: this.#seat.program, game: this.#game, turn: this.#turn };
    let all = "";
    for (let animal; (animal = this.#runtime.nextPrinter()) !== undefined;) {
      const text = this.#runtime.takePrinted();
      this.#host.print?.(text, call, animal < 0 ? undefined : animal);
      all += text;
    }
    return all.slice(-LONGEST_PRINTED);
  }
}
