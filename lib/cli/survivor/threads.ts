import { InputError } from "../../input_error.ts";
import type { History } from "../../survivor/history.ts";
import type { Call } from "../../survivor/programs/program.ts";
import { type BatchPlayer, gamesPerBatch } from "../../survivor/tournament/schedule.ts";
import { programName, type Setup } from "../../survivor/scenario/setup.ts";
import { batchPlayer } from "../../survivor/tournament/tally.ts";
import { printable } from "../../text.ts";
import { printNote } from "../terminal/output.ts";
import { isGranted, requirePermissions } from "../system/permissions.ts";
import { Pulse } from "./pulse.ts";
import { startWatchdog } from "./watchdog.ts";
import { PRINT_ALLOWANCE, type Question, type Reply, WORKER_NAME, WORKER_URL } from "./worker.ts";

/** Fewer batches than this are over before workers have started and warmed up. */
const BATCHES_WORTH_WORKERS = 4;

/** A worker, and the questions that it has yet to answer. */
class Thread {
  readonly #worker = new Worker(WORKER_URL, { type: "module", name: WORKER_NAME });
  readonly #waiting: PromiseWithResolvers<never>[] = [];
  #fault: InputError | undefined;

  constructor(onPrint: (text: string, call: Call) => void) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("printed" in data) onPrint(data.printed, data.call);
      else if ("refusal" in data) this.#waiting.shift()?.reject(new InputError(data.refusal));
      else this.#waiting.shift()?.resolve(data.answer as never);
    };
  }

  ask<Answer>(question: Question): Promise<Answer> {
    if (this.#fault) return Promise.reject(this.#fault);
    this.#waiting.push(Promise.withResolvers());
    this.#worker.postMessage(question);
    return this.#waiting.at(-1)!.promise;
  }

  /** Ends the worker. With a `fault`, every question past and future is refused with it. */
  stop(fault?: InputError): void {
    this.#worker.terminate();
    this.#fault ??= fault;
    for (const { reject } of this.#waiting.splice(0)) reject(fault);
  }
}

/** Where games are played. Declare it with `using`, and its workers end with the scope. */
export interface Threads extends Disposable {
  readonly players: readonly BatchPlayer[];
}

/** What Deno needs in order to load a worker from files. A compiled or remote one needs nothing. */
function workerPermissions(): Deno.PermissionDescriptor[] {
  if (Deno.build.standalone || !WORKER_URL.startsWith("file:")) return [];
  return [{ name: "read", path: new URL("../..", WORKER_URL) }];
}

/** Shows what species print on standard error, as text, until there has been too much of it. */
function printer({ programs }: Required<Setup>): (text: string, call: Call) => void {
  let allowance = PRINT_ALLOWANCE;
  return (text, { program, game, turn }) => {
    if (allowance < 0) return;
    const when = turn < 0 ? "start" : `turn ${turn}`;
    const label = `[${programName(programs[program].file)}, game ${game}, ${when}]`;
    const lines = text.slice(0, allowance).trimEnd().split("\n");
    printNote(lines.map((line) => printable(`${label} ${line}`)).join("\n"));
    allowance -= text.length;
    if (allowance < 0) printNote("What species print from here on is left out.");
  };
}

async function startWorkers(
  setup: Required<Setup>,
  count: number,
): Promise<Threads & { threads: Thread[] }> {
  const guarded = setup.programs.length > 0;
  if (guarded) requirePermissions("Running programmed species", workerPermissions());
  const onPrint = printer(setup);
  const threads = Array.from({ length: count }, () => new Thread(onPrint));
  const pulses = guarded ? threads.map(() => new Pulse()) : [];
  await Promise.all(threads.map((thread, i) => thread.ask({ pulse: pulses[i]?.slots })));

  // The workers have loaded their code, and no species has run yet.
  if (guarded) (await import("./sandbox.ts")).dropPermissions();
  function onFault(fault: InputError, worker?: number): void {
    for (const thread of worker === undefined ? threads : [threads[worker]]) thread.stop(fault);
  }
  const watchdog = guarded ? startWatchdog(pulses, { setup, onFault }) : undefined;
  return {
    threads,
    players: threads.map((thread) => (batch) => thread.ask({ batch })),
    [Symbol.dispose](): void {
      watchdog?.[Symbol.dispose]();
      for (const thread of threads) thread.stop();
    },
  };
}

/**
 * Gets ready to play so many `games` of a setup: on `workers`, by default one a core, or on this
 * thread if one is enough. Programmed species always play in workers, where they can be stopped.
 */
export async function startThreads(
  setup: Required<Setup>,
  { games, workers }: { games: number; workers: number | undefined },
): Promise<Threads> {
  const count = Math.max(1, Math.min(games, workers ?? navigator.hardwareConcurrency));
  if (setup.programs.length > 0) return await startWorkers(setup, count);
  const isShort = workers === undefined && games < BATCHES_WORTH_WORKERS * gamesPerBatch(setup);
  if (count > 1 && !workerPermissions().every(isGranted)) {
    printNote('Playing on one thread. For more, add --allow-read after "deno run".');
  } else if (count > 1 && !isShort) return await startWorkers(setup, count);
  return { players: [batchPlayer()], [Symbol.dispose](): void {} };
}

/** Plays one game with programmed species, in a worker where they can be stopped. */
export async function playGuarded(setup: Required<Setup>, game: number): Promise<History> {
  using workers = await startWorkers(setup, 1);
  return await workers.threads[0].ask({ setup, game });
}
