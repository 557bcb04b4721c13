import { InputError, outcomeOf, within } from "../../input_error.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import { functionBodyOf } from "../../survivor/programs/module.ts";
import type { Program } from "../../survivor/programs/program.ts";
import { SPECIES } from "../../survivor/scenario/species.ts";
import { printable, quote } from "../../text.ts";
import { attempt } from "../system/attempt.ts";
import { readText, sourceName } from "../system/files.ts";
import { requirePermissions } from "../system/permissions.ts";
import { compile, stripTypes } from "../system/typescript.ts";

const CODE_FILE = /^[^.].*(?<!\.d)\.m?[jt]s$/is;

/** The best account of a syntax error in a JavaScript file. */
function explainSyntaxError(text: string, fault: InputError): InputError {
  const untyped = outcomeOf(() => functionBodyOf(stripTypes(text) ?? compile(text)));
  if (typeof untyped === "string") {
    return new InputError(`${fault.message} If this is TypeScript, name it .ts.`);
  }
  // The compiler places an error to the column.
  const compiled = outcomeOf(() => compile(text));
  return compiled instanceof InputError ? compiled : fault;
}

function programOf(file: string, text: string): Program {
  const isJavaScript = /\.m?js$/i.test(file);
  const source = isJavaScript ? text : stripTypes(text) ?? text;
  const outcome = outcomeOf(() => functionBodyOf(source));
  if (typeof outcome === "string") return { file, source };
  // The text is not UTF-8, of which the compiler could tell nothing more.
  if (text.includes("\0")) throw outcome;
  if (isJavaScript) throw outcome.place ? explainSyntaxError(text, outcome) : outcome;
  const compiled = compile(text);
  functionBodyOf(compiled);
  return { file, source: compiled, linesMoved: true };
}

/** A file, or the species in a folder by name. */
function filesAt(path: string): string[] {
  const name = printable(path);
  if (SPECIES.some((species) => species.name === path)) {
    throw new InputError(
      `${name} is built in, so list it in a scenario. For a file, write ./${name}.`,
    );
  }
  requirePermissions(`Reading ${name}`, [{ name: "read", path }]);
  const entries = attempt(
    `Cannot read ${name}`,
    () => Deno.statSync(path).isDirectory ? [...Deno.readDirSync(path)] : undefined,
  );
  if (!entries) return [path];
  const files = entries.filter((entry) => !entry.isDirectory && CODE_FILE.test(entry.name));
  const misnamed = entries.find((entry) => /\.[jt]s\.txt$/i.test(entry.name));
  if (misnamed) {
    throw new InputError(
      `${name} holds ${quote(misnamed.name)}. Take ".txt" off its name, or move it out.`,
    );
  }
  if (files.length === 0) {
    throw new InputError(`${name} holds no .ts or .js file. Its subfolders are not searched.`);
  }
  return files.map((entry) => `${path.replace(/[/\\]+$/, "")}/${entry.name}`).sort();
}

/** Reads programmed species as JavaScript. None of their code runs here. */
export function readPrograms(paths: readonly string[]): Program[] {
  const outcomes = paths.flatMap(filesAt).map((file) =>
    outcomeOf(() => {
      const text = readText(file, { name: "A programmed species", megabytes: LIMITS.megabytes });
      return within(sourceName(file), () => programOf(file, text));
    })
  );
  // A teacher with a folder of files learns of every broken one in a single run.
  const faults = outcomes.filter((outcome) => outcome instanceof InputError);
  if (faults.length > 0) throw new InputError(faults.map(({ message }) => message).join("\n"));
  return outcomes as Program[];
}
