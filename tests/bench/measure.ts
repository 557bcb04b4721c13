// @ts-nocheck: tests carry no types.
import { cliCommand } from "../support/cli.ts";
import { scratchFolder } from "../support/permitted.ts";

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Milliseconds that `work` takes. */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function run([program, ...args], stdout) {
  const result = new Deno.Command(program, { args, stdout }).outputSync();
  const stderr = new TextDecoder().decode(result.stderr);
  if (result.code > 1) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return stderr;
}

/** Median milliseconds of a whole process, with its output discarded. */
export async function timeProcess(command, runs = 15) {
  const times = [];
  for (let i = 0; i < runs; i++) times.push(await time(() => run(command, "null")));
  return median(times);
}

/** A command line's time, and its ratio to an empty Deno script, the two timed turn about. */
export async function timeAgainstEmptyScript(args, runs = 21) {
  using folder = scratchFolder();
  const empty = [Deno.execPath(), "run", folder.write("empty.ts", "")];
  const ours = [], theirs = [];
  for (let i = 0; i < runs; i++) {
    ours.push(await timeProcess(cliCommand(args), 1));
    theirs.push(await timeProcess(empty, 1));
  }
  return { ms: median(ours), ratio: median(ours) / median(theirs) };
}

/** A process's peak memory in MB, by GNU time. */
export function peakMemory(command) {
  return Number(run(["time", "-f", "%M", ...command], "null").trim().split("\n").at(-1)) / 1024;
}

/** Prints one figure, beside its target (`atLeast` or `atMost`) if it has one. */
export function report(label, value, { unit = "", atLeast, atMost } = {}) {
  const shown = (number) =>
    `${number.toLocaleString("en", { maximumSignificantDigits: 3 })}${unit}`;
  const met = !(value < atLeast || value > atMost) && !Number.isNaN(value);
  let target = "";
  if (atLeast !== undefined) target = `at least ${shown(atLeast)}`;
  if (atMost !== undefined) target = `at most ${shown(atMost)}`;
  console.log(
    `  ${label.padEnd(62)}${shown(value).padStart(16)}  ${target}${met ? "" : "  MISSED"}`,
  );
}
