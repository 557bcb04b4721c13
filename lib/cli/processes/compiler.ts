import { dirname, join, resolve, sep } from "node:path";
import { InputError } from "../../input_error.ts";
import { excerpt, quote } from "../../text.ts";
import { unlessMissing } from "../system/errors.ts";
import { requirePermissions } from "../system/permissions.ts";
import { atExit } from "../system/signals.ts";
import { EXECUTABLE, type Language } from "./languages.ts";
import { ProcessGroups } from "./process_groups.ts";

const COMPILE_SECONDS = 120;
const MOST_ERROR_LINES = 40, LONGEST_ERROR_LINE = 300;

/** The first of a compiler's lines, as text, with files named without the given folders. */
function errorLines(output: string, folders: readonly string[]): string {
  const local = folders.reduce((text, folder) => text.replaceAll(folder + sep, ""), output);
  const lines = local.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const shown = lines.slice(0, MOST_ERROR_LINES).map((line) => excerpt(line, LONGEST_ERROR_LINE));
  return [...shown, ...lines.length > shown.length ? ["…"] : []].join("\n");
}

function notInstalled(tool: string, { name }: Language): InputError {
  return new InputError(`${name} needs ${quote(tool)}, which is not installed or not on the path.`);
}

/** Compiles programs in a temporary folder. Declare it with `using`, and the folder goes too. */
export class Compiler implements Disposable {
  readonly #cleanUp = new DisposableStack();
  readonly #processes = this.#cleanUp.use(new ProcessGroups("GRIDGAMES_COMPILER"));
  #folder: string | undefined;

  /**
   * Compiles a program if its language needs that, and returns the command that runs it from any
   * folder. The first of its files is where it starts. A refusal has the compiler's own errors on
   * the lines after its first.
   */
  async commandFor(language: Language, files: readonly string[]): Promise<string[]> {
    const names = language.compile ? ["read", "write", "run"] as const : ["read", "run"] as const;
    requirePermissions(`Running ${language.name}`, names.map((name) => ({ name })));
    const sources = files.map((file) => resolve(file));
    const folder = language.compile ? this.newFolder() : "";
    const executable = join(folder, Deno.build.os === "windows" ? "program.exe" : "program");
    const build = { sources, folder, executable };
    if (language.compile) {
      const { success, output } = await this.#run(language.compile(build), language);
      const errors = errorLines(output, [folder, dirname(sources[0])]);
      if (!success) throw new InputError(`It does not compile.\n${errors}`);
    }
    const command = language.run(build);
    const needsInterpreter = language !== EXECUTABLE && command[0] !== executable;
    if (needsInterpreter) await this.#run([command[0], "--version"], language);
    return command;
  }

  /** A new empty folder, which is removed with the rest. */
  newFolder(): string {
    if (this.#folder === undefined) {
      const folder = this.#folder = Deno.makeTempDirSync({ prefix: "gridgames-" });
      this.#cleanUp.use(atExit(() => Deno.removeSync(folder, { recursive: true })));
    }
    return Deno.makeTempDirSync({ dir: this.#folder });
  }

  [Symbol.dispose](): void {
    this.#cleanUp.dispose();
  }

  async #run(command: string[], language: Language): Promise<{ success: boolean; output: string }> {
    const group = unlessMissing(() => this.#processes.start(command, { stdin: "null" }));
    if (!group) throw notInstalled(command[0], language);
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      group.killAll();
    }, COMPILE_SECONDS * 1000);
    const { success, stdout, stderr } = await group.leader.output();
    clearTimeout(timer);
    group.kill();
    if (isLate) throw new InputError(`It did not compile within ${COMPILE_SECONDS} seconds.`);
    const decoder = new TextDecoder();
    return { success, output: decoder.decode(stderr) + decoder.decode(stdout) };
  }
}
