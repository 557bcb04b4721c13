// Controls, and the marks that reorder or break a line: each could disguise what is shown.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out control characters, so that users' text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** JSON on one line. It leaves some controls as they are; these escapes read back as the same text. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** Users' text, printable, and cut short if it is longer than `longest`. */
export function excerpt(text: string, longest: number): string {
  return printable(text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text);
}

/** Users' text as a message cites it: an excerpt in quotes. */
export function quote(text: string, longest = 40): string {
  return `"${excerpt(text, longest)}"`;
}

/** Words from elsewhere, such as an engine's error, with a full stop unless they end in one. */
export function sentence(words: string): string {
  return /[.?!]$/.test(words) ? words : `${words}.`;
}

/** A whole number with commas between thousands. `Intl` would cost milliseconds at start-up. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count and its noun: "1 move", "2,000 moves". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** Words in a row: "a, b or c". */
export function listOf(words: readonly string[], conjunction: "and" | "or"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
