import { resolve } from "node:path";
import { InputError } from "../../input_error.ts";
import { listOf, printable } from "../../text.ts";
import type { Compiler } from "../processes/compiler.ts";
import { languageOf, LANGUAGES } from "../processes/languages.ts";
import { explainFailure } from "../system/errors.ts";
import { requirePermissions } from "../system/permissions.ts";
import { compileScript, isScript } from "./javascript_solution.ts";

/** The command that starts gridgames again. A compiled binary holds no `deno run`, only itself. */
function ownCommand(): string[] {
  const script = ["run", "--allow-all", "--no-config", Deno.mainModule];
  return [Deno.execPath(), ...Deno.build.standalone ? [] : script];
}

/** Compiles a solution if its language needs that, and returns the command that runs it. */
export async function commandForFile(path: string, compiler: Compiler): Promise<string[]> {
  const name = printable(path);
  requirePermissions(`Running ${name}`, [{ name: "read" }, { name: "run" }]);
  if (isScript(path)) {
    compileScript(path);
    return [...ownCommand(), "blunder", "run", resolve(path)];
  }
  const language = explainFailure(`Cannot read ${name}`, () => {
    // Opening it shows a missing file or a folder, which its ending alone would not.
    using file = Deno.openSync(path);
    file.readSync(new Uint8Array(1));
    return languageOf(path);
  });
  if (!language) {
    const endings = [".js", ".ts", ...LANGUAGES.map(({ endings }) => endings[0])];
    throw new InputError(
      `${name} does not end in ${listOf(endings, "or")}. For another language, give the command ` +
        "that runs it: gridgames blunder judge -- COMMAND",
    );
  }
  try {
    return await compiler.commandFor(language, [path]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
