import { formatLinkWord, type Link } from "../../link.ts";
import { printable } from "../../text.ts";

/** One word, quoted so that the user's shell reads it back as that text and nothing else. */
function quoteWord(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word;
  // PowerShell doubles a quote, curly ones too; other shells close the string around it.
  const escaped = Deno.build.os === "windows"
    ? word.replace(/['\u2018-\u201b]/g, "$&$&")
    : word.replaceAll("'", "'\\''");
  return `'${printable(escaped)}'`;
}

/** A command line for the user to paste. */
export function formatCommandLine(words: readonly string[]): string {
  return words.map(quoteWord).join(" ");
}

/** The command that opens a link in the viewer. It needs no quoting in any shell. */
export function viewerCommand(link: Link): string {
  return `gridgames viewer ${formatLinkWord(link)}`;
}
