// A class that is made anew for each game has new object shapes each time, which makes V8 two or
// three times slower. Most species' files only declare things, and loading those does nothing that
// could be noticed. Such a file is loaded again only after a game has changed what it declared.

import { COMMENT, NAME, syntaxErrorIn, UNNAMED } from "./module.ts";

/** Finding where a function ends takes time in proportion to the square of its length. */
const LONGEST_BODY = 50_000;

const SPACE = String.raw`\s|${COMMENT}`;
const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
/** Data names no variable and calls nothing: a word in it is a key or a constant. */
const DATA_TOKEN = String.raw`[-+*,:[\]{}]|\d[\d._]*|${QUOTED}|${NAME}\s*:|(?:true|false|null)\b`;
const DATA = `(?:${DATA_TOKEN})(?:${DATA_TOKEN}|${SPACE})*`;

const DECLARATION = new RegExp(
  [
    `${SPACE}|;`,
    String.raw`const\s+${UNNAMED} = ${NAME}\s*(?:;|$)`,
    String.raw`(?:const|let|var)\s+(?<variable>${NAME})(?:\s*=\s*${DATA})?`,
    String.raw`(?<block>(?:function|class)\s+(?<blockName>${NAME})\s*[({])`,
  ].join("|"),
  "uy",
);

/** Matches every static member and computed key, which run as a class is made, and some other code. */
const MAY_RUN_IN_CLASS = /\bstatic\b|(?:^|[;{}*/]|\b[gs]et)\s*\[/m;

/** The function or class that starts a text: the shortest part of it that is whole. */
function blockAtStartOf(text: string): string {
  let end = 0;
  do end = text.indexOf("}", end) + 1; while (end > 0 && syntaxErrorIn(text.slice(0, end)));
  return text.slice(0, end);
}

/** The names that a module's body declares, if it has only plain data, functions and classes. */
export function declaredNames(body: string): string[] | undefined {
  if (body.length > LONGEST_BODY) return undefined;
  const names: string[] = [];
  for (let start = 0; start < body.length;) {
    DECLARATION.lastIndex = start;
    const match = DECLARATION.exec(body);
    if (!match) return undefined;
    const { variable, block, blockName } = match.groups!;
    const text = block ? blockAtStartOf(body.slice(start)) : match[0];
    if (text === "" || (text.startsWith("class") && MAY_RUN_IN_CLASS.test(text))) return undefined;
    if (variable ?? blockName) names.push(variable ?? blockName);
    start += text.length;
  }
  return names;
}

/**
 * Makes a test of whether the `roots`, and all that they lead to, are as they are now. It runs in a
 * species' realm from its source text, and reads only objects that declarations have made.
 */
export function unchangedTest(roots: () => unknown[]): () => boolean {
  function contentOf(object: object): unknown[] {
    const content: unknown[] = [Reflect.getPrototypeOf(object), Reflect.isExtensible(object)];
    for (const key of Reflect.ownKeys(object)) {
      const { value, get, set, writable, enumerable, configurable } = Reflect
        .getOwnPropertyDescriptor(object, key)!;
      content.push(key, value, get, set, writable, enumerable, configurable);
    }
    return content;
  }

  const builtIn: unknown[] = [globalThis, Object.prototype, Array.prototype, Function.prototype];
  const contents = new Map<object, unknown[]>();
  function remember(value: unknown): void {
    const object = Object(value);
    if (object !== value || Object.isFrozen(object) || builtIn.includes(object)) return;
    if (contents.has(object)) return;
    contents.set(object, contentOf(object));
    contents.get(object)!.forEach(remember);
  }
  const rootsBefore = roots();
  rootsBefore.forEach(remember);

  function isSame(now: unknown[], before: unknown[]): boolean {
    return now.length === before.length && now.every((value, i) => Object.is(value, before[i]));
  }
  /** A list that a game has filled may be far too long to go through. */
  const hasGrown = (object: object, before: unknown[]): boolean =>
    Array.isArray(object) && object.length > before.length;
  return () =>
    isSame(roots(), rootsBefore) &&
    [...contents].every(([object, before]) =>
      !hasGrown(object, before) && isSame(contentOf(object), before)
    );
}
