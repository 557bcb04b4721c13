// Says in one sentence why an entry's process ended, from what its runtime wrote.

import { basename, dirname, sep } from "node:path";
import type { Fault } from "../../../survivor/engine/programmed/controller.ts";
import { excerpt, sentence } from "../../../text.ts";

const LONGEST_CAUSE = 200;
const NAMES_AN_ERROR = /error|exception|panicked|what\(\)|assert/i;
const STACK_FRAME = /^\s+(at|from|File) |^#\d/;
const SIGNALS: Readonly<Record<string, string>> = {
  SIGSEGV: "a segmentation fault",
  SIGFPE: "a division by zero",
};

/** The line of `file` nearest to the error. Python lists that last, and other runtimes first. */
function faultyLine(errors: string, file: string): number | undefined {
  const name = RegExp.escape(basename(file));
  const inPython = [...errors.matchAll(new RegExp(`${name}", line (\\d+)`, "g"))].at(-1);
  const line = (inPython ?? new RegExp(`(?:${name}|\\.java)(?::| on line )(\\d+)`).exec(errors))
    ?.[1];
  return line === undefined ? undefined : Number(line);
}

/** The fault of a process that ended early. `errors` is the end of its standard error. */
export function describeCrash(
  { code, signal }: Deno.CommandStatus,
  { errors, file }: { errors: string; file: string },
): Fault {
  if (code === 0) {
    return { cause: "It exited without answering. It must answer until it is ended." };
  }
  const ending = signal ? `was ended by ${SIGNALS[signal] ?? signal}` : `exited with code ${code}`;
  const error = errors.replaceAll(dirname(file) + sep, "").split("\n")
    .findLast((line) => NAMES_AN_ERROR.test(line) && !STACK_FRAME.test(line));
  if (error === undefined) return { cause: `It ${ending}.` };
  const line = faultyLine(errors, file);
  const place = line === undefined ? "" : ` (line ${line})`;
  return { cause: sentence(`It ${ending}: ${excerpt(error.trim(), LONGEST_CAUSE)}${place}`), line };
}
