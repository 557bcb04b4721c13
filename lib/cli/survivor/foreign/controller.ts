// Plays entries in other languages, on the side of the thread that runs the engine.

import type { Controller, Fault, Seat } from "../../../survivor/engine/programmed/controller.ts";
import { limitPassed } from "../../../survivor/programs/program_error.ts";
import type { Call, Host, Program } from "../../../survivor/programs/program.ts";
import type { Answers, Questions, RelayReply, RelayRequest } from "./messages.ts";
import {
  ATTACK_LETTERS,
  attackQuestion,
  birthQuestion,
  letterOf,
  MOST_ANIMALS,
  moveQuestion,
  STEP_LETTERS,
  TOO_MANY_ANIMALS,
} from "./protocol.ts";

/** Sends a request to the relay, and blocks until it has replied. */
export type AskRelay = (request: RelayRequest) => RelayReply;

/** Gathers the questions of all entries, so that a turn takes one trip to the relay. */
class Exchange {
  #waiting: Questions[] = [];
  readonly #answers = new Map<number, Answers>();

  constructor(readonly askRelay: AskRelay) {}

  add(questions: Questions): void {
    this.#waiting.push(questions);
  }

  answersOf(program: number): Answers {
    if (this.#waiting.length > 0) {
      const ask = this.#waiting.splice(0);
      this.askRelay({ ask }).forEach((answers, i) => this.#answers.set(ask[i].program, answers));
    }
    return this.#answers.get(program)!;
  }

  end(program: number): void {
    this.#waiting = this.#waiting.filter((questions) => questions.program !== program);
    this.askRelay({ end: program });
  }
}

class ForeignController implements Controller {
  readonly #seat: Seat;
  readonly #entry: Program;
  readonly #id: number;
  readonly #exchange: Exchange;
  /** By value of `Seat.occupants`, the character code that shows it. */
  readonly #codes: number[];
  #game = 0;
  #turn = 0;
  #seed = 0;

  constructor(seat: Seat, entry: Program, exchange: Exchange) {
    this.#seat = seat;
    this.#entry = entry;
    this.#id = entry.foreignId!;
    this.#exchange = exchange;
    this.#codes = [" ", ...seat.appearances.map(letterOf)].map((letter) => letter.charCodeAt(0));
  }

  /** The births are asked with the first moves, so that all the entries' processes start at once. */
  begin(game: number, seed: number): Fault | undefined {
    this.#game = game;
    this.#seed = seed;
    // `compare --vary` may raise the count after the entry was accepted.
    if (this.#seat.count > MOST_ANIMALS) return { cause: TOO_MANY_ANIMALS };
  }

  prepare(turn: number): void {
    const { count, places, width, turns } = this.#seat;
    this.#turn = turn;
    let lines = "";
    if (turn === 0) {
      for (let animal = 0; animal < count; animal++) lines += birthQuestion(animal, width);
    }
    for (let animal = 0; animal < count; animal++) {
      if (places[animal] !== 0) lines += moveQuestion(animal, this.#viewFrom(places[animal]));
    }
    const start = turn === 0 ? { seed: this.#seed, turns } : undefined;
    this.#exchange.add({ ...this.#call(), program: this.#id, lines, start });
  }

  move(turn: number): Fault | undefined {
    const { count, places, steps } = this.#seat;
    const letters = this.#letters();
    if (typeof letters !== "string") return letters;
    let next = turn === 0 ? count : 0;
    for (let animal = 0; animal < count; animal++) {
      if (places[animal] !== 0) steps[animal] = STEP_LETTERS.indexOf(letters[next++]);
    }
  }

  attack(animal: number, opponentSpecies: number): number | Fault {
    const lines = attackQuestion(animal, letterOf(this.#seat.appearances[opponentSpecies]));
    this.#exchange.add({ ...this.#call(), program: this.#id, lines });
    const letters = this.#letters();
    return typeof letters === "string" ? ATTACK_LETTERS.indexOf(letters) : letters;
  }

  end(): void {
    this.#exchange.end(this.#id);
  }

  #call(): Call {
    return { program: this.#seat.program, game: this.#game, turn: this.#turn };
  }

  #letters(): string | Fault {
    const answers = this.#exchange.answersOf(this.#id);
    if ("excess" in answers) throw limitPassed(this.#entry, this.#call(), answers.excess);
    return "fault" in answers ? answers.fault : answers.letters;
  }

  #viewFrom(place: number): string {
    const { occupants, stride, species } = this.#seat;
    const codes = this.#codes;
    const above = place - stride;
    const below = place + stride;
    // deno-fmt-ignore
    return String.fromCharCode(
      codes[occupants[above - 1]], codes[occupants[above]], codes[occupants[above + 1]],
      codes[occupants[place - 1]], codes[species + 1],      codes[occupants[place + 1]],
      codes[occupants[below - 1]], codes[occupants[below]], codes[occupants[below + 1]],
    );
  }
}

/** Makes the controllers of a thread's entries in other languages. */
export function foreignControllers(askRelay: AskRelay): NonNullable<Host["controllerOf"]> {
  const exchange = new Exchange(askRelay);
  return (seat, entry) =>
    entry.foreignId === undefined ? undefined : new ForeignController(seat, entry, exchange);
}
