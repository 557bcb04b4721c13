import { stripTypeScriptTypes } from "node:module";
import { InputError, outcomeOf, within } from "../../input_error.ts";
import { LIMITS } from "../../survivor/limits.ts";
import { functionBodyOf } from "../../survivor/programs/module.ts";
import type { Program } from "../../survivor/programs/program.ts";
import { printable } from "../../text.ts";
import { attempt, readText, sourceName } from "../files.ts";
import { requirePermissions } from "../permissions.ts";

const CODE_FILE = /^[^.].*(?<!\.d)\.m?[jt]s$/is;

/** Compiles all of TypeScript, enums too. Of Deno's two modes, only this one places an error. */
function compile(source: string): string {
  try {
    return stripTypeScriptTypes(source, { mode: "transform" });
  } catch (error) {
    const { message } = error as Error;
    const [, line, column] = /\.ts:(\d+):(\d+)/.exec(message) ?? [];
    const cause = `${printable(message.split("\n")[0].replace(/ at file:.*/, "").slice(0, 200))}.`;
    throw new InputError(cause, line ? { line: +line, column: +column } : undefined);
  }
}

/** Blanks out the types, which leaves every line where it was, if that is all it takes. */
function stripTypes(source: string): string | undefined {
  try {
    return stripTypeScriptTypes(source);
  } catch {
    return undefined;
  }
}

function programOf(file: string, text: string): Program {
  const isJavaScript = /\.m?js$/i.test(file), source = isJavaScript ? text : stripTypes(text);
  const outcome = source === undefined ? undefined : outcomeOf(() => functionBodyOf(source));
  if (typeof outcome === "string") return { file, source: source! };
  if (isJavaScript) {
    // The compiler is asked only for the place of a syntax error.
    if (outcome!.message.startsWith("SyntaxError")) compile(text);
    throw outcome;
  }
  const compiled = compile(text);
  functionBodyOf(compiled);
  return { file, source: compiled, linesMoved: true };
}

/** A file, or the species in a folder by name. */
function filesAt(path: string): string[] {
  const name = printable(path);
  requirePermissions(`Reading ${name}`, [{ name: "read", path }]);
  const entries = attempt(
    `Cannot read ${name}`,
    () => Deno.statSync(path).isDirectory ? [...Deno.readDirSync(path)] : undefined,
  );
  if (!entries) return [path];
  const files = entries.filter((entry) => !entry.isDirectory && CODE_FILE.test(entry.name));
  if (files.length === 0) throw new InputError(`${name} holds no .ts or .js file.`);
  return files.map((entry) => `${path.replace(/[/\\]+$/, "")}/${entry.name}`).sort();
}

/** Reads programmed species as JavaScript. None of their code runs here. */
export function readPrograms(paths: readonly string[]): Program[] {
  return paths.flatMap(filesAt).map((file) => {
    const text = readText(file, { name: "A programmed species", megabytes: LIMITS.megabytes });
    return within(sourceName(file), () => programOf(file, text));
  });
}
