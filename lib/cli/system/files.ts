import { decodeStrictly } from "../../decode.ts";
import { InputError, within } from "../../input_error.ts";
import { printable } from "../../text.ts";
import { explainFailure } from "./errors.ts";
import { requirePermissions } from "./permissions.ts";

/** The most that an input may hold, and what a refusal calls it: "A scenario". */
export interface SizeLimit {
  readonly name: string;
  readonly megabytes: number;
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
  const bytes = explainFailure(`Cannot read ${source}`, () => {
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

/** Reads text as `readText` does, but refuses another encoding, which would garble a name. */
export function readStrictText(path: string | undefined, size: SizeLimit): string {
  const bytes = readBytes(path, size);
  return within(sourceName(path), () => decodeStrictly(bytes));
}
