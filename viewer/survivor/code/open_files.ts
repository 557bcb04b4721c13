// Opening species' files. Each is dealt with by itself, so a bad one stops no other.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { decodeSource } from "../../../lib/survivor/programs/source_text.ts";
import { programName } from "../../../lib/survivor/scenario/setup.ts";
import { unusedName } from "../design/edits.ts";
import { bytesOfFile } from "../file_bytes.ts";
import type { Lab } from "../state/lab.ts";
import { linkedProgram, withProgram } from "../state/programs.ts";
import { type Code, digestOf, saveCode, savedCode, saveVersion } from "../state/saved_code.ts";
import { takenNames } from "./actions.ts";
import { compile, languageOfFile } from "./compile.ts";

/** A file that was opened. */
export interface Opened {
  readonly file: string;
  /** Its code, if it could be read. */
  readonly code?: Code;
  /** Its JavaScript, if it compiled. */
  readonly source?: string;
  /** Why it does not play. */
  readonly problem?: string;
}

async function readCode(file: File): Promise<Code> {
  const language = languageOfFile(file.name);
  if (!language) {
    throw new InputError("The lab runs .js and .ts files. The command line runs other languages.");
  }
  const text = decodeSource(await bytesOfFile(file));
  return { name: programName(file.name), language, text: text.replace(/\r\n?/g, "\n") };
}

/** Reads and compiles a file, as far as it can be. */
export async function openFile(file: File): Promise<Opened> {
  let code: Code | undefined;
  try {
    code = await readCode(file);
    const compiled = await compile(code);
    return { file: file.name, code: compiled, source: compiled.source };
  } catch (error) {
    return { file: file.name, code, problem: (error as Error).message };
  }
}

/** Whether other code is saved under this name. */
export function clashes(code: Code): boolean {
  return digestOf(savedCode(code.name) ?? code) !== digestOf(code);
}

/**
 * Saves the files' code, even where it is broken, and enters what can play. A file takes a free
 * name where another file or a designed species has its own, or where it may not `replace` code.
 */
export function enterFiles(lab: Lab, files: readonly Opened[], replace: boolean): Opened[] {
  const used = lab.link.scenario.species.map(({ name }) => name);
  let { programs } = lab.link;

  return files.map((opened) => {
    if (!opened.code) return opened;
    const { source, code: { name: wanted } } = opened;
    const isFree = unusedName(wanted, used) === wanted && (replace || !clashes(opened.code));
    const code = { ...opened.code, name: isFree ? wanted : unusedName(wanted, takenNames(lab)) };
    used.push(code.name);
    saveCode(code);
    if (source === undefined) return { ...opened, code };
    saveVersion(code.name, { text: code.text, source });

    // The link keeps the place of each species that it awaits, and finds its code by digest.
    const program = linkedProgram(code.name);
    if (lab.missing.some(({ name, digest }) => digest === program.digest || name === code.name)) {
      return { ...opened, code };
    }
    const entered = withProgram(programs, program);
    const refusal = outcomeOf(() => lab.change({ programs: entered }, { control: "files" }));
    if (!refusal) programs = entered;
    return { ...opened, code, problem: refusal?.message };
  });
}
