// Works out which of the files in one student's folder are the entry.

import { basename, extname } from "node:path";
import { InputError, outcomeOf } from "../../../input_error.ts";
import { programName } from "../../../survivor/scenario/setup.ts";
import { formatCount, listOf, quote } from "../../../text.ts";
import { EXECUTABLE, languageOf, LANGUAGES } from "../../processes/languages.ts";
import { type HandIn, isFolder, isHidden, isProgram, isScript, listFolder } from "./hand_in.ts";

const MOST_FILES = 1000;
const NAMES_SHOWN = 5;
/** Where a program of several files starts, in order of preference. */
const MAIN_NAMES = ["main", "wolf"];
const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz)$/i;
const OTHER_LANGUAGE = /\.(cs|go|kt|swift|scala|hs|lua|pl|ipynb|jar|jsx|tsx)$/i;
const HEADER = /\.(h|hh|hpp|hxx)$/i;

/** What to do about a file, if it is an archive. */
export function mendForArchive(file: string): string | undefined {
  return ARCHIVE.test(file) ? "It is an archive. Unpack it." : undefined;
}

/** What to do about a file that is meant as an entry, but cannot be one as it is. */
export function mendFor(file: string): string | undefined {
  const inner = /^(.*)\.txt$/is.exec(file)?.[1] ?? "";
  const endings = LANGUAGES.flatMap(({ endings }) => endings);
  if (isScript(inner) || endings.includes(extname(inner).toLowerCase())) {
    return 'Take ".txt" off its name.';
  }
  if (OTHER_LANGUAGE.test(file)) {
    const names = ["TypeScript", "JavaScript", ...LANGUAGES.map(({ name }) => name)];
    return `An entry must be an executable, or in ${listOf(names, "or")}.`;
  }
  return mendForArchive(file);
}

/** The files under a folder, or a few over `MOST_FILES` of them. Hidden folders are not opened. */
function filesUnder(folder: string): string[] {
  const paths = listFolder(folder);
  for (let i = 0; i < paths.length && paths.length <= MOST_FILES; i++) {
    const isOpened = !isHidden(paths[i]) && Deno.lstatSync(paths[i]).isDirectory;
    if (isOpened) paths.push(...listFolder(paths[i]));
  }
  return paths.length > MOST_FILES
    ? paths
    : paths.filter((each) => isHidden(each) || !isFolder(each));
}

function namesOf(files: readonly string[]): string {
  const names = files.slice(0, NAMES_SHOWN).map((file) => quote(basename(file)));
  return listOf(files.length > NAMES_SHOWN ? [...names, "more"] : names, "and");
}

/** The entry that these files make: all but its name and its folder. */
function programAmong(files: readonly string[]): Partial<HandIn> {
  const languageAt = (file: string) => isScript(file) ? undefined : languageOf(file);
  const programs = files.filter(isProgram);
  const sources = programs.filter((file) => languageAt(file) !== EXECUTABLE);
  const candidates = sources.length > 0 ? sources : programs;
  if (candidates.length === 0) {
    const file = files.find(mendFor);
    if (file) return { file, problem: mendFor(file) };
    return {
      problem: files.length > 0 ? `It holds no program, only ${namesOf(files)}.` : "It is empty.",
    };
  }
  const mains = MAIN_NAMES
    .map((name) => candidates.filter((file) => programName(file).toLowerCase() === name))
    .find((named) => named.length > 0) ?? candidates;
  const [file] = mains;
  const language = languageAt(file);
  const isLinked = language?.compile && mains.every((each) => languageAt(each) === language);
  if (mains.length > 1 && !isLinked) {
    return {
      problem: `It holds several programs: ${namesOf(mains)}. Keep one, or name it "main".`,
    };
  }
  // A compiler or an interpreter may use the other files of its language. A script cannot import.
  const others = candidates.filter((each) =>
    each !== file && language && languageAt(each) === language
  );
  return { file, files: [file, ...others], language };
}

/** The entry in a folder. The files that are no part of it are added to `passedOver`. */
export function folderHandIn(
  folder: string,
  { name, passedOver }: { name: string; passedOver: string[] },
): HandIn {
  const nothing = { name, path: folder, file: folder, files: [] };
  const all = outcomeOf(() => filesUnder(folder));
  if (all instanceof InputError) return { ...nothing, problem: "It cannot be read." };
  if (all.length > MOST_FILES) {
    return {
      ...nothing,
      problem: `It holds over ${formatCount(MOST_FILES)} files. Keep only the program.`,
    };
  }
  const entry: HandIn = { ...nothing, ...programAmong(all.filter((path) => !isHidden(path))) };
  const isUsed = (file: string) =>
    entry.files.includes(file) || (entry.language && HEADER.test(file));
  if (!entry.problem) passedOver.push(...all.filter((file) => !isUsed(file)));
  return entry;
}
