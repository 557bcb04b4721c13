import { paint, type Style } from "../terminal/style.ts";

const STYLES: Readonly<Record<string, Style>> = {
  "#": "gray",
  X: "red",
  "@": ["bold", "green"],
  $: ["bold", "green"],
  S: "cyan",
  E: "cyan",
  N: "cyan",
  W: "cyan",
  I: ["bold", "blue"],
  B: ["bold", "yellow"],
  T: ["bold", "magenta"],
};

/** Colours each run of tiles in `text`. The characters stay as they are, so a map can be copied. */
export function paintTiles(text: string): string {
  return text.replace(/([#X@$SENWIBT])(?: *\1)*/g, (run, tile) => paint(STYLES[tile], run));
}
