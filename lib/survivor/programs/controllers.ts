// Gives each programmed species its controller, and tells the host of every call into one.

import type {
  Controller,
  ControllerFactory,
  Fault,
  Seat,
} from "../engine/programmed/controller.ts";
import type { Setup } from "../scenario/setup.ts";
import type { Callee, Host, Program } from "./program.ts";
import { ProgramError } from "./program_error.ts";
import { ScriptController } from "./script_controller.ts";

class WatchedController implements Controller, Callee {
  readonly program: number;
  readonly entry: Program;
  game = 0;
  turn = -1;
  readonly #controller: Controller;
  readonly #host: Host;
  /** The only programmed species of a run is being tested, so its fault ends the run. */
  readonly #isAlone: boolean;

  constructor(seat: Seat, { programs, host }: { programs: readonly Program[]; host: Host }) {
    this.program = seat.program;
    this.entry = programs[seat.program];
    this.#controller = host.controllerOf?.(seat, this.entry) ??
      new ScriptController(this.entry, { seat, host });
    this.#host = host;
    this.#isAlone = programs.length === 1 && !host.hasSeveralEntries;
  }

  begin(game: number, seed: number): Fault | undefined {
    this.game = game;
    this.turn = -1;
    this.#host.enter?.(this);
    return this.#leaveWith(this.#controller.begin(game, seed));
  }

  prepare(turn: number): void {
    this.#controller.prepare?.(turn);
  }

  move(turn: number): Fault | undefined {
    this.turn = turn;
    this.#host.enter?.(this);
    return this.#leaveWith(this.#controller.move(turn));
  }

  attack(animal: number, opponentSpecies: number, opponent: number): number | Fault {
    this.#host.enter?.(this);
    return this.#leaveWith(this.#controller.attack(animal, opponentSpecies, opponent));
  }

  end(): void {
    this.#controller.end?.();
  }

  #leaveWith<Answer extends number | Fault | undefined>(answer: Answer): Answer {
    this.#host.leave?.(this);
    if (typeof answer !== "object" || !this.#isAlone) return answer;
    const { program, game, turn } = this;
    throw new ProgramError(this.entry, { ...answer, program, game, turn });
  }
}

/** Makes the controllers of a setup's programmed species, if there is a host to run them. */
export function controllersOn(setup: Setup, host?: Host): ControllerFactory | undefined {
  return host && ((seat) => new WatchedController(seat, { programs: setup.programs!, host }));
}
