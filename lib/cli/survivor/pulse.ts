import type { Call, Host } from "../../survivor/programs/program.ts";

/**
 * Which species a worker is inside, in memory that the watchdog can read while the worker hangs.
 */
export class Pulse implements Pick<Host, "enter" | "leave"> {
  /** The number of the present call or 0, the calls so far, and the fields of a `Call`. */
  readonly slots: Float64Array;

  constructor(slots: Float64Array = new Float64Array(new SharedArrayBuffer(5 * 8))) {
    this.slots = slots;
  }

  enter = (program: number, game: number, turn: number): void => {
    const { slots } = this;
    slots[2] = program;
    slots[3] = game;
    slots[4] = turn;
    slots[0] = ++slots[1];
  };

  leave = (): void => {
    this.slots[0] = 0;
  };

  /** The call that is running, if there is one. `serial` tells it from the next. */
  read(): (Call & { serial: number }) | undefined {
    const [serial, , program, game, turn] = this.slots;
    return serial === 0 ? undefined : { serial, program, game, turn };
  }
}
