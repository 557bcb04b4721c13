// Runs a JavaScript solution again and again, each time as if in a new process.

import { InputError } from "../../../../lib/input_error.ts";
import { serveJobs } from "../../../../lib/worker_jobs.ts";
import { type RunnerJobs, RunningProgram } from "../sandbox/running_program.ts";
import { LOOP_CHECK, withLoopChecks } from "./loop_checks.ts";
import { nodeGlobals } from "./node_globals.ts";

/** Reading the clock costs as much as a short loop's body, so it is read once in so many checks. */
const CHECKS_A_READING = 16;
/** Where solutions leave things: undeclared variables, and helpers such as `Array.prototype.last`. */
const SHARED_OBJECTS: object[] = [Object, Array, String, Number, Map, Set, Function]
  .flatMap((type) => [type, type.prototype]).concat(Math, globalThis);

const evaluate = eval;
const channel = new MessageChannel();
let compiled: { code: string; main: () => Promise<void> } | undefined;

/** Lets promises settle. A timer would do so too, but may wait 4 ms. */
function nextTask(): Promise<unknown> {
  channel.port2.postMessage(undefined);
  return new Promise((resolve) => channel.port1.onmessage = resolve);
}

/** The solution as a function. It is made once, so that it keeps its optimised code. */
function compile(code: string): () => Promise<void> {
  if (compiled?.code !== code) {
    const body = withLoopChecks(code.replace(/^#!/, "//"));
    compiled = { code, main: evaluate(`(async function () {${body}\n})\n//# sourceURL=solution`) };
  }
  return compiled.main;
}

/** An error as Node prints it, with the solution's own lines only. */
function describe(error: unknown): string {
  const stack = error instanceof Error ? error.stack ?? "" : "";
  const calls = stack.matchAll(/(?:at (?:([\w$.]+) \()?|([\w$]*)@)solution:(\d+)/g).take(10);
  const lines = calls.map(([, chromeName, name = chromeName, line]) =>
    `    at line ${line}${name && name !== "eval" ? `, in ${name}` : ""}\n`
  );
  return `${String(error)}\n${[...lines].join("")}`;
}

/** Notes the shared objects' keys. The result removes those added since, and says if it could. */
function watchSharedObjects(): () => boolean {
  const before = SHARED_OBJECTS.map((object) => new Set(Reflect.ownKeys(object)));
  return () =>
    SHARED_OBJECTS.every((object, i) =>
      Reflect.ownKeys(object).every((key) =>
        before[i].has(key) || Reflect.deleteProperty(object, key)
      )
    );
}

const run: RunnerJobs["run"] = async (request) => {
  const program = new RunningProgram(request);
  // Timers are kept in order, but never waited for.
  let timers: { due: number; act: () => unknown }[] = [];
  let now = 0;
  let checksLeft = 0;
  let refusal: InputError | undefined;

  function later(act: () => unknown, ms = 0): unknown {
    const timer = { due: now + ms, act };
    timers.splice(timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  function cancel(timer: unknown): void {
    timers = timers.filter((each) => each !== timer);
  }

  function check(): void {
    if (program.hasEnded()) throw new Error("The run is over.");
    checksLeft = CHECKS_A_READING;
  }

  function crash(error: unknown): void {
    if (error instanceof InputError) refusal = error;
    program.writeError(describe(error));
    program.exit(1);
  }

  const tidy = watchSharedObjects();
  Object.assign(globalThis, nodeGlobals(request.input, { program, later, cancel, check }), {
    [LOOP_CHECK]: () => --checksLeft > 0 || check(),
    onerror(_message: string, _file: string, _line: number, _column: number, error: unknown) {
      crash(error);
      return true;
    },
    onunhandledrejection(event: PromiseRejectionEvent) {
      event.preventDefault();
      crash(event.reason);
    },
  });
  later(() => compile(request.code)().catch(crash));
  while (timers.length > 0 && !program.hasEnded()) {
    const { due, act } = timers.shift()!;
    now = due;
    try {
      act();
    } catch (error) {
      crash(error);
    }
    await nextTask();
  }
  // A rejection that nothing handles is told of one task later.
  await nextTask();
  const isSpoilt = !tidy();
  if (refusal) throw refusal;
  return { run: program.finish(), isSpoilt };
};

serveJobs<RunnerJobs>({ start() {}, run });
