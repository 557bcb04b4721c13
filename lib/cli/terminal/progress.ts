import { writeNote } from "./output.ts";
import { terminalSize } from "./style.ts";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
/** How often a bar is drawn though it has no news: before its first step ends, or after a note. */
const IDLE_REDRAW_MS = 1500;
const CLEAR_LINE = "\r\x1b[K";

/** Wipes any progress bar, to make way for a note. The bar soon draws itself again. */
export function clearProgress(): void {
  if (Deno.stderr.isTerminal()) writeNote(CLEAR_LINE);
}

/** A progress bar on standard error. Declare it with `using`, and it is wiped however work ends. */
export class Progress implements Disposable {
  readonly #label: string;
  readonly #visible = Deno.stderr.isTerminal();
  readonly #timer = setInterval(() => this.update(this.#share, this.#detail), IDLE_REDRAW_MS);
  #share = 0;
  #detail = "";
  #drawnAt = performance.now();
  #drawn = false;

  constructor(label: string) {
    this.#label = label;
    Deno.unrefTimer(this.#timer);
  }

  /** Shows `share` done, from 0 to 1. It is cheap to call often, and quick work shows no bar. */
  update(share: number, detail = ""): void {
    this.#share = share;
    this.#detail = detail;
    if (!this.#visible || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    // A command that hears Ctrl-C exits without ending its scopes.
    if (!this.#drawn) addEventListener("unload", () => this[Symbol.dispose]());
    this.#drawn = true;
    const done = Math.min(1, Math.max(0, share));
    const bar = "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const line = `${this.#label} ${bar} ${Math.floor(done * 100)}% ${detail}`;
    writeNote(CLEAR_LINE + line.slice(0, terminalSize().columns - 1));
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    if (this.#drawn) writeNote(CLEAR_LINE);
    this.#drawn = false;
  }
}
