// `deno task install`. The command that Deno makes looks for `deno` on the path, where a Deno that
// npx started is not. So the command is also told where this one is.

import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { formatCommandLine } from "./terminal/shell.ts";

const FLAGS = "--global --force --allow-all --config deno.json --name gridgames".split(" ");

const args = ["install", ...FLAGS, "cli.ts"];
const { success, code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
if (!success) Deno.exit(code);

const root = Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno");
const commands = basename(root) === "bin" ? root : join(root, "bin");
const denoFolder = dirname(Deno.execPath());

/** Puts `line` after the first line of one of the command's scripts. */
function amend(script: string, line: string): void {
  const path = join(commands, script);
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace("\n", () => `\n${line}\n`));
}

if (Deno.build.os === "windows") {
  amend("gridgames.cmd", `@setlocal\n@set "PATH=%PATH%;${denoFolder.replaceAll("%", "%%")}"`);
} else amend("gridgames", `PATH="$PATH":${formatCommandLine([denoFolder])}`);
