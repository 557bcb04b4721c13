import { within } from "../../input_error.ts";
import { scramble } from "../../random.ts";
import { excerpt, printable, sentence } from "../../text.ts";
import { DICE } from "../engine/dice.ts";
import { FRESH_GLOBALS, type Guest, guest, SCRIPT_NAME, type Tables } from "./guest.ts";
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
export class Pack {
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

  constructor(
    program: Program,
    options: { index: number; firstAnimal: number; tables: Tables; host: Host },
  ) {
    this.#tables = options.tables;
    this.#file = program.file;
    this.#index = options.index;
    this.#firstAnimal = options.firstAnimal;
    this.#host = options.host;
    this.#evaluate = options.host.compile(scriptOf(program), program.source);
  }

  /** Loads the species afresh and makes its animals. */
  hatch(game: number, dice: number): void {
    this.#game = game;
    this.#dice = dice;
    this.#turn = -1;
    this.#guest = (this.#evaluate() as (tables: Tables) => Guest)(this.#tables);
    this.#call(this.#guest.hatch, branch(dice, -1), 0, 0);
  }

  /** Has each living animal choose its step. */
  chooseSteps(turn: number): void {
    this.#turn = turn;
    this.#call(this.#guest.move, branch(this.#dice, turn), turn, 0);
  }

  /** The step that an animal chose, as an index of `STEPS`. */
  stepOf(animal: number): number {
    return this.#tables.steps[animal - this.#firstAnimal];
  }

  /** The attack that an animal picks against an opponent, as an index of `ATTACKS`. */
  attack(animal: number, opponent: number, opponentSpecies: number): number {
    // Two animals fight each other once at most.
    const dice = branch(branch(~this.#dice, animal), opponent);
    return this.#call(this.#guest.attack, dice, animal - this.#firstAnimal, opponentSpecies + 1);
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
