// A solution in JavaScript or TypeScript. CodinGame runs one as a Node script, with `readline`,
// `print` and `printErr` added, and so does this on our own Deno.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { InputError, within } from "../../input_error.ts";
import { sentence } from "../../text.ts";
import { readText, sourceName } from "../system/files.ts";
import { compile, stripTypes } from "../system/typescript.ts";

const SOURCE_FILE = { name: "A solution", megabytes: 4 };
const COMMON_JS_NAMES = ["module", "exports", "require", "__filename", "__dirname"];
const MODULE_SYNTAX = /^\s*(import|export)\b|\bawait\b/m;
/** TypeScript's own way to write a `require`. */
const IMPORT_ASSIGNMENT = /^import(?= +\w+ *= *require\()/gm;

/** Whether a file's name says that it is JavaScript or TypeScript. */
export function isScript(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

function asCommonJs(source: string, filename: string): () => void {
  const body = compileFunction(source, COMMON_JS_NAMES, { filename });
  const module = { exports: {} };
  const require = Object.assign(createRequire(filename), { main: module });
  return body.bind(module.exports, module, module.exports, require, filename, dirname(filename));
}

function compileText(text: string, file: string): () => unknown {
  const typed = text.replace(IMPORT_ASSIGNMENT, "const");
  const source = /ts$/i.test(file) ? stripTypes(typed) ?? compile(typed) : text;
  try {
    return asCommonJs(source, file);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The engine gives no place for an error, and the compiler does.
    compile(source);
    if (MODULE_SYNTAX.test(source)) return () => import(pathToFileURL(file).href);
    const hasTypes = stripTypes(source) !== source;
    const mend = hasTypes ? " If this is TypeScript, name it .ts." : "";
    throw new InputError(sentence(error.message) + mend);
  }
}

/** Compiles a script, and returns the function that runs it. A syntax error is refused. */
export function compileScript(path: string): () => unknown {
  const text = readText(path, SOURCE_FILE);
  return within(sourceName(path), () => compileText(text, resolve(path)));
}

/** Gives this process CodinGame's functions. Standard input stays unread until `readline` is used. */
export function addCodinGameFunctions(): void {
  let lines: Iterator<string, undefined> | undefined;
  Object.assign(globalThis, {
    readline: () => (lines ??= readFileSync(0, "utf8").split(/\r?\n/).values()).next().value,
    print: console.log,
    printErr: console.error,
  });
}
