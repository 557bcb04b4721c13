/** A share as a percentage: "63.6%". */
export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** A margin, in points: "± 0.25". */
export function plusOrMinus(margin: number): string {
  return `± ${(100 * margin).toFixed(2)}`;
}
