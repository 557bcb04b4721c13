import { scramble } from "../random.ts";

/** Sixteen digits that tell texts apart. They guard against accidents, not against forgery. */
export function digest(text: string): string {
  let high = 1, low = 2;
  for (let i = 0; i < text.length; i++) {
    low = scramble(low + text.charCodeAt(i) | 0);
    high = scramble(high + low | 0);
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** The digest of a species' code, which is the same whichever line ends it was saved with. */
export function codeDigest(code: string): string {
  return digest(code.replaceAll("\r\n", "\n"));
}
