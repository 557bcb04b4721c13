// The code of a worker, which plays what it is asked to, and answers in the same order.

import { InputError } from "../../input_error.ts";
import { type History, playGame } from "../../survivor/history.ts";
import type { Call, Host } from "../../survivor/programs/program.ts";
import type { Setup } from "../../survivor/scenario/setup.ts";
import { type Batch, batchPlayer, type Tally } from "../../survivor/tournament/tally.ts";
import { Pulse } from "./pulse.ts";

/** Where this module is. Packers and compilers carry it because it is also imported for this. */
export const WORKER_URL: string = import.meta.url;

/** The name under which the module serves as a worker. */
export const WORKER_NAME = "gridgames-survivor";

/** A worker passes on no more of what species print than this, in characters. */
export const PRINT_ALLOWANCE = 20_000;

/**
 * What a worker is asked: first to get ready, with a pulse if species will run, and then to play.
 */
export type Question =
  | { readonly pulse: Float64Array | undefined }
  | { readonly batch: Batch }
  | { readonly setup: Setup; readonly game: number };

/** What a worker sends: an answer or a refusal for each question, and what species print. */
export type Reply =
  | { readonly answer: Tally | History | undefined }
  | { readonly refusal: string }
  | { readonly printed: string; readonly call: Call };

async function hostFor(pulse: Pulse, reply: (message: Reply) => void): Promise<Host> {
  const { contextCompiler } = await import("./sandbox.ts");
  let allowance = PRINT_ALLOWANCE;
  function print(text: string, call: Call): void {
    if (allowance >= 0) reply({ printed: text.slice(0, allowance + 1), call });
    allowance -= text.length;
  }
  return { compile: contextCompiler(), enter: pulse.enter, leave: pulse.leave, print };
}

function serve(reply: (message: Reply) => void): void {
  let host: Host | undefined, playBatch: (batch: Batch) => Tally;
  addEventListener("message", async ({ data }: MessageEvent<Question>) => {
    try {
      if ("batch" in data) return reply({ answer: playBatch(data.batch) });
      if ("game" in data) return reply({ answer: playGame(data.setup, { game: data.game, host }) });
      host = data.pulse && await hostFor(new Pulse(data.pulse), reply);
      playBatch = batchPlayer(host);
      reply({ answer: undefined });
    } catch (error) {
      // A species' stray rejections are ignored here, so a bug of ours must not become one.
      if (error instanceof InputError) reply({ refusal: error.message });
      else reportError(error);
    }
  });
}

if (self.name === WORKER_NAME) serve((message) => postMessage(message));
