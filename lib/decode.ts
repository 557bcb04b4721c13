import { InputError } from "./input_error.ts";

/** A file's bytes as text. A byte order mark is dropped, and all but UTF-8 is refused. */
export function decodeStrictly(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("It is not UTF-8 text, but perhaps Latin-1 or UTF-16. Save it as UTF-8.");
  }
}
