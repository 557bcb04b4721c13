// Results go to standard output, and notes to standard error. When the reader of either has gone,
// the command still does the rest of its work and ends with its own exit code.

import { explainFailure } from "../system/errors.ts";

type Data = string | Uint8Array;

const encoder = new TextEncoder();
let redirected: ((data: Data) => void) | undefined;

/** Writes all of `data`, where one system call may take only a part. */
export function writeAll(stream: { writeSync(bytes: Uint8Array): number }, data: Data): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}

/** Sends results to `sink` in place of standard output, for as long as the scope lasts. */
export function redirectResults(sink: (data: Data) => void): Disposable {
  redirected = sink;
  return { [Symbol.dispose]: () => redirected = undefined };
}

/** Whether results go to a terminal. */
export function printsToTerminal(): boolean {
  return !redirected && Deno.stdout.isTerminal();
}

/**
 * Writes a result as it is. Each call is a system call, so pass large pieces.
 *
 * @returns Whether anyone is still reading. After `| head`, a long output should stop.
 */
export function write(data: Data): boolean {
  return explainFailure("Cannot write to standard output", () => {
    try {
      if (redirected) redirected(data);
      else writeAll(Deno.stdout, data);
      return true;
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) return false;
      throw error;
    }
  });
}

/** Writes a result and a newline. */
export function print(text: string): void {
  write(`${text}\n`);
}

/** Writes many lines of a result, in pieces, so that memory stays flat. */
export function printLines(lines: Iterable<string>): void {
  let pending = "";
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length < 1 << 16) continue;
    if (!write(pending)) return;
    pending = "";
  }
  write(pending);
}

/** Writes to standard error as it is. */
export function writeNote(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch { /* There is nowhere left to say so, and the result matters more. */ }
}

/** Writes what is not a result, such as a timing or a picked seed, to standard error. */
export function printNote(text: string): void {
  writeNote(`${text}\n`);
}
