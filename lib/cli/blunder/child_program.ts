import type { Limits, Run, RunProgram } from "../../blunder/judge/trial.ts";
import { InputError } from "../../input_error.ts";
import { quote } from "../../text.ts";
import { type ProcessGroup, ProcessGroups } from "../processes/process_groups.ts";

const ERROR_TAIL = 4096;
/** How long output may trail a program's exit, as through a wrapper's `tee`. */
const TRAILING_MS = 50;
const TICK_MS = 20;
/** A longer gap between two ticks means that the judge was not running. */
const LONGEST_TICK_MS = 200;

function start(processes: ProcessGroups, command: readonly string[]): ProcessGroup {
  const [name] = command;
  try {
    return processes.start(command);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof Deno.errors.NotCapable) throw error;
    let cause = error.message;
    if (error instanceof Deno.errors.PermissionDenied) {
      cause = 'it is not executable. Leave out the "--", or put its interpreter first.';
    } else if (error instanceof Deno.errors.NotFound) {
      cause = /\s/.test(name)
        ? "there is no such program. No shell is used, so leave out the quotes around the command."
        : "there is no such program. For one in this folder, write ./ or its interpreter first.";
    }
    throw new InputError(`Cannot start ${quote(name, 200)}: ${cause}`);
  }
}

/** Reads a stream as text while it lasts. `cancel` stops waiting for an end that may never come. */
function listen(
  stream: ReadableStream<Uint8Array>,
  hear: (text: string) => void,
): { ended: Promise<void>; cancel(): Promise<void> } {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  async function pump(): Promise<void> {
    for (let piece; !(piece = await reader.read()).done;) {
      hear(decoder.decode(piece.value, { stream: true }));
    }
  }
  return { ended: pump(), cancel: () => reader.cancel() };
}

/** Whether `work` is done within `ms`. */
async function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  const late = Promise.withResolvers<boolean>();
  const timer = setTimeout(late.resolve, ms, false);
  const inTime = await Promise.race([work.then(() => true), late.promise]);
  clearTimeout(timer);
  return inTime;
}

/**
 * Calls `onLate` after `seconds`, and returns a function that stops it and tells the seconds taken.
 * Time for which the judge was suspended does not count, since the program's pipes stood still too.
 */
function startClock(seconds: number, onLate: () => void): () => number {
  let taken = 0;
  let readAt = performance.now();
  function read(): number {
    const now = performance.now();
    taken += Math.min(now - readAt, LONGEST_TICK_MS) / 1000;
    readAt = now;
    return taken;
  }
  const timer = setInterval(() => read() >= seconds && onLate(), TICK_MS);
  return () => {
    clearInterval(timer);
    return read();
  };
}

async function supervise(group: ProcessGroup, input: string, limits: Limits): Promise<Run> {
  const child = group.leader;
  let output = "";
  let errors = "";
  let errorLength = 0;
  let stopped: "timeout" | "flood" | undefined;
  function stop(cause: "timeout" | "flood"): void {
    if (!stopped) group.killAll();
    stopped ??= cause;
  }
  const giveUp = (): void => stop("timeout");
  const stopClock = startClock(limits.seconds, giveUp);
  limits.signal.addEventListener("abort", giveUp);

  // A program may well end without reading its input.
  ReadableStream.from([new TextEncoder().encode(input)]).pipeTo(child.stdin).catch(() => {});
  const streams = [
    listen(child.stdout, (text) => {
      if (!stopped) output += text;
      if (output.length > limits.characters) stop("flood");
    }),
    listen(child.stderr, (text) => {
      errors = (errors + text).slice(-ERROR_TAIL);
      errorLength += text.length;
    }),
  ];
  const { success, code, signal } = await child.status;
  const seconds = stopClock();
  limits.signal.removeEventListener("abort", giveUp);

  // Streams that stay open are held by something that the program left running.
  const drained = Promise.all(streams.map(({ ended }) => ended));
  if (await endsWithin(TRAILING_MS, drained)) group.kill();
  else {
    group.killAll();
    await endsWithin(TRAILING_MS, drained);
    await Promise.all(streams.map(({ cancel }) => cancel()));
  }

  const status = signal ? `was ended by ${signal}` : `exited with code ${code}`;
  const end = stopped ?? (success ? "exit" : "crash");
  return { end, output: output.slice(0, limits.characters), errors, errorLength, status, seconds };
}

/** A command line as a program to judge. Declare it with `using`: no run outlives the scope. */
export function childProgram(command: readonly string[]): { run: RunProgram } & Disposable {
  const processes = new ProcessGroups("GRIDGAMES_JUDGE");
  return {
    run: async (input, limits) => await supervise(start(processes, command), input, limits),
    [Symbol.dispose]: () => processes[Symbol.dispose](),
  };
}
