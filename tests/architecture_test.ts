// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { GAMES } from "../lib/link.ts";
import { projectPath } from "./support/cli.ts";
import { permittedTest } from "./support/permitted.ts";

/** Each source file under `folder`, with its code less comments, and what it imports. */
function sources(folder) {
  return readdirSync(projectPath(folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => {
      const code = Deno.readTextFileSync(projectPath(path)).replace(/^\s*(\/\/|\/?\*).*$/gm, "");
      const imports = [...code.matchAll(/(?:\bfrom |\bimport\(?\s*)"([\w./:@-]+)"/g)].map((
        [, name],
      ) => name.startsWith(".") ? posix.join(posix.dirname(path), name) : name);
      return { path, code, imports };
    });
}

const gameOf = (path) => GAMES.find((game) => path.includes(`/${game}/`));

permittedTest("a game imports only itself and the shared library, and no platform", () => {
  for (const { path, code, imports } of sources("lib")) {
    if (path.startsWith("lib/cli/")) continue;
    assert.doesNotMatch(code, /\bDeno\.|\bdocument\.|\bMath\.random\(|\bDate\.now\(/, path);
    for (const name of imports) {
      assert.match(name, new RegExp(`^lib/(${gameOf(path)}/|[^/]+$)`), `${path} imports ${name}`);
    }
  }
});

permittedTest("the command line imports no third-party code", () => {
  for (const { path, imports } of sources("lib/cli")) {
    for (const name of imports) assert.match(name, /^(lib\/|node:|dist\/\w+\.html$)/, path);
  }
});

permittedTest("no game's page imports another game, or the command line", () => {
  for (const { path, imports } of sources("viewer").filter(({ path }) => gameOf(path))) {
    for (const name of imports) {
      const isOwn = (gameOf(name) ?? gameOf(path)) === gameOf(path);
      assert.ok(isOwn && !name.startsWith("lib/cli/"), `${path} imports ${name}`);
    }
  }
});
