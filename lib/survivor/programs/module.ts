// A module can be imported only once, but a species must start afresh in each game, so its source
// becomes the body of a function.

import { InputError } from "../../input_error.ts";
import { printable, sentence } from "../../text.ts";

/** Taken now, since a locked realm has no compiler. */
const Compiler = Function;

/** The name given to a default export that has none. */
export const UNNAMED = "DefaultExport";

/** Patterns of a name and of a comment. */
export const NAME = String.raw`[\p{ID_Continue}$]+`;
export const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const STRING = String
  .raw`"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?|\x60(?:[^\x60\\]|\\[^])*\x60?`;
/** A slash starts a regular expression where an operand is due. */
const REGEXP = String.raw`(?<=[(,=:] ?)/(?:[^/\\\n]|\\.)+/`;
const TEXT = `(?<comment>${COMMENT})|(?<literal>${STRING}|${REGEXP})`;

const MODULE_SYNTAX = new RegExp(
  [
    TEXT,
    String
      .raw`\bexport\s+default\s+(?<kind>class|function)\b(?:\s+(?!extends\b)(?<named>${NAME}))?`,
    String.raw`\bexport\s+(?<value>default)\b`,
    String.raw`\bexport\s*(?<list>\{[\p{ID_Continue}$\s,]*\})`,
    String.raw`\bexport(?=\s+(?:const|let|var|class|function|async)\b)`,
    // What is left of an import of types once they are stripped.
    String.raw`\bimport\s*\{[\s,]*\}\s*from\s*(?:"[^"\n]*"|'[^'\n]*')`,
  ].join("|"),
  "gu",
);

/** Words that a species may not use as keywords, and why. */
const FORBIDDEN: Readonly<Record<string, string>> = {
  import: 'A species is one file, and cannot import. Only "import type" may stay.',
  async: 'A species must answer at once, so it cannot use "async" or "await".',
};
const FORBIDDEN_WORD = /\b(?:import|async)\b/g;

/** A source with spaces in place of its comments. */
export function withoutComments(source: string): string {
  return source.replace(
    new RegExp(TEXT, "g"),
    (text, comment) => comment ? text.replace(/[^\n]/g, " ") : text,
  );
}

function withoutExports(source: string): { body: string; exported: string | undefined } {
  let exported: string | undefined;
  const body = source.replace(MODULE_SYNTAX, (text, ...rest) => {
    const { comment, literal, kind, named = UNNAMED, value, list } = rest.at(-1);
    if (comment || literal) return text;
    const newlines = text.replace(/[^\n]/g, "");
    if (kind || value) exported ??= named;
    if (kind) return `${kind} ${newlines}${named}`;
    if (value) return `const ${newlines}${UNNAMED} =`;
    exported ??= list?.match(new RegExp(String.raw`(${NAME})\s+as\s+default\b`, "u"))?.[1];
    return `;${newlines}`;
  });
  return { body, exported };
}

/** A word with its first letter escaped means the same everywhere, but is no longer a keyword. */
function escapeWord(word: string): string {
  return `\\u00${word.charCodeAt(0).toString(16)}${word.slice(1)}`;
}

/** What is wrong with the body of a function, if anything. It is compiled, but never run. */
export function syntaxErrorIn(body: string): string | undefined {
  try {
    new Compiler(`"use strict";${body}`);
  } catch (error) {
    return String(error);
  }
}

/** Code that is right so far fails at these, with a different error for each. */
const INVALID_ENDINGS = ["\n@", "\nenum"];

/** The engine gives an error no line. Its line is the first after which any ending gives it. */
function lineOf(error: string, body: string): number {
  const lines = body.trimEnd().split("\n");
  let low = 1;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = lines.slice(0, middle).join("\n");
    if (INVALID_ENDINGS.every((rest) => syntaxErrorIn(start + rest) === error)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function refusalOf(error: string, body: string): InputError {
  const line = lineOf(error, body);
  const code = withoutComments(body).split("\n")[line - 1];
  const word = Object.keys(FORBIDDEN).find((each) => code.includes(escapeWord(each)));
  return new InputError(word ? FORBIDDEN[word] : sentence(printable(error)), { line });
}

/**
 * A module's source as statements, with every line where it was, and the name of its default
 * export. A syntax error, an import or an async function is refused.
 */
export function parseModule(source: string): { body: string; exported: string } {
  const { body, exported } = withoutExports(source.replace(/^\ufeff?(#!.*)?/, ""));
  const escaped = body.replace(FORBIDDEN_WORD, escapeWord);
  const error = syntaxErrorIn(escaped);
  if (error) throw refusalOf(error, escaped);
  if (!exported) throw new InputError('It exports no class. Begin it with "export default class".');
  return { body: escaped, exported };
}
