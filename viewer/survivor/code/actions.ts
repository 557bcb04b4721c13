// What the Code tab does to a species, both on this device and in the lab's link.

import { InputError } from "../../../lib/input_error.ts";
import { programName } from "../../../lib/survivor/scenario/setup.ts";
import { nameKey } from "../../../lib/survivor/scenario/species.ts";
import { quote } from "../../../lib/text.ts";
import type { Lab } from "../state/lab.ts";
import { type FoundProgram, linkedProgram, withProgram } from "../state/programs.ts";
import { type Code, codeNames, deleteCode, renameCode, saveCode } from "../state/saved_code.ts";
import { languageOfFile } from "./compile.ts";

/** How the code that is saved under `name` plays, if it does. */
export function playingAs(lab: Lab, name: string): FoundProgram | undefined {
  return lab.playing.find(({ savedAs }) => savedAs === name);
}

/** The names that a new species cannot have. */
export function takenNames({ link }: Lab): string[] {
  return [...codeNames(), ...[...link.scenario.species, ...link.programs].map(({ name }) => name)];
}

/** Plays the version of a species that last ran, in the place of any other. */
export function enter(lab: Lab, name: string): void {
  const replaced = playingAs(lab, name)?.name;
  lab.change({ programs: withProgram(lab.link.programs, linkedProgram(name), replaced) });
}

export function takeOut(lab: Lab, name: string): void {
  const linked = playingAs(lab, name)?.name;
  lab.change({ programs: lab.link.programs.filter(({ name }) => name !== linked) });
}

export function remove(lab: Lab, name: string): void {
  takeOut(lab, name);
  deleteCode(name);
}

/** Gives a species the name of `file`, and the language of its ending if it has one. */
export function rename(lab: Lab, code: Code, file: string): string {
  const language = languageOfFile(file.trim());
  const name = (language ? programName(file) : file).trim();
  if (name === "" || /[/\\]/.test(file)) throw new InputError("Give a name, with no slash in it.");
  const playing = playingAs(lab, code.name);
  const others = takenNames(lab).filter((each) => each !== code.name);
  if (others.some((each) => nameKey(each) === nameKey(name))) {
    throw new InputError(`There is already a species named ${quote(name)}.`);
  }
  renameCode(code.name, name);
  saveCode({ ...code, name, language: language ?? code.language });
  if (playing) {
    const renamed = { name, digest: playing.digest };
    lab.change({ programs: withProgram(lab.link.programs, renamed, playing.name) });
  }
  return name;
}
