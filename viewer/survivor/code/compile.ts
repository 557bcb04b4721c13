import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { parseModule } from "../../../lib/survivor/programs/module.ts";
import { stripTypes } from "../../shared/editor/typescript.ts";
import type { Code, Language } from "../state/saved_code.ts";

/** Code with the JavaScript that plays it. */
export interface Compiled extends Code {
  readonly source: string;
}

/** The language that a file's ending names, if the lab runs it. */
export function languageOfFile(file: string): Language | undefined {
  if (/\.m?ts$/i.test(file)) return "typescript";
  return /\.m?js$/i.test(file) ? "javascript" : undefined;
}

/** Checks code without running it. JavaScript that turns out to have types becomes TypeScript. */
export async function compile(code: Code): Promise<Compiled> {
  const { language, text } = code;
  if (language === "javascript" && !(outcomeOf(() => parseModule(text)) instanceof InputError)) {
    return { ...code, source: text };
  }
  const source = await stripTypes(text);
  parseModule(source);
  return { ...code, language: "typescript", source };
}
