/** One of our own modules, as the main one of another process. */
interface OwnModule {
  /** Its URL. Packers and compilers carry it, since it is also imported. */
  readonly module: string;
  /** The argument that makes a compiled gridgames, which can run no other module, serve as it. */
  readonly word: string;
  readonly permissions: readonly string[];
}

/** The command that runs it. */
export function ownCommand({ module, word, permissions }: OwnModule): string[] {
  if (Deno.build.standalone) return [Deno.execPath(), word];
  return [Deno.execPath(), "run", "--quiet", "--no-prompt", ...permissions, module];
}
