import type { ControllerFactory } from "../engine/controller.ts";
import type { Setup } from "../scenario/setup.ts";
import { Pack } from "./script_controller.ts";
import type { Host } from "./program.ts";

/** Makes the controllers of a setup's programmed species, if there is a host to run them. */
export function controllersOn(setup: Setup, host?: Host): ControllerFactory | undefined {
  return host && ((seat) => {
    const program = setup.programs![seat.program];
    return host.controllerOf?.(seat, program) ?? new Pack(program, { seat, host });
  });
}
