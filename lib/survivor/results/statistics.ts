// Only arithmetic and square roots are used, which give the same digits on every platform.

const Z = 1.959963984540054;
const T_BY_DEGREES = [12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.306];

/** Student's t for a 95% interval: from tables, then by the Cornish-Fisher expansion. */
function studentT(degrees: number): number {
  if (degrees <= T_BY_DEGREES.length) return T_BY_DEGREES[degrees - 1];
  const s = Z * Z;
  const terms = [
    1,
    (s + 1) / 4,
    ((5 * s + 16) * s + 3) / 96,
    (((3 * s + 19) * s + 17) * s - 15) / 384,
    ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160,
  ];
  return Z * terms.reduceRight((sum, term) => term + sum / degrees);
}

/** A mean over games, and half its 95% interval. */
export interface Estimate {
  readonly mean: number;
  readonly margin: number;
}

/**
 * Estimates the mean of a share from the `sum` and `squares` of its numerators, over `games`. One
 * game says nothing of the spread, so its margin is 1, which covers every share.
 */
export function estimate(
  { sum, squares }: { sum: bigint; squares: bigint },
  { games, denominator }: { games: number; denominator: number },
): Estimate {
  const mean = Number(sum) / (games * denominator);
  if (games < 2) return { mean, margin: 1 };
  const spread = Number(BigInt(games) * squares - sum * sum) / (games - 1);
  const error = Math.sqrt(spread) / (games * denominator);
  return { mean, margin: Math.min(1, studentT(games - 1) * error) };
}
