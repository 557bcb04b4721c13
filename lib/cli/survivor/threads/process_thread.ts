// Carries jobs to a player's process, through a relay's if there are entries in other languages.

import { InputError } from "../../../input_error.ts";
import type { Connect } from "../../../jobs.ts";
import { ThreadCrash } from "../../../survivor/threads/attempt.ts";
import type { Thread } from "../../../survivor/threads/thread_pool.ts";
import { excerpt } from "../../../text.ts";
import type { ProcessGroups } from "../../processes/process_groups.ts";
import type { RelayClient } from "../foreign/messages.ts";
import { forEachFrame, frameSender, type FromRelay } from "./frames.ts";
import { GAUGE_NAME } from "./gauge_worker.ts";
import { playerCommand } from "./player_process.ts";
import { relayCommand } from "./relay_process.ts";

/** The latest readings of a player's process. */
interface Readings {
  cpuSeconds: number;
  bytes: number;
}

const LONGEST_ERRORS = 300;

/** Keeps `readings` up to date. Returns the start of whatever else the process wrote there. */
async function readGauge(
  stream: ReadableStream<BufferSource>,
  readings: Readings,
): Promise<string> {
  let errors = "";
  let unfinished = "";
  for await (const text of stream.pipeThrough(new TextDecoderStream())) {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop()!;
    for (const line of lines) {
      const [name, cpuSeconds, bytes] = line.split(" ");
      if (name === GAUGE_NAME) Object.assign(readings, { cpuSeconds: +cpuSeconds, bytes: +bytes });
      else if (line !== "" && errors.length < LONGEST_ERRORS) errors += `${line} `;
    }
  }
  return excerpt(errors.trim(), LONGEST_ERRORS);
}

/** Threads that are each a process. `foreign` is needed if there are entries in other languages. */
export function processThreads(
  count: number,
  { processes, foreign }: { processes: ProcessGroups; foreign?: RelayClient },
): Thread[] {
  const running = new Map<number, Readings>();

  const connectTo = (thread: number): Connect => ({ onReply, onFailure }) => {
    const group = foreign
      ? processes.start(relayCommand())
      : processes.start(playerCommand(), { env: { NO_COLOR: "1" } });
    const send = frameSender(group.leader.stdin);
    const readings = { cpuSeconds: 0, bytes: 0 };
    const errors = readGauge(group.leader.stderr, readings);
    running.set(thread, readings);

    function hear(message: FromRelay): void {
      if (running.get(thread) !== readings) return;
      if ("failure" in message) throw InputError.worded(message.failure, undefined);
      if ("event" in message) foreign!.hear(message.event);
      else onReply(message);
    }

    async function listen(): Promise<Error> {
      await forEachFrame(group.leader.stdout, hear);
      // A player that has outlived its relay would keep standard error open.
      group.kill();
      return new ThreadCrash(await errors);
    }

    listen().then(onFailure, onFailure);
    return {
      send(request): void {
        if (foreign) {
          send({ orders: { launches: foreign.launches, keepsTranscripts: thread === 0 } });
        }
        send(request);
      },
      close(): void {
        running.delete(thread);
        // The entries lead groups of their own.
        if (foreign) group.killAll();
        else group.kill();
      },
    };
  };

  return Array.from({ length: count }, (_, thread) => ({
    connect: connectTo(thread),
    cpuSeconds: () => running.get(thread)?.cpuSeconds ?? 0,
    bytes: () => running.values().reduce((sum, { bytes }) => sum + bytes, 0),
  }));
}
