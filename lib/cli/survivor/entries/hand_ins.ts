// Finds the entries among the files that `--species` names, and accounts for every other file.

import { basename, join } from "node:path";
import { InputError } from "../../../input_error.ts";
import { programName } from "../../../survivor/scenario/setup.ts";
import { nameKey, SPECIES } from "../../../survivor/scenario/species.ts";
import { printable, quote } from "../../../text.ts";
import { languageOf } from "../../processes/languages.ts";
import { explainFailure, unlessMissing } from "../../system/errors.ts";
import { isGranted, requirePermissions } from "../../system/permissions.ts";
import { type HandIn, isFolder, isHidden, isProgram, isScript, listFolder } from "./hand_in.ts";
import { folderHandIn, mendFor, mendForArchive } from "./hand_in_folder.ts";

/** The entries that were found, and the files and folders that are part of none. */
export interface HandIns {
  readonly entries: HandIn[];
  readonly passedOver: string[];
}

function fileHandIn(file: string, name: string): HandIn {
  const language = isScript(file) ? undefined : languageOf(file);
  return { name, path: file, file, files: [file], language, problem: mendForArchive(file) };
}

/** Splits `NAME=FILE`, unless a file is really called that. */
function parseArgument(argument: string): { name?: string; path: string } {
  const [, name, path] = /^([^=/\\]*)=(.+)$/s.exec(argument) ?? [];
  if (path === undefined) return { path: argument };
  const isPath = isGranted({ name: "read", path: argument }) &&
    unlessMissing(() => Deno.statSync(argument));
  if (isPath) return { path: argument };
  if (name.trim() === "") throw new InputError(`${quote(argument)} needs a name before the "=".`);
  return { name: name.trim(), path };
}

/** Each program in a folder or, if it has none, each of its subfolders. */
function readFolder(folder: string): HandIns {
  const paths = listFolder(folder);
  const visible = paths.filter((path) => !isHidden(path));
  const subfolders = visible.filter(isFolder);
  const bySubfolder = subfolders.length > 0 && !visible.some(isProgram);
  const found: HandIns = { entries: [], passedOver: paths.filter(isHidden) };
  for (const path of visible) {
    const name = programName(path.replace(/\.txt$/i, ""));
    const problem = isFolder(path) ? undefined : mendFor(path);
    if (bySubfolder && isFolder(path)) {
      found.entries.push(folderHandIn(path, { name: basename(path), ...found }));
    } else if (isProgram(path)) found.entries.push(fileHandIn(path, name));
    else if (problem) found.entries.push({ name, path, file: path, files: [], problem });
    else found.passedOver.push(isFolder(path) ? join(path, "/") : path);
  }
  if (found.entries.length > 0) return found;
  throw new InputError(`${printable(folder)} holds no program, and no subfolder.`);
}

/** A teacher cannot choose what students call their files, so a name that is taken gives way. */
function withFreeName(entry: HandIn, taken: ReadonlySet<string>): HandIn {
  let name = taken.has(nameKey(entry.name)) ? basename(entry.path) : entry.name;
  for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${entry.name} (${copy})`;
  return { ...entry, name };
}

/** Finds what the arguments of `--species` enter, in order. `names` are the scenario's species. */
export function findHandIns(args: readonly string[], names: readonly string[]): HandIns {
  const found: HandIns = { entries: [], passedOver: [] };
  const taken = new Set(names.map(nameKey));
  function add(entry: HandIn): void {
    taken.add(nameKey(entry.name));
    found.entries.push(entry);
  }

  for (const argument of args) {
    if (SPECIES.some(({ name }) => name === argument)) {
      const mend = `so list it in a scenario. For a file, write ./${argument}.`;
      throw new InputError(`${argument} is built in, ${mend}`);
    }
    const { name, path } = parseArgument(argument);
    requirePermissions(`Reading ${printable(path)}`, [{ name: "read", path }]);
    const { isDirectory } = explainFailure(
      `Cannot read ${printable(path)}`,
      () => Deno.statSync(path),
    );
    if (!isDirectory) add(fileHandIn(path, name ?? programName(path)));
    else if (name !== undefined) add(folderHandIn(path, { name, ...found }));
    else {
      const { entries, passedOver } = readFolder(path);
      for (const entry of entries) add(withFreeName(entry, taken));
      found.passedOver.push(...passedOver);
    }
  }
  return found;
}
