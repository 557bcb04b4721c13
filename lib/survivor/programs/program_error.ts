import { InputError } from "../../input_error.ts";
import { formatCount, printable } from "../../text.ts";
import type { Fault } from "../engine/programmed/controller.ts";
import type { Call, Program } from "./program.ts";

/** What a programmed species did wrong. */
export interface ProgramFault extends Fault {
  /** What it printed in the call that failed. */
  readonly printed?: string;
  /** Whether its file threw while loading, or gave no class of animals. */
  readonly failedToLoad?: boolean;
  /** Whether it passed a limit of time or memory, or crashed the thread that played it. */
  readonly passedLimit?: boolean;
}

/** A fault with its place, as messages word it: "wolf.ts: game 4, turn 9: ...". */
export function describeFault(
  file: string,
  { cause, game, turn }: { cause: string; game: number; turn?: number },
): string {
  const place = [`game ${formatCount(game)}`];
  if (turn !== undefined) {
    place.push(turn < 0 ? "before the first turn" : `turn ${formatCount(turn)}`);
  }
  return `${printable(file)}: ${place.join(", ")}: ${cause}`;
}

/** Ends the games that were being played, through the fault of a programmed species. */
export class ProgramError extends InputError {
  override readonly place: { readonly line: number } | undefined;

  constructor(readonly entry: Program, readonly fault: ProgramFault & Call) {
    super(describeFault(entry.file, fault));
    this.place = fault.line === undefined ? undefined : { line: fault.line };
  }
}

/** The error of a species that passed a limit of time or memory during a call. */
export function limitPassed(
  entry: Program,
  { program, game, turn }: Call,
  cause: string,
): ProgramError {
  return new ProgramError(entry, { program, game, turn, cause, passedLimit: true });
}
