// Reading JSON that people wrote: each refusal says where the fault is and what is wanted there.

import { InputError, type Place } from "../../input_error.ts";
import { suggest } from "../../suggest.ts";
import { quote } from "../../text.ts";

const TOKEN = /"(?:[^"\\\n]+|\\.)*"?|[\w.+-]+|[^ \t\r\n]/gu;
const SCALAR = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;

/** The keys whose values are whole numbers, in which a dot could only group thousands. */
const COUNTS = /^(?:width|height|turns|count|programmedcount)$/;

const WANTED = {
  value: "a value",
  key: "a key in double quotes",
  colon: '":"',
  comma: '"," or a closing bracket',
  end: "the end of the text",
} as const;

function placeOf(text: string, index: number): Place {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

function stringIn(token: string): string | undefined {
  try {
    return token.startsWith('"') ? JSON.parse(token) : undefined;
  } catch {
    return undefined;
  }
}

function mendFor(token: string, previous: string): string {
  if (previous === "," && "]}".includes(token)) return " Remove the comma before it.";
  if ("/#".includes(token)) return " JSON has no comments.";
  if ("'‘’“”".includes(token)) return ' Use straight double quotes (").';
  if (token.startsWith('"') && stringIn(token) === undefined) {
    return " Check its quotes and backslashes. Is it cut off?";
  }
  return "\0\ufffd".includes(token) ? " Save the file as UTF-8." : "";
}

/** Refuses what `JSON.parse` would, but always with a place, and also a key that is given twice. */
function checkSyntax(text: string): void {
  // For each open bracket, the keys of an object so far, or nothing for a list.
  const open: (Set<string> | undefined)[] = [];
  let wanted = "value" as keyof typeof WANTED;
  let previous = "";
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const keys = open.at(-1);
    const string = stringIn(token);
    const mayClose = wanted === "comma" || previous === "{" || previous === "[";
    if (keys && /^[1-9]\d{0,2}\.000$/.test(token) && COUNTS.test([...keys].at(-1) ?? "")) {
      const [whole] = token.split(".");
      const mend = `Write ${whole} or ${whole}000.`;
      throw new InputError(
        `${token} could be a decimal or thousands. ${mend}`,
        placeOf(text, index),
      );
    }
    if (mayClose && token === (keys ? "}" : "]")) {
      open.pop();
      wanted = open.length > 0 ? "comma" : "end";
    } else if (wanted === "value" && (token === "{" || token === "[")) {
      open.push(token === "{" ? new Set() : undefined);
      wanted = token === "{" ? "key" : "value";
    } else if (wanted === "value" && (string !== undefined || SCALAR.test(token))) {
      wanted = open.length > 0 ? "comma" : "end";
    } else if (wanted === "key" && string !== undefined) {
      if (keys!.has(string.toLowerCase())) {
        throw new InputError(`${quote(string)} is given twice. Keep one.`, placeOf(text, index));
      }
      keys!.add(string.toLowerCase());
      wanted = "colon";
    } else if (wanted === "colon" && token === ":") wanted = "value";
    else if (wanted === "comma" && token === ",") wanted = keys ? "key" : "value";
    else {
      const found = quote(string ?? token);
      const cause = `JSON needs ${WANTED[wanted]} here, not ${found}.${mendFor(token, previous)}`;
      throw new InputError(cause, placeOf(text, index));
    }
    previous = token;
  }
  if (previous === "") throw new InputError("It is empty.");
  if (wanted !== "end") {
    const cause = `The JSON stops where it needs ${WANTED[wanted]}. Is it cut off?`;
    throw new InputError(cause, placeOf(text, text.trimEnd().length));
  }
}

/** Reads JSON. A byte order mark, and the no-break spaces of a paste from the web, are spaces. */
export function parseJson(text: string): unknown {
  const clean = text.replace(TOKEN, (token) => /^\s$/.test(token) ? " " : token);
  checkSyntax(clean);
  return JSON.parse(clean);
}

/** Whether `value` is a JSON object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object's values under `keys`, which are matched whatever their case. Others are refused. */
export function readFields<Key extends string>(
  object: Record<string, unknown>,
  keys: readonly Key[],
): { [K in Key]?: unknown } {
  const fields: { [K in Key]?: unknown } = {};
  for (const [typed, value] of Object.entries(object)) {
    const key = keys.find((key) => key.toLowerCase() === typed.trim().toLowerCase());
    if (!key) throw new InputError(`There is no key ${quote(typed)}. ${suggest(typed, keys)}`);
    if (key in fields) throw new InputError(`${quote(key)} is given twice. Keep one.`);
    fields[key] = value;
  }
  return fields;
}
