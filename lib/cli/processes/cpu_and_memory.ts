/** What a process has used so far. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly megabytes: number;
  /** Whether it is computing or waiting for a core, rather than asleep. */
  readonly isRunning: boolean;
}

const TICKS_A_SECOND = 100;
const PAGES_A_MEGABYTE = 256;

/** The usage of a process, where the system tells it: on Linux, with every permission. */
export function usageOf(pid: number): Usage | undefined {
  if (Deno.permissions.querySync({ name: "read", path: "/proc" }).state !== "granted") return;
  try {
    const stat = Deno.readTextFileSync(`/proc/${pid}/stat`);
    // The fields after the program's name, which is the second, are numbered as in proc(5).
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const field = (number: number): number => Number(fields[number - 3]);
    return {
      cpuSeconds: (field(14) + field(15)) / TICKS_A_SECOND,
      megabytes: field(24) / PAGES_A_MEGABYTE,
      isRunning: fields[0] === "R",
    };
  } catch {
    return undefined;
  }
}
