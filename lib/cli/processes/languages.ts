// The languages that Survivor's entries and Blunder's solutions may be written in, besides
// JavaScript and TypeScript, which each game runs in its own way.

import { javaCompileCommand, javaRunCommand } from "./java.ts";

/** A program's files, as full paths. */
export interface Build {
  /** Its source files. The first is where it starts. */
  readonly sources: readonly string[];
  /** An empty folder for what the compiler makes. */
  readonly folder: string;
  /** A path in that folder, for an executable. */
  readonly executable: string;
}

/** How to compile and run the programs of one language. */
export interface Language {
  readonly name: string;
  /** The endings of its files, in lower case. */
  readonly endings: readonly string[];
  readonly compile?: (build: Build) => string[];
  readonly run: (build: Build) => string[];
}

const PYTHON = Deno.build.os === "windows" ? "python" : "python3";

function runExecutable({ executable }: Build): string[] {
  return [executable];
}

/** Every language that has source files. */
export const LANGUAGES: readonly Language[] = [
  {
    name: "Python",
    endings: [".py"],
    // -B leaves no __pycache__ among the user's files.
    run: ({ sources }) => [PYTHON, "-B", sources[0]],
  },
  {
    name: "C",
    endings: [".c"],
    compile: ({ sources, executable }) => ["gcc", "-O2", "-o", executable, ...sources, "-lm"],
    run: runExecutable,
  },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".c++"],
    compile: (
      { sources, executable },
    ) => ["g++", "-std=gnu++20", "-O2", "-o", executable, ...sources],
    run: runExecutable,
  },
  { name: "Java", endings: [".java"], compile: javaCompileCommand, run: javaRunCommand },
  {
    name: "Rust",
    endings: [".rs"],
    compile: (
      { sources, executable },
    ) => ["rustc", "--edition=2021", "-O", "--crate-name=main", "-o", executable, sources[0]],
    run: runExecutable,
  },
  { name: "Ruby", endings: [".rb"], run: ({ sources }) => ["ruby", sources[0]] },
  { name: "PHP", endings: [".php"], run: ({ sources }) => ["php", sources[0]] },
];

/** A file that runs as it is: a compiled program, or a script that begins with `#!`. */
export const EXECUTABLE: Language = {
  name: "an executable",
  endings: [".exe"],
  run: ({ sources }) => [sources[0]],
};

/** The first bytes of a script, and of programs for Linux and macOS, in hexadecimal. */
const EXECUTABLE_STARTS = /^(2321|7f454c46|cffaedfe|cafebabe)/;

/** Whether a file runs as it is. Its mode alone would not tell: a memory stick marks every file. */
function isExecutable(path: string): boolean {
  const { isFile, mode } = Deno.statSync(path);
  if (!isFile || ((mode ?? 0) & 0o111) === 0 || /\.(class|so|o)$/i.test(path)) return false;
  using file = Deno.openSync(path);
  const start = new Uint8Array(4);
  file.readSync(start);
  return EXECUTABLE_STARTS.test(start.toHex());
}

/** The language of a file that exists, by its ending, if it is one of these or an executable. */
export function languageOf(path: string): Language | undefined {
  const name = path.toLowerCase();
  return [...LANGUAGES, EXECUTABLE].find(({ endings }) =>
    endings.some((each) => name.endsWith(each))
  ) ??
    (isExecutable(path) ? EXECUTABLE : undefined);
}
