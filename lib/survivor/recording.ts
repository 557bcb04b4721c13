// A recording holds what a game's programmed species answered, in the order that they were asked.
// The seed decides all the rest, so the game can be played again with none of their code.

import { InputError } from "../input_error.ts";
import { formatCount } from "../text.ts";
import type { Controller, ControllerFactory, Fault, Seat } from "./engine/programmed/controller.ts";
import { createEngine } from "./engine/engine.ts";
import { controllersOf, type GameOptions } from "./game.ts";
import { STEPS } from "./scenario/route.ts";
import { checkGames, type Setup } from "./scenario/setup.ts";

/** The answers of one game's programmed species. It is plain data that JSON can hold. */
export interface Recording {
  /** The game, counted from 1. */
  readonly game: number;
  /** By program, its answers, gzipped and in base 64, and the fault that came after them. */
  readonly programs: readonly { readonly answers: string; readonly fault?: Fault }[];
}

// An attack is a byte. A turn's steps are the digits of bytes, in base 5, three to a byte. A start
// is a byte too, so that a fault always comes exactly where the answers run out.
const DIGIT_VALUES = [1, STEPS.length, STEPS.length ** 2];
const MOST_BYTES = 100_000_000;

/** One species' answers so far. */
class Answers {
  #bytes = new Uint8Array(1024);
  #length = 0;
  fault: Fault | undefined;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.#length);
  }

  add(byte: number): void {
    if (this.#length === MOST_BYTES) {
      const moves = formatCount(MOST_BYTES * DIGIT_VALUES.length);
      throw new InputError(`A replay holds ${moves} moves a species at most. Play fewer turns.`);
    }
    if (this.#length === this.#bytes.length) {
      this.#bytes = new Uint8Array(this.#bytes.buffer.transferToFixedLength(2 * this.#length));
    }
    this.#bytes[this.#length++] = byte;
  }

  addSteps({ count, places, steps }: Seat): void {
    let byte = 0;
    let digits = 0;
    for (let animal = 0; animal < count; animal++) {
      if (places[animal] === 0) continue;
      byte += steps[animal] * DIGIT_VALUES[digits++];
      if (digits < DIGIT_VALUES.length) continue;
      this.add(byte);
      byte = digits = 0;
    }
    if (digits > 0) this.add(byte);
  }
}

function recorder(controller: Controller, seat: Seat, answers: Answers): Controller {
  return {
    begin(game, seed) {
      answers.fault = controller.begin(game, seed);
      if (!answers.fault) answers.add(0);
      return answers.fault;
    },
    prepare: (turn) => controller.prepare?.(turn),
    move(turn) {
      answers.fault = controller.move(turn);
      if (!answers.fault) answers.addSteps(seat);
      return answers.fault;
    },
    attack(animal, opponentSpecies, opponent) {
      const answer = controller.attack(animal, opponentSpecies, opponent);
      if (typeof answer === "number") answers.add(answer);
      else answers.fault = answer;
      return answer;
    },
    end: () => controller.end?.(),
  };
}

function replayer({ count, places, steps }: Seat, bytes: Uint8Array, fault: Fault): Controller {
  let next = 0;
  return {
    begin() {
      next = 1;
      return bytes.length === 0 ? fault : undefined;
    },
    move() {
      if (next >= bytes.length) return fault;
      let byte = 0;
      let digits = 0;
      for (let animal = 0; animal < count; animal++) {
        if (places[animal] === 0) continue;
        if (digits++ % DIGIT_VALUES.length === 0) byte = bytes[next++];
        steps[animal] = byte % STEPS.length;
        byte = Math.floor(byte / STEPS.length);
      }
    },
    attack: () => next < bytes.length ? bytes[next++] : fault,
  };
}

function through(stream: GenericTransformStream, bytes: BlobPart): Promise<Uint8Array> {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream)).bytes();
}

/** Plays a game, and records it. */
export async function recordGame(setup: Setup, options: GameOptions = {}): Promise<Recording> {
  const game = checkGames(options.game ?? 1, "The game");
  const controllerOf = controllersOf(setup, options);
  const all: Answers[] = [];
  createEngine(setup, {
    controllerOf: controllerOf &&
      ((seat) => recorder(controllerOf(seat), seat, all[seat.program] = new Answers())),
  }).play(game);
  const programs = all.map(async ({ bytes, fault }) => ({
    answers: (await through(new CompressionStream("gzip"), bytes)).toBase64(),
    ...fault && { fault: { cause: fault.cause } },
  }));
  return { game, programs: await Promise.all(programs) };
}

/**
 * The options that play a recorded game again, as often as wished. The setup must be the one that
 * was recorded, but its programs need no source.
 */
export async function replayOf({ game, programs }: Recording): Promise<GameOptions> {
  const all = await Promise.all(
    programs.map(({ answers }) =>
      through(
        new DecompressionStream("gzip"),
        Uint8Array.from(atob(answers), (byte) => byte.charCodeAt(0)),
      )
    ),
  );
  const controllerOf: ControllerFactory = (seat) => {
    const { fault = { cause: "Its recording stops here." } } = programs[seat.program];
    return replayer(seat, all[seat.program], fault);
  };
  return { game, controllerOf };
}
