// Java wants each file named after its public class, and is started by the name of a class. People
// name their files as they like, so both names are worked out.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../../input_error.ts";
import type { Build } from "./languages.ts";

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const INNERMOST_BLOCK = /\{[^{}]*\}/g;
const PUBLIC_TYPE = /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
/** How a class file spells the name and the type of `main`. */
const MAIN_METHOD = ["\0\x04main", "([Ljava/lang/String;)V"];
/** A run is short, so these favour a quick start. */
const JAVA_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/** The name that the compiler demands of a file, if it has a public type at its top level. */
function demandedName(source: string): string | undefined {
  let outline = source.replace(COMMENTS_AND_STRINGS, " ");
  while (outline !== (outline = outline.replace(INNERMOST_BLOCK, ";")));
  const name = PUBLIC_TYPE.exec(outline)?.[1];
  return name && `${name}.java`;
}

/** Copies the sources under the names that they need, and gives the command that compiles them. */
export function javaCompileCommand({ sources, folder }: Build): string[] {
  const copies = sources.map((path) => {
    // Through text, since the compiler refuses a byte order mark, and Latin-1 even in a comment.
    const source = new TextDecoder().decode(Deno.readFileSync(path));
    const copy = join(folder, demandedName(source) ?? basename(path).replace(/\.java$/i, ".java"));
    Deno.writeTextFileSync(copy, source);
    return copy;
  });
  return ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", folder, ...copies];
}

/** The command that runs the compiled class that has `main`. Of several, `Solution` comes first. */
export function javaRunCommand({ folder }: Build): string[] {
  const mains = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    .filter((file) => {
      const code = Deno.readTextFileSync(join(folder, file));
      return MAIN_METHOD.every((part) => code.includes(part));
    })
    .map((file) => file.replace(/\.class$/, "").replace(/[/\\]/g, "."))
    .sort();
  const main = mains.find((name) => /(^|\.)Solution$/.test(name)) ?? mains[0];
  if (!main) throw new InputError("No class has public static void main(String[] args).");
  return ["java", ...JAVA_FLAGS, "-cp", folder, main];
}
