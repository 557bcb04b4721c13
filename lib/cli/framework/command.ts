import type { Flag } from "./flags.ts";

/** A command's flags by name, without the dashes. */
export type Flags = Readonly<Record<string, Flag<unknown>>>;

/** The value of each flag that was given. */
export type Values<F extends Flags> = {
  readonly [Name in keyof F]?: F[Name] extends Flag<infer T> ? T : never;
};

/** An exit code, or "running" if the process is to end by itself, once nothing is left to do. */
export type Exit = number | "running";

/** What a command accepts and does. Parsing and `--help` both come from this. */
export interface Command<F extends Flags = Flags> {
  /** A paragraph or two for `--help`. */
  readonly about: string;
  /** The operands as help shows them, such as `[MAP]`, and how many there may be. */
  readonly operands?: { readonly usage: string; readonly min: number; readonly max: number };
  readonly flags: F;
  /** Groups of flags, of which at most one each may be given. */
  readonly exclusive?: readonly (readonly string[])[];
  /** Whole command lines to paste, each starting at `gridgames`. */
  readonly examples: readonly string[];
  /** Does the work, and returns the exit code if it is not 0. Bad input throws an `InputError`. */
  run(flags: Values<F>, operands: string[]): Promise<Exit | void> | Exit | void;
}

/** Declares a command, with the types of its flags inferred. */
export function defineCommand<F extends Flags>(command: Command<F>): Command {
  return command;
}
