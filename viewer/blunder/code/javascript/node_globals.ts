// What a solution finds around it: CodinGame's `readline`, `print` and `printErr`, and as much of
// Node as reading standard input and printing need.

import { InputError } from "../../../../lib/input_error.ts";
import { quote } from "../../../../lib/text.ts";
import type { RunningProgram } from "../sandbox/running_program.ts";

type Listener = (...values: unknown[]) => unknown;

/** What the globals act through. */
export interface Host {
  readonly program: RunningProgram;
  /** Calls `act` once all that is due sooner has been called. Returns what `cancel` takes. */
  later(act: () => unknown, ms?: number): unknown;
  cancel(timer: unknown): void;
  /** Throws, if the run is over. */
  check(): void;
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

function assert(holds: unknown, message = "Assertion failed"): void {
  if (!holds) throw new Error(message);
}

/** A line as `console.log` prints it, but that objects are in JSON. */
function format(...values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    const rest = values.slice(1);
    const head = values[0].replace(/%[sdio]/g, (mark) => rest.length ? show(rest.shift()) : mark);
    return [head, ...rest.map(show)].join(" ");
  }
  return values.map(show).join(" ");
}

/** A stream that hands what `next` gives to the listeners of `event`, or to `for await`. */
function readable(
  { later }: Host,
  { event, next }: { event: string; next: () => string | undefined },
): Record<string | symbol, unknown> & { close(): void } {
  const listeners: Record<string, Listener[]> = {};
  let isClosed = false;

  function close(): void {
    if (isClosed) return;
    isClosed = true;
    for (const listener of [...listeners.end ?? [], ...listeners.close ?? []]) listener();
  }

  function flow(): void {
    for (let piece; listeners[event]?.length && (piece = next()) !== undefined;) {
      for (const listener of listeners[event]) listener(piece);
    }
    close();
  }

  function on(name: string, listener: Listener): unknown {
    (listeners[name] ??= []).push(listener);
    if (name === event) later(flow);
    if (name === "readable") { for (const act of [listener, close]) later(act); }
    return stream;
  }

  const stream = {
    on,
    addListener: on,
    once: (name: string, listener: Listener) =>
      name === event ? later(() => listener(next())) : on(name, listener),
    read: () => next() ?? null,
    question: (_: string, listener: Listener) => later(() => listener(next())),
    setEncoding: () => stream,
    resume: () => stream,
    pause: () => stream,
    close,
    async *[Symbol.asyncIterator]() {
      for (let piece; (piece = next()) !== undefined;) yield piece;
    },
  };
  return stream;
}

/** The globals for one run, whose standard input is `input`. */
export function nodeGlobals(input: string, host: Host): Record<string, unknown> {
  const { program, later, cancel, check } = host;
  let position = 0;

  function readTo(end: number): string | undefined {
    if (position >= input.length) return undefined;
    const text = input.slice(position, end);
    position = end + 1;
    return text;
  }
  const readline = (): string | undefined => readTo(input.indexOf("\n", position));
  const readRest = (): string | undefined => readTo(input.length);

  function write(stream: unknown, text: unknown): true {
    if (stream === 1) program.write(String(text));
    else program.writeError(String(text));
    check();
    return true;
  }
  const print = (...values: unknown[]): void => void write(1, `${format(...values)}\n`);
  const printErr = (...values: unknown[]): void => void write(2, `${format(...values)}\n`);

  const process = {
    stdin: { ...readable(host, { event: "data", next: readRest }), fd: 0 },
    stdout: { write: (text: unknown) => write(1, text), fd: 1 },
    stderr: { write: (text: unknown) => write(2, text), fd: 2 },
    argv: ["node", "solution.js"],
    env: {},
    nextTick: (act: () => void) => queueMicrotask(act),
    exit(code = 0): void {
      program.exit(code);
      check();
    },
  };
  const modules: Record<string, unknown> = {
    fs: { readFileSync: () => readRest() ?? "", writeSync: write, writeFileSync: write },
    readline: { createInterface: () => readable(host, { event: "line", next: readline }) },
    assert: Object.assign(assert, { ok: assert }),
    os: { EOL: "\n" },
    util: { format, inspect: show },
    process,
  };
  const module = { exports: {} };

  function require(name: string): unknown {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new InputError(`The page has no module ${quote(name)}.`);
  }

  const printers = { log: print, info: print, debug: print, dir: print, table: print };
  return {
    readline,
    print,
    printErr,
    console: { ...console, ...printers, error: printErr, warn: printErr, trace: printErr },
    process,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    Buffer: { from: String, concat: (pieces: string[]) => pieces.join("") },
    setTimeout: later,
    setImmediate: later,
    clearTimeout: cancel,
    // The worker's own would go on into later runs.
    setInterval: undefined,
  };
}
