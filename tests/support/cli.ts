import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

/** How a program ended, and what it wrote. */
export interface Outcome {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

type RunOptions = Deno.CommandOptions & { readonly input?: BlobPart };

/** The path of a file in the project. */
export function projectPath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs a program to its end. `input` is text or bytes for its standard input. */
export async function runProgram(
  [program, ...args]: readonly string[],
  { input = "", ...options }: RunOptions = {},
): Promise<Outcome> {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(program, { args, ...streams, ...options }).spawn();
  // A program that refuses its input may close the pipe first.
  const fed = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), fed]);
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** The words that start the command line. `allow` replaces the default `-A`. */
export function cliCommand(args: readonly string[], allow = ["-A"]): string[] {
  return [Deno.execPath(), "run", "--quiet", ...allow, projectPath("cli.ts"), ...args];
}

/** Runs `gridgames ...args` as a user would. Options: `input`, `allow`, `cwd`, `env`. */
export function runCli(
  args: readonly string[],
  { allow, ...options }: RunOptions & { allow?: string[] } = {},
): Promise<Outcome> {
  return runProgram(cliCommand(args, allow), options);
}

/** Checks a refusal: exit 2, no output, and a short error that matches `pattern`. */
export function assertRefused({ code, stdout, stderr }: Outcome, pattern: RegExp): void {
  assert.match(stderr, pattern);
  assert.doesNotMatch(stderr, /^\s+at |Uncaught/m);
  assert.deepEqual({ code, stdout }, { code: 2, stdout: "" });
}
