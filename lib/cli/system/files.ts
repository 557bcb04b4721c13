import { InputError } from "../../input_error.ts";
import { printable } from "../../text.ts";
import { requirePermissions } from "./permissions.ts";

/** The most that an input may hold, and what a refusal calls it: "A scenario". */
export interface SizeLimit {
  readonly name: string;
  readonly megabytes: number;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of that path is not a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "the system denies access",
  ENOSPC: "the disk is full",
};

/** Runs `action`, and turns the system's refusal into ours, after `failure`: "Cannot read x". */
export function attempt<T>(failure: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(`${failure}: ${CAUSES[String(error.code)] ?? error.message}.`);
  }
}

/** What messages call an input: its path, or "standard input" for none or `-`. */
export function sourceName(path: string | undefined): string {
  return path === undefined || path === "-" ? "standard input" : printable(path);
}

/** Reads to the end, but stops at the limit, since a pipe or a device may have no end. */
function readAll(
  stream: { readSync(bytes: Uint8Array): number | null },
  { expected, limit }: { expected: number; limit: number },
): Uint8Array<ArrayBuffer> | undefined {
  if (expected > limit) return undefined;
  let bytes = new Uint8Array(Math.max(expected + 1, 1 << 16));
  for (let size = 0; size <= limit;) {
    if (size === bytes.length) {
      bytes = new Uint8Array(bytes.buffer.transfer(Math.min(size * 4, limit + 1)));
    }
    const count = stream.readSync(bytes.subarray(size));
    if (count === null) return bytes.subarray(0, size);
    size += count;
  }
}

/** Reads a file, or standard input for no `path` or `-`. */
export function readBytes(path: string | undefined, size: SizeLimit): Uint8Array<ArrayBuffer> {
  const source = sourceName(path);
  const limit = size.megabytes * 2 ** 20;
  const bytes = attempt(`Cannot read ${source}`, () => {
    if (path === undefined || path === "-") return readAll(Deno.stdin, { expected: 0, limit });
    requirePermissions(`Reading ${source}`, [{ name: "read", path }]);
    using file = Deno.openSync(path);
    return readAll(file, { expected: file.statSync().size, limit });
  });
  if (bytes) return bytes;
  throw new InputError(`${source} is too large. ${size.name} may be ${size.megabytes} MB at most.`);
}

/** Reads UTF-8 text, as `readBytes` does. A byte order mark is dropped. */
export function readText(path: string | undefined, size: SizeLimit): string {
  return new TextDecoder().decode(readBytes(path, size));
}

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/** Refuses an output path that `writeFile` would refuse. Call it before long work. */
export function checkWritable(path: string, { force }: { force?: boolean }): void {
  const name = printable(path);
  const folder = path.replace(/[^/\\]*$/, "") || ".";
  requirePermissions(`Writing ${name}`, [
    { name: "read", path: folder },
    { name: "write", path: folder },
  ]);
  const existing = attempt(`Cannot write ${name}`, () => Deno.statSync(folder) && statOf(path));
  if (existing && !existing.isFile) {
    throw new InputError(`Cannot write ${name}: it is a folder or a device. Name a file.`);
  }
  if (existing && !force) throw new InputError(`${name} exists. Add --force to replace it.`);
}

/** Writes a file whole or not at all. One that exists is replaced only with `force`. */
export function writeFile(
  path: string,
  data: string | Uint8Array,
  options: { force?: boolean } = {},
): void {
  checkWritable(path, options);
  const draft = `${path}.${Deno.pid}.tmp`;
  attempt(`Cannot write ${printable(path)}`, () => {
    try {
      const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
      Deno.writeFileSync(draft, bytes, { createNew: true });
      Deno.renameSync(draft, path);
    } catch (error) {
      if (!(error instanceof Deno.errors.AlreadyExists) && statOf(draft)) Deno.removeSync(draft);
      throw error;
    }
  });
}

/** Makes a folder and its parents, unless they exist. */
export function makeFolder(path: string): void {
  const name = printable(path);
  requirePermissions(`Writing to ${name}`, [{ name: "read", path }, { name: "write", path }]);
  attempt(`Cannot make the folder ${name}`, () => Deno.mkdirSync(path, { recursive: true }));
}
