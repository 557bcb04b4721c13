// Runs a Python solution on Pyodide. The build puts this worker in a file of its own.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { InputError } from "../../../../lib/input_error.ts";
import { quote } from "../../../../lib/text.ts";
import { serveJobs } from "../../../../lib/worker_jobs.ts";
import { type RunnerJobs, RunningProgram } from "../sandbox/running_program.ts";
import runnerSource from "./runner.py" with { type: "text" };

/** Pyodide's binary files by name, each as gzip in base 64, and what it knows of itself. */
declare const PYODIDE: { files: Record<string, string>; info: never };

const MOST_BYTES = 768 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const SIGINT = 2;

/** The functions of `runner.py`. */
let runner: { run(code: string): number; tidy(hasFailed: boolean): void };
let program: RunningProgram;
let unread = new Uint8Array();
let isInterruptible = false;

/** Stands in for `fetch`, which is how Pyodide asks for its files. */
function fetchFile(address: unknown): Promise<Response> {
  const binary = atob(PYODIDE.files[String(address).split("/").at(-1)!]);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const body = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return Promise.resolve(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/** Past the limit, a solution gets a `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

function writer(write: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes): number {
      write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

function read(buffer: Uint8Array): number {
  const piece = unread.subarray(0, buffer.length);
  buffer.set(piece);
  unread = unread.subarray(piece.length);
  return piece.length;
}

async function start(): Promise<void> {
  self.fetch = fetchFile;
  limitMemory();
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: { info: PYODIDE.info, packages: {} },
    jsglobals: {},
  });
  pyodide.setStdin({ read });
  pyodide.setStdout(writer((text) => program.write(text)));
  pyodide.setStderr(writer((text) => program.writeError(text)));
  // Python looks here for a signal as it runs. A page opened from disk has no shared memory to set
  // one in from outside, so the look itself reads the clock.
  const signals = {
    get 0(): number {
      return isInterruptible && program.hasEnded() ? SIGINT : 0;
    },
    set 0(_) {/* Python clears the signal, which stays until the run has ended. */},
  };
  pyodide.setInterruptBuffer(signals as never);
  const globals = pyodide.toPy({});
  pyodide.runPython(runnerSource, { globals });
  runner = { run: globals.get("run"), tidy: globals.get("tidy") };
}

/** The exit code, which is 1 for a run that was interrupted. */
function runToEnd(code: string): number {
  isInterruptible = true;
  try {
    return runner.run(code);
  } catch (error) {
    if ((error as Error).name === "PythonError") return 1;
    throw error;
  } finally {
    isInterruptible = false;
  }
}

const run: RunnerJobs["run"] = (request) => {
  program = new RunningProgram(request);
  unread = new TextEncoder().encode(request.input);
  let isSpoilt = false;
  try {
    const exitCode = runToEnd(request.code);
    runner.tidy(exitCode !== 0);
    program.exit(exitCode);
  } catch (error) {
    // The interpreter itself has ended, as after an overflow of its own stack.
    isSpoilt = true;
    program.writeError(`${error}\n`);
    program.exit(1);
  }
  const run = program.finish();
  const missing = /^ModuleNotFoundError: No module named '(.*)'/m.exec(run.errors)?.[1];
  if (missing) throw new InputError(`The page has no module ${quote(missing)}.`);
  return Promise.resolve({ run, isSpoilt });
};

serveJobs<RunnerJobs>({ start, run });
