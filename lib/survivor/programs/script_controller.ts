import { within } from "../../input_error.ts";
import { scramble } from "../../random.ts";
import { excerpt, printable, sentence } from "../../text.ts";
import type { Controller, Seat } from "../engine/controller.ts";
import { DICE } from "../engine/dice.ts";
import { FRESH_GLOBALS, type Guest, guest, SCRIPT_NAME, type Tables } from "./runtime.ts";
import { functionBodyOf } from "./module.ts";
import { type Host, type Program, programFault } from "./program.ts";

const { branch } = DICE;
const LONGEST_CAUSE = 200;

/** A script whose value is a function from `Tables` to a `Guest`. The species starts on line 1. */
function scriptOf({ file, source }: Program): string {
  const body = within(printable(file), () => functionBodyOf(source));
  // The inner function lets the species declare names of its own that hide the fresh globals.
  const load = `function (${FRESH_GLOBALS}) { return function () { ${body} }(); }`;
  return `"use strict"; ((load, guest, scramble) => (tables) => guest(tables, load, scramble))` +
    `(${load}, ${guest}, ${scramble})\n//# sourceURL=${SCRIPT_NAME}`;
}

/** The animals of one programmed species, as the engine calls on them. */
export class Pack implements Controller {
  readonly #tables: Tables;
  readonly #file: string;
  readonly #index: number;
  readonly #firstAnimal: number;
  readonly #host: Host;
  readonly #evaluate: () => unknown;
  #guest!: Guest;
  /** The species' own, since from its random numbers it could work back to any that it shared. */
  #dice = 0;
  #game = 0;
  #turn = -1;

  constructor(program: Program, { seat, host }: { seat: Seat; host: Host }) {
    const { appearances, species, count, occupants, stride, places, steps } = seat;
    this.#tables = {
      ...{ count, marks: occupants, stride, places, steps, ownMark: species + 1 },
      // A name that has been a key is interned, so species compare it without reading its letters.
      names: [undefined, ...appearances.map(({ name }) => Object.keys({ [name]: 0 })[0])],
      sharesGlobals: host.sharesGlobals === true,
      lines: program.linesMoved ? 0 : program.source.split("\n").length,
    };
    this.#file = program.file;
    this.#index = seat.program;
    this.#firstAnimal = seat.firstAnimal;
    this.#host = host;
    this.#evaluate = host.compile(scriptOf(program), program.source);
  }

  begin(game: number, seed: number): undefined {
    this.#game = game;
    this.#dice = seed | 0;
    this.#turn = -1;
    this.#guest = (this.#evaluate() as (tables: Tables) => Guest)(this.#tables);
    this.#call(this.#guest.hatch, branch(this.#dice, -1), 0, 0);
  }

  move(turn: number): undefined {
    this.#turn = turn;
    this.#call(this.#guest.move, branch(this.#dice, turn), turn, 0);
  }

  attack(animal: number, opponentSpecies: number, opponent: number): number {
    // Two animals fight each other once at most.
    const dice = branch(branch(~this.#dice, this.#firstAnimal + animal), opponent);
    return this.#call(this.#guest.attack, dice, animal, opponentSpecies + 1);
  }

  #call(method: Guest["attack"], dice: number, first: number, second: number): number {
    const host = this.#host, game = this.#game, turn = this.#turn;
    host.enter?.(this.#index, game, turn);
    let result: number | string;
    try {
      result = method(dice, first, second);
    } catch {
      // What escapes the guest is the species' own object, and is not safe even to read.
      result = "It threw an error that cannot be shown";
    }
    host.leave?.();
    const text = this.#guest.printed();
    if (text !== "") host.print?.(text, { program: this.#index, game, turn });
    if (typeof result === "number") return result;
    throw programFault(sentence(excerpt(result, LONGEST_CAUSE)), { file: this.#file, game, turn });
  }
}
