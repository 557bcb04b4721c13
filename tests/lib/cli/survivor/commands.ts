// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { runCli } from "../../../support/cli.ts";
import { scratchFolder } from "../../../support/permitted.ts";

/** Runs `gridgames survivor`, with the `words` of a line, and then any `more` as they are. */
export function survivor(words, { more = [], ...options } = {}) {
  return runCli(["survivor", ...words.split(" "), ...more], options);
}

/** What such a command prints. It must succeed. */
export async function outputOf(words, options) {
  const { code, stdout, stderr } = await survivor(words, options);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** A scenario whose games are over at once. */
export const SHORT = '{"turns": 20, "species": ["stone", "lion"]}';

/** A scratch folder that holds `files`, by path, and the short scenario as short.json. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [path, data] of Object.entries({ ...files, "short.json": SHORT })) {
    Deno.mkdirSync(folder.path(path).replace(/[^/]*$/, ""), { recursive: true });
    if (!path.endsWith("/")) folder.write(path, data);
  }
  return folder;
}

/** Runs a command with `files`, by name, as its programmed species. They must write nothing. */
export async function withSpecies(
  files,
  words = "tournament short.json --seed 1 --games 6 --json",
  options = {},
) {
  using folder = folderWith(files);
  const more = Object.keys(files).flatMap((name) => ["--species", name]);
  const result = await survivor(words, { more, cwd: folder.root, ...options });
  assert.deepEqual(folder.list(), [...Object.keys(files), "short.json"].sort());
  return result;
}
