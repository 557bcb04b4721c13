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

// The spread of a rare event is poorly known, and is nil if the event never came. So while the
// games' squared deviations sum to under `FEW_SQUARES`, counted in animals, z² (about 4) is added
// to that sum, as in Agresti and Coull's interval for a proportion.
const FEW_SQUARES = 20;
const ADDED_SQUARES = 4;

/**
 * Estimates the mean of a share from the `sum` and `squares` of its numerators, over `games`. One
 * `animal` is worth so much of a numerator. One game says nothing of the spread, so its margin is
 * 1, which covers every share.
 */
export function estimate(
  { sum, squares }: { sum: bigint; squares: bigint },
  { games, denominator, animal = 1 }: { games: number; denominator: number; animal?: number },
): Estimate {
  const mean = Number(sum) / (games * denominator);
  if (games < 2) return { mean, margin: 1 };
  // This is `games` times the sum of the squared deviations.
  let spread = Number(BigInt(games) * squares - sum * sum);
  const oneSquare = games * animal * animal;
  if (spread < FEW_SQUARES * oneSquare) spread += ADDED_SQUARES * oneSquare;
  const error = Math.sqrt(spread / (games - 1)) / (games * denominator);
  return { mean, margin: Math.min(1, studentT(games - 1) * error) };
}

/** The survivors of a species, summed over games, and their squares. */
export interface Survivors {
  /** The animals that it starts a game with. */
  readonly count: number;
  readonly sum: bigint;
  readonly squares: bigint;
}

/**
 * Estimates how much the survival of `a` exceeds that of `b`, game by game, which cancels the luck
 * that they share. `products` sums the product of their survivors in each game.
 */
export function estimateDifference(
  [a, b]: [Survivors, Survivors],
  { games, products }: { games: number; products: bigint },
): Estimate {
  const countA = BigInt(a.count);
  const countB = BigInt(b.count);
  return estimate({
    sum: a.sum * countB - b.sum * countA,
    squares: a.squares * countB ** 2n - 2n * products * countA * countB + b.squares * countA ** 2n,
  }, { games, denominator: a.count * b.count, animal: Math.max(a.count, b.count) });
}

/** Whether the 95% interval of a difference includes zero. */
export function mayBeZero({ mean, margin }: Estimate): boolean {
  return Math.abs(mean) <= margin;
}
