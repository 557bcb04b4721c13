import { InputError } from "../../input_error.ts";
import { closest } from "../../suggest.ts";
import { listOf, quote } from "../../text.ts";
import type { Command } from "./command.ts";

/** A command line, read. */
export interface Invocation {
  readonly flags: Record<string, unknown>;
  readonly operands: string[];
}

interface Tokens {
  readonly given: readonly { name: string; rawName: string; value?: string; index: number }[];
  readonly operands: string[];
}

/** Sorts the words into flags and operands. */
async function tokenize(args: string[], command: Command): Promise<Tokens> {
  // Loading `node:util` would be a fifth of the time of a plain `blunder solve`.
  if (!args.some((word) => word.startsWith("-"))) return { given: [], operands: args };
  const { parseArgs } = await import("node:util");
  const options = Object.fromEntries(
    Object.entries(command.flags)
      .map(([key, flag]) => [key, { type: flag.placeholder ? "string" : "boolean" } as const]),
  );
  // Not strict, so that the refusals are ours and can suggest a mend.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  return { given: tokens.filter((token) => token.kind === "option"), operands: positionals };
}

/** Reads the words after a command's `name`. Returns `"help"` if they ask for it. */
export async function readArguments(
  args: string[],
  { name, command }: { name: string; command: Command },
): Promise<Invocation | "help"> {
  const { given, operands } = await tokenize(args, command);
  if (given.some((token) => token.name === "help" || token.name === "h")) return "help";

  const seeHelp = `See "gridgames ${name} --help".`;
  const flags: Record<string, unknown> = {};
  for (const { name: key, rawName, value, index } of given) {
    if (!Object.hasOwn(command.flags, key)) {
      const typed = args[index].split("=")[0];
      const known = [...Object.keys(command.flags), "help"].map((key) => `--${key}`);
      const likely = closest(typed, known);
      const mend = likely ? `Did you mean ${quote(likely)}?` : seeHelp;
      throw new InputError(`${name} has no flag ${quote(typed)}. ${mend}`);
    }
    const flag = command.flags[key];
    if (flag.placeholder && (!value || value.startsWith("--"))) {
      throw new InputError(`${rawName} needs a value: ${rawName} ${flag.placeholder}`);
    }
    if (!flag.placeholder && value !== undefined) {
      throw new InputError(`${rawName} takes no value.`);
    }
    flags[key] = flag.parse(value ?? "", rawName, flags[key]);
  }

  for (const group of command.exclusive ?? []) {
    const clash = group.filter((key) => key in flags).map((key) => `--${key}`);
    if (clash.length > 1) {
      throw new InputError(`${listOf(clash, "and")} do not go together. Keep one.`);
    }
  }

  const { usage, min, max } = command.operands ?? { usage: "", min: 0, max: 0 };
  if (operands.length < min) {
    throw new InputError(`${name} needs ${usage.replace(/\.*$/, ".")} ${seeHelp}`);
  }
  if (operands.length > max) {
    throw new InputError(`${name} did not expect ${quote(operands[max])}. ${seeHelp}`);
  }
  return { flags, operands };
}
