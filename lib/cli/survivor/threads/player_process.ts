// The code of a process that plays programmed species. It has no permissions, and whatever a species
// does to it, the run goes on. Jobs come on standard input, and are answered on standard output.

import { type JobRequest, jobServer } from "../../../jobs.ts";
import { PLAYER_COMMAND } from "../../commands.ts";
import { ownCommand } from "../../processes/own_command.ts";
import { writeAll } from "../../terminal/output.ts";
import { foreignControllers } from "../foreign/controller.ts";
import type { RelayReply, RelayRequest } from "../foreign/messages.ts";
import { encodeFrame, FrameDecoder, type FromPlayer, type ToPlayer } from "./frames.ts";
import { GAUGE_NAME, GAUGE_URL } from "./gauge_worker.ts";
import { dropPermissions, sandboxJobs } from "./sandbox.ts";

/** How to start this module. It needs its permissions only to load its code. */
export function playerCommand(): string[] {
  const permissions = ["--allow-read", "--allow-import"];
  return ownCommand({ module: import.meta.url, word: PLAYER_COMMAND, permissions });
}

/** The process's end of its pipes. Each call blocks. */
class Pipes {
  readonly #decoder = new FrameDecoder<ToPlayer>();
  readonly #buffer = new Uint8Array(1 << 16);
  readonly #requests: JobRequest[] = [];
  readonly #relayed: RelayReply[] = [];

  send(message: FromPlayer): void {
    writeAll(Deno.stdout, encodeFrame(message));
  }

  nextRequest(): JobRequest {
    return this.#takeFrom(this.#requests);
  }

  askRelay(request: RelayRequest): RelayReply {
    this.send({ relay: request });
    return this.#takeFrom(this.#relayed);
  }

  #takeFrom<Message>(queue: Message[]): Message {
    while (queue.length === 0) {
      const count = Deno.stdin.readSync(this.#buffer) ?? Deno.exit(0);
      for (const message of this.#decoder.decode(this.#buffer.subarray(0, count))) {
        if ("relay" in message) this.#relayed.push(message.relay);
        else this.#requests.push(message);
      }
    }
    return queue.shift()!;
  }
}

/** Serves jobs until standard input ends. */
export async function servePlayer(): Promise<never> {
  const gauge = new Worker(GAUGE_URL, { type: "module", name: GAUGE_NAME });
  await new Promise((resolve) => gauge.onmessage = resolve);
  dropPermissions();

  const pipes = new Pipes();
  const controllerOf = foreignControllers((request) => pipes.askRelay(request));
  const serve = jobServer(sandboxJobs(controllerOf), (reply) => pipes.send(reply));
  while (true) await serve(pipes.nextRequest());
}

if (import.meta.main) await servePlayer();
