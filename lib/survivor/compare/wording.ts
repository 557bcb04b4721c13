// How the command line and the viewer both put a comparison into words.

import { decimalsFor } from "../results/wording.ts";
import type { Compared, Verdict } from "./difference.ts";

/** Each verdict in a word or two, for a table. */
export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  better: "better",
  worse: "worse",
  unclear: "no clear difference",
  same: "the same",
};

/** A difference in points of a percentage, with its sign: "+1.2". */
export function signedPoints(difference: number, decimals: number): string {
  return `${difference < 0 ? "-" : "+"}${Math.abs(100 * difference).toFixed(decimals)}`;
}

/** A verdict as the end of a sentence whose subject is the variant. */
export function describeVerdict(compared: Compared, baseline = "the baseline"): string {
  const { difference, differenceMargin: margin, verdict } = compared;
  if (difference === null || margin === null) return `has nothing to compare with in ${baseline}`;
  if (verdict === "same") return `did exactly as ${baseline} did, in every game`;
  const decimals = decimalsFor(margin);
  if (verdict === "unclear") {
    const [low, high] = [-margin, margin].map((end) => signedPoints(difference + end, decimals));
    return `cannot be told from ${baseline}: the difference lies between ${low} and ${high} points`;
  }
  const [size, either] = [Math.abs(difference), margin].map((each) =>
    (100 * each).toFixed(decimals)
  );
  return `is ${verdict} than ${baseline}, by ${size} ± ${either} points`;
}
