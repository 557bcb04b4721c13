import { InputError } from "../../input_error.ts";
import { freshSeed, parseSeed } from "../../seed.ts";
import { suggest } from "../../suggest.ts";
import { quote } from "../../text.ts";
import { parseWholeNumber } from "../../whole_number.ts";
import { printNote } from "../terminal/output.ts";

/** A flag whose value is a `T`. */
export interface Flag<T> {
  /** What help calls the value, such as `N`. A flag without one takes no value. */
  readonly placeholder?: string;
  readonly help: string;
  /** Reads one use of the flag. `earlier` is the value so far, when the flag is repeated. */
  parse(text: string, name: string, earlier: T | undefined): T;
}

/** A flag that takes no value. */
export function toggle(help: string): Flag<boolean> {
  return { help, parse: () => true };
}

/** A flag given once, whose value `parse` reads. `name` is the flag as typed, for refusals. */
export function valued<T>(
  { placeholder, help }: { placeholder: string; help: string },
  parse: (text: string, name: string) => T,
): Flag<T> {
  return {
    placeholder,
    help,
    parse(text, name, earlier) {
      if (earlier !== undefined) throw new InputError(`${name} is given twice. Keep one.`);
      return parse(text, name);
    },
  };
}

/** A flag whose value is a path. */
export function path(placeholder: string, help: string): Flag<string> {
  return valued({ placeholder, help }, (text) => text);
}

/** A flag that may be repeated, each time with a path or a name. */
export function repeatable(placeholder: string, help: string): Flag<string[]> {
  return { placeholder, help, parse: (text, _name, earlier = []) => [...earlier, text] };
}

/** A flag whose value is a whole number from `min` to `max`. */
export function wholeNumber(
  help: string,
  { min, max, placeholder = "N" }: { min: number; max: number; placeholder?: string },
): Flag<number> {
  return valued({ placeholder, help }, (text, name) => parseWholeNumber(text, { name, min, max }));
}

/** A flag whose value is one of `choices`, in any case. */
export function oneOf<const T extends string>(choices: readonly T[], help: string): Flag<T> {
  return valued({ placeholder: choices.join("|"), help }, (text, name) => {
    const choice = choices.find((choice) => choice === text.toLowerCase());
    if (choice !== undefined) return choice;
    throw new InputError(`${name} cannot be ${quote(text)}. ${suggest(text, choices)}`);
  });
}

/** `--seed N`. Pass its value to `seedOrFresh`. */
export const SEED: Flag<number> = valued(
  { placeholder: "N", help: "Repeat a run; without it a seed is picked and reported" },
  parseSeed,
);

/** `--out FILE`, for a result that is otherwise printed. Pass it to `withResultFile`. */
export const OUT: Flag<string> = path("FILE", "Write the result to this file, as UTF-8");

/** `--force`, for commands that write files. */
export const FORCE: Flag<boolean> = toggle("Replace an output file that exists");

/** The seed that was given, or a fresh one, which is reported on standard error. */
export function seedOrFresh(seed: number | undefined): number {
  if (seed !== undefined) return seed;
  const fresh = freshSeed();
  printNote(`Seed ${fresh} (repeat with --seed ${fresh})`);
  return fresh;
}
