import { InputError } from "../../input_error.ts";
import { closest, suggest } from "../../suggest.ts";
import { printable, quote } from "../../text.ts";
import { readArguments } from "./arguments.ts";
import type { Exit } from "./command.ts";
import { COMMANDS, PLAYER_COMMAND, RELAY_COMMAND } from "../commands.ts";
import { checkDenoVersion } from "../system/deno_version.ts";
import { print, printNote } from "../terminal/output.ts";

const HELP = ["--help", "-h", "help"];

/** Answers a command line that names no command: the version, an overview or a refusal. */
async function browse(args: string[]): Promise<void> {
  const { overview, VERSION } = await import("./help.ts");
  if (args[0] === "--version" || args[0] === "-V") return print(`gridgames ${VERSION}`);

  const inGame = COMMANDS.filter(({ name }) => name.startsWith(`${args[0]} `));
  const game = inGame.length > 0 ? args[0] : undefined;
  const word = args[game ? 1 : 0];
  if (word === undefined || HELP.includes(word)) return print(overview(game));

  const words = (game ? inGame : COMMANDS).map(({ name }) => name.split(" ")[game ? 1 : 0]);
  const choices = word.startsWith("-") ? ["--help", "--version"] : [...new Set(words)];
  const whole = COMMANDS.map(({ name }) => name).filter((name) => name.endsWith(` ${word}`));
  const mend = whole.length > 0 && !closest(word, choices)
    ? `Did you mean ${whole.map((name) => quote(name)).join(" or ")}?`
    : suggest(word, choices);
  throw new InputError(`There is no command ${quote(game ? `${game} ${word}` : word)}. ${mend}`);
}

async function dispatch(args: string[]): Promise<Exit | void> {
  if (args[0] === PLAYER_COMMAND) {
    return (await import("../survivor/threads/player_process.ts")).servePlayer();
  }
  if (args[0] === RELAY_COMMAND) {
    return (await import("../survivor/threads/relay_process.ts")).serveRelay();
  }
  if (args[0] === "help" && args.length > 1) return dispatch([...args.slice(1), "--help"]);
  const listing = COMMANDS.find(({ name }) => name.split(" ").every((word, i) => word === args[i]));
  if (!listing) return browse(args);

  const { name } = listing;
  const { command } = await listing.load();
  const invocation = await readArguments(args.slice(name.split(" ").length), { name, command });
  if (invocation !== "help") return command.run(invocation.flags, invocation.operands);
  const { commandHelp } = await import("./help.ts");
  print(commandHelp(name, command));
}

/** Runs a command line, and returns its exit code. */
export async function main(args: string[]): Promise<Exit> {
  try {
    checkDenoVersion();
    return await dispatch(args) ?? 0;
  } catch (error) {
    // Deno's own message for a missing permission names the flag to add.
    if (!(error instanceof InputError || error instanceof Deno.errors.NotCapable)) throw error;
    printNote(`error: ${error.message.split("\n").map(printable).join("\n")}`);
    return 2;
  }
}
