// Carries jobs to a player's process, and its questions to the entries in other languages.

import type { Connect } from "../../../jobs.ts";
import { ThreadCrash } from "../../../survivor/threads/attempt.ts";
import type { Thread } from "../../../survivor/threads/thread_pool.ts";
import { excerpt } from "../../../text.ts";
import { PLAYER_COMMAND } from "../../commands.ts";
import { PipeReader } from "../../processes/pipe_reader.ts";
import type { ProcessGroups } from "../../processes/process_groups.ts";
import type { Relay } from "../foreign/relay.ts";
import { encodeFrame, FrameDecoder, type FromPlayer, type ToPlayer } from "./frames.ts";
import { GAUGE_NAME } from "./gauge_worker.ts";
import { PLAYER_URL } from "./player_process.ts";

/** The latest readings of a player's process. */
interface Readings {
  cpuSeconds: number;
  bytes: number;
}

const LONGEST_ERRORS = 300;

/** It needs its permissions only to load its code. */
function playerCommand(): string[] {
  if (Deno.build.standalone) return [Deno.execPath(), PLAYER_COMMAND];
  const flags = ["--quiet", "--no-prompt", "--allow-read", "--allow-import"];
  return [Deno.execPath(), "run", ...flags, PLAYER_URL];
}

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

/** Threads that are each a process. `startRelay` is needed if there are entries in other languages. */
export function processThreads(
  count: number,
  { processes, startRelay }: { processes: ProcessGroups; startRelay?: () => Relay },
): Thread[] {
  const running = new Map<number, Readings>();

  const connectTo = (thread: number): Connect => ({ onReply, onFailure }) => {
    const group = processes.start(playerCommand(), { env: { NO_COLOR: "1" } });
    const input = group.leader.stdin.getWriter();
    const relay = startRelay?.();
    const readings = { cpuSeconds: 0, bytes: 0 };
    const errors = readGauge(group.leader.stderr, readings);
    const isOpen = (): boolean => running.get(thread) === readings;
    running.set(thread, readings);

    function send(message: ToPlayer): void {
      // A process that has died is noticed when its output ends.
      input.write(encodeFrame(message)).catch(() => {});
    }

    async function listen(): Promise<Error> {
      const decoder = new FrameDecoder<FromPlayer>();
      const output = new PipeReader(group.leader.stdout);
      for (let chunk; (chunk = await output.read());) {
        for (const message of decoder.decode(chunk)) {
          if (!isOpen()) break;
          if ("relay" in message) send({ relay: await relay!.answer(message.relay) });
          else onReply(message);
        }
      }
      return new ThreadCrash(await errors);
    }

    listen().then(onFailure, onFailure);
    return {
      send,
      close(): void {
        running.delete(thread);
        group.kill();
        relay?.[Symbol.dispose]();
      },
    };
  };

  return Array.from({ length: count }, (_, thread) => ({
    connect: connectTo(thread),
    cpuSeconds: () => running.get(thread)?.cpuSeconds ?? 0,
    bytes: () => running.values().reduce((sum, { bytes }) => sum + bytes, 0),
  }));
}
