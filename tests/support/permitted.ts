import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Whether the tests may use files and programs, as under `deno task test` but not `deno test`. */
export const PERMITTED: boolean = (["read", "write", "run", "env"] as const).every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** A test that needs permissions. Without them it is reported as ignored. */
export function permittedTest(
  name: string,
  fn: Deno.TestDefinition["fn"],
  options: Partial<Deno.TestDefinition> = {},
): void {
  Deno.test({ name, fn, ...options, ignore: !PERMITTED || options.ignore });
}

/** The full path of the first of these programs that is on the path. */
export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** Whether tests may count on a program. In CI they always do, so a missing one is a failure. */
export function isInstalled(program: string): boolean {
  return PERMITTED && Boolean(Deno.env.get("CI") || findOnPath([program, `${program}.exe`]));
}

/** A temporary folder. */
export interface ScratchFolder extends Disposable {
  readonly root: string;
  path(name: string): string;
  /** Writes a file, and returns its path. */
  write(name: string, data: string | Uint8Array): string;
  list(name?: string): string[];
}

/** A new folder that is removed with its scope: `using folder = scratchFolder()`. */
export function scratchFolder(): ScratchFolder {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "gridgames-" }));
  return {
    root,
    path: (name) => `${root}/${name}`,
    write(name, data) {
      const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
      Deno.writeFileSync(this.path(name), bytes);
      return this.path(name);
    },
    list: (name = "") => [...Deno.readDirSync(`${root}/${name}`)].map((each) => each.name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
}
