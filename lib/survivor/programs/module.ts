// A module can be imported only once, but a species must start afresh in each game, so its source
// becomes the body of a function. To tell keywords from the same words in strings and comments,
// this asks the engine's own parser, by compiling variants that are never run.

import { InputError } from "../../input_error.ts";
import { printable, sentence } from "../../text.ts";

/** The name given to a default export that has none. */
const UNNAMED = "DefaultExport";
/** Each costs a compilation of the whole file. */
const MOST_EXPORTS = 200;

const NAME = String.raw`[\p{ID_Continue}$]+`;
const LIST = String.raw`\{[\p{ID_Continue}$\s,]*\}`;
const MODULE_SYNTAX = new RegExp(
  [
    String.raw`\bexport[ \t]+default[ \t]+(?<kind>class|function)\b` +
    String.raw`(?:\s+(?!extends\b)(?<named>${NAME}))?`,
    String.raw`\bexport[ \t]+(?<value>default)\b`,
    String.raw`\bexport[ \t]*(?<list>${LIST})`,
    String.raw`\bexport(?=[ \t]+(?:const|let|var|class|function|async)\b)`,
    // What is left of an import of types once they are stripped.
    String.raw`\bimport[ \t]*\{[\s,]*\}[ \t]*from[ \t]*(?:"[^"\n]*"|'[^'\n]*')`,
  ].join("|"),
  "gu",
);

/** What stands for a piece of module syntax in a function, and any default that it exports. */
interface Rewrite {
  readonly text: string;
  readonly exported?: string;
}

function rewrite({ 0: original, groups }: RegExpExecArray): Rewrite {
  const { kind, named = UNNAMED, value, list } = groups!;
  const newlines = original.replace(/[^\n]/g, "");
  if (kind) return { text: `${kind} ${newlines}${named}`, exported: named };
  if (value) return { text: `const ${UNNAMED} =`, exported: UNNAMED };
  const exported = list && new RegExp(String.raw`(${NAME})\s+as\s+default\b`, "u").exec(list)?.[1];
  return { text: `;${newlines}`, exported };
}

function syntaxFault(body: string): string | undefined {
  try {
    new Function(`"use strict";${body}`);
  } catch (error) {
    return String(error);
  }
}

/** The engine gives a fault no place, but the lines up to it fail alike, whatever follows them. */
function lineOf(fault: string, body: string): number {
  const lines = body.trimEnd().split("\n");
  let low = 1, high = lines.length;
  while (low < high) {
    const middle = low + high >> 1, start = lines.slice(0, middle).join("\n");
    if (["\n@", "\nenum"].every((rest) => syntaxFault(start + rest) === fault)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Turns a module's source into the body of a function that returns its default export, with every
 * line where it was. A syntax error or an import is refused.
 */
export function functionBodyOf(module: string): string {
  const source = module.replace(/^\ufeff?(#!.*)?/, "");

  const rewrites = [...source.matchAll(MODULE_SYNTAX)].map(rewrite);
  if (rewrites.length > MOST_EXPORTS) {
    throw new InputError(`A species may have ${MOST_EXPORTS} exports at most, and needs only one.`);
  }
  const bodyWith = (rewritten: (i: number) => boolean): string => {
    let i = -1;
    return source.replace(MODULE_SYNTAX, (text) => rewritten(++i) ? rewrites[i].text : text);
  };
  // A piece that can stay as it is was in a string or a comment.
  const isCode = rewrites.map((_, kept) => syntaxFault(bodyWith((i) => i !== kept)) !== undefined);
  const body = bodyWith((i) => isCode[i]);

  const fault = syntaxFault(body);
  // Where `import` is a keyword, and only there, the reserved word `enum` cannot take its place.
  const imports = fault === undefined
    ? syntaxFault(body.replace(/\bimport\b/g, "enum")) !== undefined
    : /\bimport\b/.test(fault);
  if (imports) {
    throw new InputError('A species is one file, and cannot import. Only "import type" may stay.');
  }
  if (fault !== undefined && body.includes("\0")) {
    throw new InputError("It is not UTF-8 text. Save it as UTF-8.");
  }
  if (fault !== undefined) {
    throw new InputError(sentence(printable(fault)), { line: lineOf(fault, body) });
  }
  const exported = rewrites.find(({ exported }, i) => exported && isCode[i])?.exported;
  if (!exported) throw new InputError('It exports no class. Begin it with "export default class".');
  return `${body}\n;return ${exported};`;
}
