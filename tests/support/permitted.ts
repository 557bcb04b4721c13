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

/** Whether tests may count on a program. In CI they always do, so a missing one is a failure. */
export function isInstalled(program: string): boolean {
  if (!PERMITTED) return false;
  if (Deno.env.get("CI")) return true;
  try {
    new Deno.Command(program, { args: ["--version"] }).outputSync();
    return true;
  } catch {
    return false;
  }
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
