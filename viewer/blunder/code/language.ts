// Which language a pasted solution is in, by what only that language writes.

import type { EditorLanguage } from "../../shared/editor/code_editor.tsx";

export const LANGUAGE_NAMES: Readonly<Record<EditorLanguage, string>> = {
  javascript: "JavaScript",
  typescript: "TypeScript",
  python: "Python",
};

/** Each of these counts once for each line that it is on. */
const PYTHON = [
  /^\s*(def|elif|class|for|while|if|else|try|except|with)\b[^;{]*:\s*(#.*)?$/gm,
  /^\s*(#(?!!)|from [\w.]+ import |import [\w., ]+$|""")/gm,
  /\b(input\(\)|open\(0\)|sys\.|range\(|True\b|False\b|None\b)/g,
];
const JAVASCRIPT = [
  /^\s*(const|let|var|function|\/\/|\/\*)[\s*]/gm,
  /\bconsole\.|\brequire\(|(?<!\.)\breadline\(|=>|===/g,
  /\) *\{\s*$|;\s*$/gm,
];
const TYPESCRIPT =
  /\b(const|let|var) \w+\s*:|[\w)]: (number|string|boolean|void)\b|^\s*(interface|enum|type) \w+|\bnew \w+<|\)![.;)]/m;
/** C and C++, Java, C#, Rust, Go, Kotlin, PHP and Ruby. */
const ANOTHER =
  /^\s*(#include\s*[<"]|(public )?static void [mM]ain|fn main\(|package main|fun main\(|<\?php|STDOUT\.sync)|= gets\b/m;

function score(code: string, signs: readonly RegExp[]): number {
  return signs.reduce((sum, sign) => sum + (code.match(sign)?.length ?? 0), 0);
}

/** The language of `code`, or nothing if it is one that the page cannot run. */
export function languageOf(code: string): EditorLanguage | undefined {
  if (ANOTHER.test(code)) return undefined;
  if (score(code, PYTHON) > score(code, JAVASCRIPT)) return "python";
  return TYPESCRIPT.test(code) ? "typescript" : "javascript";
}
