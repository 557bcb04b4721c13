import type { InputError } from "../../input_error.ts";
import { type Call, programFault } from "../../survivor/programs/program.ts";
import { boardOf, type Setup } from "../../survivor/scenario/setup.ts";
import type { Pulse } from "./pulse.ts";

const BEAT_MS = 20;
const PATIENCE_SECONDS = 3;

/** What the process may grow by: room for the species, and for each worker's engine and garbage. */
function memoryAllowance(setup: Setup, workers: number): number {
  const { width, height } = boardOf(setup);
  return 2 ** 29 + workers * (2 ** 28 + 16 * width * height);
}

/**
 * Watches the workers that run a setup's programmed species. `onFault` is told of a worker whose
 * species does not return, and, with no worker, of a species that fills the memory.
 */
export function startWatchdog(
  pulses: readonly Pulse[],
  { setup, onFault }: { setup: Required<Setup>; onFault(error: InputError, worker?: number): void },
): Disposable {
  const faultOf = (cause: string, call: Call): InputError =>
    programFault(cause, { ...call, file: setup.programs[call.program].file });
  const stalls = pulses.map(() => ({ serial: 0, beats: 0 }));
  let memory = Deno.memoryUsage().rss;
  const ceiling = memory + memoryAllowance(setup, pulses.length);
  /** By program, how much the process grew while it was seen running, and when that last was. */
  const suspects = new Map<number, { growth: number; call: Call }>();

  // Time is counted in beats, so that a process that was suspended is not taken for a hang.
  function checkTime(call: ReturnType<Pulse["read"]>, worker: number): void {
    const stall = stalls[worker];
    stall.beats = call?.serial === stall.serial ? stall.beats + 1 : 0;
    stall.serial = call?.serial ?? 0;
    if (stall.beats !== PATIENCE_SECONDS * 1000 / BEAT_MS) return;
    const cause = `It gave no answer in ${PATIENCE_SECONDS} seconds. Is there an endless loop?`;
    onFault(faultOf(cause, call!), worker);
  }

  function checkMemory(calls: readonly Call[]): void {
    const growth = Deno.memoryUsage().rss - memory;
    memory += growth;
    for (const call of calls) {
      suspects.set(call.program, {
        growth: (suspects.get(call.program)?.growth ?? 0) + growth,
        call,
      });
    }
    if (memory <= ceiling || suspects.size === 0) return;
    const { call } = [...suspects.values()].reduce((a, b) => a.growth >= b.growth ? a : b);
    onFault(faultOf("It uses too much memory. Does a list grow without end?", call));
  }

  const timer = setInterval(() => {
    const calls = pulses.map((pulse) => pulse.read());
    calls.forEach(checkTime);
    checkMemory(calls.filter((call) => call !== undefined));
  }, BEAT_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
