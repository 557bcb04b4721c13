// Turns hand-ins into programs. In a class, one that does not compile is a fault, and the rest go on.

import { InputError, outcomeOf } from "../../../input_error.ts";
import { type EntryFault, fileName } from "../../../survivor/faults/entry_fault.ts";
import { faultOf } from "../../../survivor/faults/rules.ts";
import type { Program } from "../../../survivor/programs/program.ts";
import type { Scenario } from "../../../survivor/scenario/scenario.ts";
import { USUAL_COUNT } from "../../../survivor/scenario/species.ts";
import type { ThreadPool } from "../../../survivor/threads/thread_pool.ts";
import { printable } from "../../../text.ts";
import { Progress } from "../../terminal/progress.ts";
import { MOST_ANIMALS, TOO_MANY_ANIMALS } from "../foreign/protocol.ts";
import type { SandboxJobs } from "../threads/sandbox.ts";
import type { ForeignHandIns } from "./foreign_hand_ins.ts";
import type { HandIn } from "./hand_in.ts";
import { readSource } from "./species_file.ts";

/** A hand-in and its text, or the reason that it cannot be entered. */
export interface ReadHandIn extends HandIn {
  readonly source: string | InputError;
}

/** Where hand-ins are compiled. `foreign` is there if they are trusted. */
export interface Compilers {
  readonly pool: ThreadPool<SandboxJobs>;
  readonly scenario: Scenario;
  readonly foreign: ForeignHandIns | undefined;
}

/** Reads a script now, since the process may soon give up its permissions. */
export function readHandIn(handIn: HandIn): ReadHandIn {
  const { file, language, problem } = handIn;
  if (problem) return { ...handIn, source: new InputError(`${printable(file)}: ${problem}`) };
  return { ...handIn, source: language ? "" : outcomeOf(() => readSource(file)) };
}

async function programOf(
  handIn: ReadHandIn,
  { pool, scenario, foreign, thread }: Compilers & { thread: number },
): Promise<Program> {
  const { file, name, language, source } = handIn;
  if (source instanceof InputError) throw source;
  if (!language) {
    const setup = { scenario, seed: 0, programs: [{ file, name, source }] };
    return await pool.run("compile", { setup }, { thread, isPreparation: true });
  }
  if (!foreign) {
    const cause = `It is ${language.name}, which would run with all your rights.`;
    throw new InputError(`${printable(file)}: ${cause} Add --trust to allow that.`);
  }
  if ((scenario.programmedCount ?? USUAL_COUNT) > MOST_ANIMALS) {
    throw new InputError(`${printable(file)}: ${TOO_MANY_ANIMALS}`);
  }
  return await foreign.prepare(handIn);
}

/** For each hand-in, in order, its program or the reason that it has none. */
export async function compileAll(
  handIns: readonly ReadHandIn[],
  compilers: Compilers,
): Promise<(Program | InputError)[]> {
  using progress = new Progress("Compiling");
  const outcomes: (Program | InputError)[] = [];
  const waiting = handIns.entries();
  let done = 0;
  await Promise.all(Array.from({ length: compilers.pool.size }, async (_, thread) => {
    for (const [i, handIn] of waiting) {
      outcomes[i] = await programOf(handIn, { ...compilers, thread }).catch((error) => {
        if (error instanceof InputError) return error;
        throw error;
      });
      progress.update(++done / handIns.length, `${done} of ${handIns.length} entries`);
    }
  }));
  return outcomes;
}

/** The fault of a hand-in that has no program. Of a compiler's lines it keeps the first error. */
export function compileFault(handIn: HandIn, error: InputError): EntryFault {
  const fault = faultOf({ ...handIn, source: "" }, error);
  const [cause, ...compilerLines] = fault.message.split("\n");
  const firstError = compilerLines.find((line) =>
    /\berror\b|undefined reference|multiple def/.test(line)
  );
  const message = [handIn.file, ...handIn.files].reduce(
    (text, file) => text.replaceAll(printable(file), printable(fileName(file))),
    firstError ? `${cause} ${firstError.trim().replace(/\S*\/(?=[\w.])/g, "")}` : cause,
  );
  // A report gives a line with no file, so it must be a line of the file where the entry starts.
  const [, line] = /^(\d+):/.exec(firstError?.split(`${fileName(handIn.file)}:`)[1] ?? "") ?? [];
  return { ...fault, message, line: line ? Number(line) : fault.line };
}
