// A judged program leads a session of its own, so that all it starts can be ended with it.

/** Whether a program gets its own session and process group, which Windows does not have. */
export const DETACHED: boolean = Deno.build.os !== "windows";

/** Runs one of the system's own tools, and returns its output, or none if it is missing. */
function ask(tool: string, args: string[]): string {
  try {
    return new TextDecoder().decode(new Deno.Command(tool, { args }).outputSync().stdout);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return "";
    throw error;
  }
}

function kill(target: number): void {
  try {
    Deno.kill(target, "SIGKILL");
  } catch (error) {
    // It has ended already. For a group of zombies, macOS says that permission is denied.
    const { NotFound, PermissionDenied } = Deno.errors;
    if (!(error instanceof NotFound || error instanceof PermissionDenied)) throw error;
  }
}

/** The processes in a leader's session, and all their descendants. */
function familyOf(leader: number): Set<number> {
  const table = ask("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "sess="]).trim().split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([leader, ...table.filter((row) => row[2] === leader).map(([pid]) => pid)]);
  for (const member of family) {
    for (const [pid, parent] of table) if (parent === member) family.add(pid);
  }
  family.delete(leader);
  return family;
}

/** Ends each process with `mark` in its environment, which even a daemon inherits. */
export function killMarked(mark: string): void {
  if (!DETACHED) return;
  for (const line of ask("ps", ["axeww", "-o", "pid=,command="]).split("\n")) {
    if (line.includes(mark)) kill(parseInt(line));
  }
}

/** Ends what a program that has exited left in its process group. This is cheap. */
export function killGroup(leader: number): void {
  if (DETACHED) kill(-leader);
}

/** Ends a program and all it started, even what left its group, as `timeout` and `setsid` do. */
export function killFamily(leader: number): void {
  if (!DETACHED) return void ask("taskkill", ["/T", "/F", "/PID", String(leader)]);
  const family = familyOf(leader);
  killGroup(leader);
  for (const pid of family) kill(pid);
}
