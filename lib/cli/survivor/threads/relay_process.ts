// The code of a process that stands between the main one and a player, when there are entries in
// other languages. It passes jobs and their replies through, and answers the player's questions for
// those entries itself. One main process could not keep up with the questions of several players.

import { InputError } from "../../../input_error.ts";
import { RELAY_COMMAND } from "../../commands.ts";
import { ownCommand } from "../../processes/own_command.ts";
import { writeAll } from "../../terminal/output.ts";
import { Relay } from "../foreign/relay.ts";
import {
  encodeFrame,
  forEachFrame,
  frameSender,
  type FromPlayer,
  type FromRelay,
  type ToRelay,
} from "./frames.ts";
import { playerCommand } from "./player_process.ts";

/** How to start this module, which runs the entries with the user's rights. */
export function relayCommand(): string[] {
  return ownCommand({ module: import.meta.url, word: RELAY_COMMAND, permissions: ["--allow-all"] });
}

function tellMain(message: FromRelay): void {
  writeAll(Deno.stdout, encodeFrame(message));
}

async function relayUntilEnd(): Promise<void> {
  using relay = new Relay((event) => tellMain({ event }));
  const [name, ...args] = playerCommand();
  // It stays in this process's group, and its standard error goes straight to the main process.
  const player = new Deno.Command(name, {
    args,
    env: { NO_COLOR: "1" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const tellPlayer = frameSender(player.stdin);
  await Promise.race([
    forEachFrame<ToRelay>(Deno.stdin.readable, (message) => {
      if ("orders" in message) relay.orders = message.orders;
      else tellPlayer(message);
    }),
    forEachFrame<FromPlayer>(player.stdout, async (message) => {
      if ("relay" in message) tellPlayer({ relay: await relay.answer(message.relay) });
      else tellMain(message);
    }),
  ]);
}

/** Serves until the main process or the player has ended. */
export async function serveRelay(): Promise<never> {
  try {
    await relayUntilEnd();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tellMain({ failure: error.message });
  }
  Deno.exit(0);
}

if (import.meta.main) await serveRelay();
