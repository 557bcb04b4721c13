// Deno's own TypeScript compiler, for users' code.

import { stripTypeScriptTypes } from "node:module";
import { InputError } from "../../input_error.ts";
import { excerpt, sentence } from "../../text.ts";

/** Compiles all of TypeScript, enums too. Of Deno's two modes, only this one places an error. */
export function compile(source: string): string {
  try {
    return stripTypeScriptTypes(source, { mode: "transform" });
  } catch (error) {
    const { message } = error as Error;
    const [, line, column] = /\.ts:(\d+):(\d+)/.exec(message) ?? [];
    const cause = sentence(excerpt(message.split("\n")[0].replace(/ at file:.*/, ""), 200));
    throw new InputError(cause, line ? { line: +line, column: +column } : undefined);
  }
}

/** Blanks out the types, which leaves every line where it was, if that is all it takes. */
export function stripTypes(source: string): string | undefined {
  try {
    return stripTypeScriptTypes(source);
  } catch {
    return undefined;
  }
}
