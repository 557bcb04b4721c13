// A hand-in is what one student gave: a file, or a folder of files.

import { basename, join } from "node:path";
import { printable } from "../../../text.ts";
import { type Language, languageOf } from "../../processes/languages.ts";
import { explainFailure, unlessMissing } from "../../system/errors.ts";

/** One entry, before any of it is read. */
export interface HandIn {
  readonly name: string;
  /** Its file or folder. */
  readonly path: string;
  /** The file where it starts, or its folder if that is not known. */
  readonly file: string;
  /** Its source files, with `file` first. */
  readonly files: readonly string[];
  /** Its language, unless that is TypeScript or JavaScript. */
  readonly language?: Language;
  /** Why it cannot be entered, if that is plain already. */
  readonly problem?: string;
}

/** What a folder holds, in order of name. */
export function listFolder(folder: string): string[] {
  const entries = explainFailure(
    `Cannot read ${printable(folder)}`,
    () => [...Deno.readDirSync(folder)],
  );
  return entries.map(({ name }) => join(folder, name)).sort();
}

/** Whether a path leads to a folder. */
export function isFolder(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isDirectory ?? false;
}

/** Whether a file or folder is the work of a system or a tool, rather than of a student. */
export function isHidden(path: string): boolean {
  return /^(\.|__MACOSX$|__pycache__$|node_modules$|CMakeFiles$)/.test(basename(path));
}

/** Whether a file is named as TypeScript or JavaScript. */
export function isScript(path: string): boolean {
  return /(?<!\.d)\.m?[jt]s$/i.test(path);
}

/** Whether a path leads to a program in any language that can play. */
export function isProgram(path: string): boolean {
  return !isFolder(path) && (isScript(path) || unlessMissing(() => languageOf(path)) !== undefined);
}
