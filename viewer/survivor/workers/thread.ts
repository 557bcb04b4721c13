import { InputError } from "../../../lib/input_error.ts";
import { type Call, programFault } from "../../../lib/survivor/programs/program.ts";
import type { BatchPlayer } from "../../../lib/survivor/tournament/schedule.ts";
import { startWorker } from "../../shared/workers/client.ts";
import source from "./lab_worker.ts" with { type: "text" };
import type { Job, Jobs, Question, Reply } from "./messages.ts";

const PATIENCE_MS = 2000;

interface Pending {
  readonly question: Omit<Question, "traced">;
  readonly resolve: (answer: never) => void;
  readonly reject: (reason: unknown) => void;
}

/**
 * A worker that answers questions in order, until `signal` stops it.
 *
 * A page opened from disk shares no memory with its workers, so it cannot see where one is stuck.
 * When programmed species keep it waiting, it asks a new worker again and has that one report each
 * call. Games repeat exactly, so an endless loop is met again, this time with its place known.
 */
export class Thread {
  readonly #signal: AbortSignal;
  readonly #pending: Pending[] = [];
  #worker: Worker | undefined;
  #traced = false;
  #inside: Call | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#fail(signal.reason));
  }

  ask<J extends Job>(job: J, input: Parameters<Jobs[J]>[0]): Promise<ReturnType<Jobs[J]>> {
    return new Promise((resolve, reject) => {
      this.#signal.throwIfAborted();
      const pending = { question: { job, input }, resolve, reject };
      this.#pending.push(pending);
      this.#send(pending);
      if (this.#pending.length === 1) this.#watch();
    });
  }

  #send({ question }: Pending): void {
    if (!this.#worker) {
      this.#worker = startWorker(source);
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = ({ message }) => this.#fail(new Error(message));
    }
    this.#worker.postMessage({ ...question, traced: this.#traced });
  }

  #hear(reply: Reply): void {
    if ("inside" in reply) {
      this.#inside = reply.inside;
    } else {
      const { resolve, reject } = this.#pending.shift()!;
      if ("answer" in reply) resolve(reply.answer as never);
      else reject(new InputError(reply.refusal));
      this.#traced = false;
    }
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const programs = this.#pending[0]?.question.input.setup.programs;
    if (!programs?.length) return;
    this.#watchdog = setTimeout(() => {
      if (this.#inside) {
        const cause = `It ran for ${PATIENCE_MS / 1000} s without returning. Is a loop endless?`;
        const { file } = programs[this.#inside.program];
        this.#fail(programFault(cause, { ...this.#inside, file }));
      } else if (!this.#traced) {
        this.#end();
        this.#traced = true;
        for (const pending of this.#pending) this.#send(pending);
      }
    }, PATIENCE_MS);
  }

  #end(): void {
    clearTimeout(this.#watchdog);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = this.#inside = undefined;
  }

  #fail(reason: unknown): void {
    this.#end();
    for (const { reject } of this.#pending.splice(0)) reject(reason);
  }
}

/** A player for each core. Each starts its worker only once it is given a batch. */
export function startPlayers(signal: AbortSignal): BatchPlayer[] {
  return Array.from({ length: Math.min(navigator.hardwareConcurrency, 16) }, () => {
    const thread = new Thread(signal);
    return (batch) => thread.ask("tally", batch);
  });
}
