/** Breaks a paragraph into lines of at most `width`, all but the first after an `indent`. */
export function wrap(text: string, { width = 80, indent = 0 } = {}): string {
  const line = new RegExp(`(\\S.{0,${Math.max(0, width - indent - 1)}}|\\S+)(?:\\s+|$)`, "g");
  const lines = [...text.replace(/\s+/g, " ").matchAll(line)].map((match) => match[1]);
  return lines.join(`\n${" ".repeat(indent)}`);
}
