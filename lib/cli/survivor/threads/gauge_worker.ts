// A worker of a player's process. It goes on reporting the process's CPU time and memory while the
// main thread is stuck, and ends the process once nobody is listening.

import process from "node:process";

/** Where this module is. Packers and compilers carry it because it is also imported for this. */
export const GAUGE_URL: string = import.meta.url;

/** The name under which the module serves as a worker, and the start of each line that it writes. */
export const GAUGE_NAME = "gridgames-gauge";

const REPORT_MS = 50;

/** The CPU time that this process has used. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function report(): void {
  const line = `\n${GAUGE_NAME} ${cpuSeconds()} ${Deno.memoryUsage().rss}\n`;
  try {
    Deno.stderr.writeSync(new TextEncoder().encode(line));
  } catch {
    Deno.kill(Deno.pid, "SIGKILL");
  }
}

if (self.name === GAUGE_NAME) {
  setInterval(report, REPORT_MS);
  postMessage("started");
}
