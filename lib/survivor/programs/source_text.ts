import { decodeStrictly } from "../../decode.ts";
import { withoutComments } from "./module.ts";

/** Bytes that are not UTF-8 decode to the first, and UTF-16 is full of the second. */
const MISREAD = /[\ufffd\0]/;

/** The text of a species' file. It must be UTF-8 everywhere but in its comments. */
export function decodeSource(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  return MISREAD.test(text) && MISREAD.test(withoutComments(text)) ? decodeStrictly(bytes) : text;
}
