// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { runCli } from "../../../support/cli.ts";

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
