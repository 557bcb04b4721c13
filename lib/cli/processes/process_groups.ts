// Someone else's program leads a process group of its own, so that one signal ends all it started.
// The rare process that leaves its group, as under `timeout` or `setsid`, is known by a mark in its
// environment, which every process inherits.

import { atExit } from "../system/signals.ts";

const IS_WINDOWS = Deno.build.os === "windows";

/** A running program, with all that it starts. */
export interface ProcessGroup {
  readonly leader: Deno.ChildProcess;
  /** Ends the group. This is cheap. */
  kill(): void;
  /** Ends the group, and searches for processes that left it. */
  killAll(): void;
}

function outputOf(tool: string, args: string[]): string {
  return new TextDecoder().decode(new Deno.Command(tool, { args }).outputSync().stdout);
}

/** Ends a process or, for a negative number, a group. */
function kill(target: number): void {
  try {
    Deno.kill(target, "SIGKILL");
  } catch (error) {
    // It has ended already. For a group of zombies, macOS says that permission is denied.
    const { NotFound, PermissionDenied } = Deno.errors;
    if (!(error instanceof NotFound || error instanceof PermissionDenied)) throw error;
  }
}

/** The processes with `mark` in their environment. It needs nothing on the user's path. */
function markedProcesses(mark: string): number[] {
  if (IS_WINDOWS) return [];
  const lines = Deno.build.os === "linux"
    ? outputOf("/bin/sh", ["-c", 'cd /proc && command -p grep -lsF "$0" [0-9]*/environ', mark])
      .split("\n").filter((line) => line !== "")
    : outputOf("/bin/ps", ["axeww", "-o", "pid=,command="])
      .split("\n").filter((line) => line.includes(mark) && !line.includes("/bin/ps"));
  return lines.map((line) => parseInt(line));
}

/** Starts programs. Declare it with `using`: none outlives the scope, even after Ctrl-C. */
export class ProcessGroups implements Disposable {
  readonly #variable: string;
  readonly #mark = crypto.randomUUID();
  readonly #running = new Set<ProcessGroup>();
  readonly #guard = atExit(() => {
    for (const group of this.#running) group.kill();
    if (this.#started > 0) markedProcesses(this.#mark).forEach(kill);
  });
  #started = 0;

  /** `variable` is the name under which a program's environment holds its mark. */
  constructor(variable: string) {
    this.#variable = variable;
  }

  /** Starts a command, with no shell. Its streams are pipes, unless `options` say otherwise. */
  start([name, ...args]: readonly string[], options: Deno.CommandOptions = {}): ProcessGroup {
    const mark = `${this.#mark}-${++this.#started}.`;
    const leader = new Deno.Command(name, {
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      ...options,
      args,
      env: { ...options.env, [this.#variable]: mark },
      detached: !IS_WINDOWS,
    }).spawn();
    let hasExited = false;
    leader.status.then(() => hasExited = true);
    const group: ProcessGroup = {
      leader,
      kill: () => {
        if (!this.#running.delete(group)) return;
        if (!IS_WINDOWS) kill(-leader.pid);
        else if (!hasExited) outputOf("taskkill", ["/T", "/F", "/PID", String(leader.pid)]);
      },
      killAll: () => {
        group.kill();
        markedProcesses(mark).forEach(kill);
      },
    };
    this.#running.add(group);
    return group;
  }

  [Symbol.dispose](): void {
    this.#guard[Symbol.dispose]();
  }
}
