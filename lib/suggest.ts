import { listOf, quote } from "./text.ts";

/** Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1];
    const row = rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = above[j - 1] + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, replaced);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

/** Whether `short` has the first letter of `word` and others of it in order, as "cols" does. */
function abbreviates(short: string, word: string): boolean {
  const [letters, whole] = [short, word].map((text) => text.replace(/^-+/, ""));
  let at = 0;
  return letters[0] === whole[0] &&
    [...letters].every((letter) => at = whole.indexOf(letter, at) + 1);
}

/** The choice that `typed` is most likely a slip for, or short for, if there is one. */
export function closest(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let limit = word.replace(/^-+/, "").length < 5 ? 2 : 3;
  for (const choice of choices) {
    if (Math.abs(choice.length - word.length) >= limit) continue;
    const distance = editDistance(word, choice.toLowerCase());
    if (distance < limit) [best, limit] = [choice, distance];
  }
  const mayBeShort = word.length > 2 || word.startsWith("-");
  return best ?? choices.find((choice) => mayBeShort && abbreviates(word, choice.toLowerCase()));
}

/** The mend for a mistyped word: `Did you mean "x"?`, or else the choices. */
export function suggest(typed: string, choices: readonly string[]): string {
  const likely = closest(typed, choices);
  return likely === undefined ? `Use ${listOf(choices, "or")}.` : `Did you mean ${quote(likely)}?`;
}
