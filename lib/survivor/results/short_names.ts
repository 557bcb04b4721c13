// Moodle calls a hand-in's folder "STUDENT_NUMBER_assignsubmission_file_", or puts that before its
// file's name. Data keeps the whole name, which leads back to Moodle. People are shown a shorter one.

import { nameKey } from "../scenario/species.ts";

const MOODLE_NAME = /^(.+)_(\d+)_assignsubmission_file(_.*)?$/;

/** The student and the number, if the name is Moodle's. Any other name stays as it is. */
export function numberedName(name: string): string {
  return name.replace(MOODLE_NAME, "$1_$2");
}

/** The shortest form of a name that none of the other `names` has: the student alone, if it can. */
export function shortName(name: string, names: readonly string[]): string {
  const formsOf = (each: string): string[] => [
    each.replace(MOODLE_NAME, "$1"),
    numberedName(each),
  ];
  const taken = names.filter((other) => other !== name).flatMap(formsOf).map(nameKey);
  return formsOf(name).find((form) => !taken.includes(nameKey(form))) ?? name;
}
