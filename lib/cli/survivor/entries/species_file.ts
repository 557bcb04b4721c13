// Reads a TypeScript or JavaScript species, and makes plain JavaScript of it. None of it runs here.

import { InputError, outcomeOf, within } from "../../../input_error.ts";
import { parseModule } from "../../../survivor/programs/module.ts";
import type { Program } from "../../../survivor/programs/program.ts";
import { decodeSource } from "../../../survivor/programs/source_text.ts";
import { LIMITS } from "../../../survivor/scenario/limits.ts";
import { printable } from "../../../text.ts";
import { readBytes } from "../../system/files.ts";
import { compile, stripTypes } from "../../system/typescript.ts";

/** The most that a source file may hold, in any language. */
export const SOURCE_LIMIT = { name: "A programmed species", megabytes: LIMITS.megabytes };

/** A species' text. */
export function readSource(file: string): string {
  const bytes = readBytes(file, SOURCE_LIMIT);
  return within(printable(file), () => decodeSource(bytes));
}

function checked(source: string): string {
  parseModule(source);
  return source;
}

/** A program as JavaScript that can be loaded. Its lines stay where they were if they can. */
export function toJavaScript(program: Program): Program {
  const { file, source: text } = program;
  const isTypeScript = !/\.m?js$/i.test(file);
  return within(printable(file), () => {
    const stripped = isTypeScript ? stripTypes(text) : text;
    if (stripped === undefined) {
      return { ...program, source: checked(compile(text)), linesMoved: true };
    }
    const source = outcomeOf(() => checked(stripped));
    if (typeof source === "string") return { ...program, source };
    // The compiler drops imports that are only of types, and gives a syntax error its column.
    const compiled = compile(text);
    if (outcomeOf(() => checked(compiled)) !== compiled) throw source;
    if (isTypeScript) return { ...program, source: compiled, linesMoved: true };
    throw new InputError(`${source.message} If this is TypeScript, name it .ts.`);
  });
}
