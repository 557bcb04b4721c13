import { formatCount } from "../../text.ts";
import { printsToTerminal, write } from "./output.ts";
import { atExit, INTERRUPTED } from "../system/signals.ts";
import { paint, terminalSize } from "./style.ts";

/** Something that `--watch` can show. */
export interface Animation {
  /** What a step is called, in the plural: "moves". */
  readonly unit: string;
  /** Steps a second, to begin with. */
  readonly speed: number;
  /** Takes one step. Returns false once there is none left to take. */
  step(): boolean;
  /** The present state, as at most `rows` lines. What is wider than `columns` is cut. */
  draw(size: { columns: number; rows: number }): string[];
}

// The alternate screen, with no cursor and no line wrap; then everything back as it was.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const CTRL_C = "\x03";
const FRAME_MS = 33;
const FASTEST = 1_000_000;

type Keyboard = Pick<Deno.FsFile, "read" | "setRaw">;

/** The keys come from standard input, or from the terminal itself when the input was piped. */
function openKeyboard(): Keyboard | undefined {
  if (Deno.stdin.isTerminal()) return Deno.stdin;
  // Deno opens a device only with every permission, and a prompt would spoil the screen.
  if (Deno.permissions.querySync({ name: "read" }).state !== "granted") return undefined;
  try {
    return Deno.openSync(Deno.build.os === "windows" ? "CONIN$" : "/dev/tty", {
      read: true,
      write: true,
    });
  } catch {
    return undefined;
  }
}

/** Cuts a line to a width, and keeps its colours' codes. */
function clip(line: string, columns: number): string {
  let room = columns;
  // deno-lint-ignore no-control-regex
  return line.replace(/(\x1b\[[\d;]*m)|./gu, (piece, code) => code || room-- > 0 ? piece : "");
}

async function readKeys(keyboard: Keyboard, press: (key: string) => void): Promise<void> {
  const bytes = new Uint8Array(64);
  for (let count; (count = await keyboard.read(bytes)) !== null;) {
    for (const byte of bytes.subarray(0, count)) press(String.fromCharCode(byte));
  }
}

/**
 * Plays an animation on the terminal until it ends or the user quits, and leaves its last frame in
 * view. Where standard output is not a terminal it shows nothing and takes no step.
 *
 * @returns Whether the user quit before the end.
 */
export async function watch(animation: Animation): Promise<{ quit: boolean }> {
  if (!printsToTerminal()) return { quit: false };
  const keyboard = openKeyboard();
  let { speed } = animation;
  let paused = false, quit = false, running = true;

  function press(key: string): void {
    if (key === CTRL_C) Deno.exit(INTERRUPTED);
    if (key === " ") paused = !paused;
    if (key === "+" || key === "=") speed = Math.min(FASTEST, speed * 2);
    if (key === "-" || key === "_") speed = Math.max(1, Math.round(speed / 2));
    if (key === "q" || key === "Q") quit = true;
  }

  function frame(...footer: string[]): string[] {
    const { columns, rows } = terminalSize();
    const picture = animation.draw({ columns, rows: rows - 1 }).slice(0, rows - 1);
    return [...picture, ...footer].map((line) => clip(line, columns));
  }

  {
    using _screen = atExit(() => {
      write(LEAVE);
      keyboard?.setRaw(false);
    });
    write(ENTER);
    keyboard?.setRaw(true);
    if (keyboard) readKeys(keyboard, press);

    for (let due = 0, last = performance.now(); running && !quit;) {
      const pace = paused ? "Paused" : `${formatCount(speed)} ${animation.unit} a second`;
      const keys = keyboard ? "q quit · Space pause · + faster · - slower" : "Ctrl-C quit";
      const lines = frame(paint("dim", `${pace} · ${keys}`));
      write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join("\r\n")}\x1b[J`);
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS));

      const now = performance.now();
      due += paused ? 0 : speed * (now - last) / 1000;
      last = now;
      // Steps that do not fit in a frame are forgiven, so that keys are always answered.
      for (; due >= 1 && running && performance.now() < now + FRAME_MS; due--) {
        running = animation.step();
      }
      due %= 1;
    }
  }
  write(`${frame().join("\n")}\n`);
  return { quit };
}
