// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

/** The path of a file in the project. */
export function projectPath(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs a program to its end. `input` is text or bytes for its standard input. */
export async function runProgram([program, ...args], { input = "", ...options } = {}) {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" };
  const child = new Deno.Command(program, { args, ...streams, ...options }).spawn();
  // A program that refuses its input may close the pipe first.
  const fed = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), fed]);
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** The words that start the command line. `allow` replaces the default `-A`. */
export function cliCommand(args, allow = ["-A"]) {
  return [Deno.execPath(), "run", "--quiet", ...allow, projectPath("cli.ts"), ...args];
}

/** Runs `gridgames ...args` as a user would. Options: `input`, `allow`, `cwd`, `env`. */
export function runCli(args, { allow, ...options } = {}) {
  return runProgram(cliCommand(args, allow), options);
}

/** Checks a refusal: exit 2, no output, and a short error that matches `pattern`. */
export function assertRefused({ code, stdout, stderr }, pattern) {
  assert.match(stderr, pattern);
  assert.doesNotMatch(stderr, /^\s+at |Uncaught/m);
  assert.deepEqual({ code, stdout }, { code: 2, stdout: "" });
}
