// Finds the code of a link's programmed species on this device. The digest decides, not the name.

import type { LinkedProgram } from "../../../lib/survivor/link.ts";
import type { Program } from "../../../lib/survivor/programs/program.ts";
import {
  codeNames,
  digestOf,
  fileOf,
  lastVersion,
  savedCode,
  type Version,
  versionOf,
} from "./saved_code.ts";

/** A link's species whose code is on this device. */
export interface FoundProgram extends LinkedProgram {
  /** The name that the code is saved under, which need not be the link's. */
  readonly savedAs: string;
  readonly version: Version;
}

/** The code for a link's species, if this device has it. Without a digest, the name must serve. */
export function findProgram({ name, digest }: LinkedProgram): FoundProgram | undefined {
  for (const savedAs of digest ? [name, ...codeNames()] : [name]) {
    const version = digest ? versionOf(savedAs, digest) : lastVersion(savedAs);
    if (version) return { name, digest, savedAs, version };
  }
}

/** A species as the engine takes it. */
export function programOf({ name, savedAs, version }: FoundProgram): Program {
  return { file: fileOf({ ...savedCode(savedAs)!, name }), source: version.source };
}

/** How a link names the version of a species that last ran. */
export function linkedProgram(name: string): LinkedProgram {
  return { name, digest: digestOf(lastVersion(name)!) };
}

/** The programs, with a digest for each that lacked one and is on this device. */
export function withDigests(programs: readonly LinkedProgram[]): LinkedProgram[] {
  return programs.map((each) =>
    each.digest || !findProgram(each) ? each : linkedProgram(each.name)
  );
}

/** The programs, with `program` in place of the one called `name`, or else last. */
export function withProgram(
  programs: readonly LinkedProgram[],
  program: LinkedProgram,
  name = program.name,
): LinkedProgram[] {
  if (!programs.some((each) => each.name === name)) return [...programs, program];
  return programs.flatMap((each) =>
    each.name === name ? [program] : each.name === program.name ? [] : [each]
  );
}
