import { styleText } from "node:util";
import { printsToTerminal } from "./output.ts";

/** A colour or emphasis, or several. */
export type Style = Parameters<typeof styleText>[0];

/** Whether standard output takes colour: it is a terminal, and `NO_COLOR` is not set. */
export function hasColour(): boolean {
  return !Deno.noColor && printsToTerminal();
}

/** Styles `text` for standard output, or leaves it plain where there is no colour. */
export function paint(style: Style, text: string): string {
  // Its own check of the stream would need permission to read the environment.
  return hasColour() ? styleText(style, text, { validateStream: false }) : text;
}

/** The terminal's size, or the classic one if there is no terminal or it reports none. */
export function terminalSize(): { columns: number; rows: number } {
  const size = Deno.stdout.isTerminal() || Deno.stderr.isTerminal()
    ? Deno.consoleSize()
    : undefined;
  return { columns: size?.columns || 80, rows: size?.rows || 24 };
}

/** The columns that results may fill. In a file or a pipe they never depend on the terminal. */
export function pageWidth(): number {
  return printsToTerminal() ? terminalSize().columns : 80;
}
