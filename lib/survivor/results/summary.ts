import { type Entrant, rosterOf, type Setup } from "../scenario/setup.ts";
import { estimate } from "./statistics.ts";
import { curveTurns, type Forfeits, type Tally } from "../tournament/tally.ts";

/** How a species did in a tournament. */
export interface Standing extends Entrant {
  /** The mean share of its animals alive at the end, from 0 to 1. */
  readonly survival: number;
  /** Half the 95% interval of `survival`. */
  readonly margin: number;
  /** Its place by survival, from 1. Species with equal survival share one. */
  readonly rank: number;
  /** The share of games in which it came first. A tie counts for each species in it. */
  readonly first: number;
  /** By species, how many of those animals this one killed in a game, on average. */
  readonly kills: readonly number[];
  /** The species that these games cannot tell from this one, by index. */
  readonly tiedWith: readonly number[];
}

/** Survival through a game. */
export interface Curves {
  /** The numbers of turns played at which it was measured: at most 101, from 0 to the end. */
  readonly turns: readonly number[];
  /** By species, then by entry of `turns`, the mean share alive. */
  readonly survival: readonly (readonly number[])[];
  /** In the same order, half the 95% interval. */
  readonly margin: readonly (readonly number[])[];
}

/** The results of a tournament. */
export interface Summary {
  /** The seed that was played. */
  readonly seed: number;
  /** How many games were played. */
  readonly games: number;
  /** The species in scenario order, then the programmed ones. */
  readonly species: readonly Standing[];
  /** An entry for each programmed species that forfeited games. */
  readonly forfeits: readonly Forfeits[];
  /** Survival curves, if they were asked for. */
  readonly curves?: Curves;
}

/**
 * Whether the 95% interval of the difference between two species' survival includes zero. It is
 * taken game by game, since one species' luck is often another's loss.
 */
function areTied(tally: Tally, roster: readonly Entrant[], [a, b]: [number, number]): boolean {
  const product = (i: number, j: number): bigint =>
    tally.products[Math.max(i, j) * roster.length + Math.min(i, j)];
  const countA = BigInt(roster[a].count), countB = BigInt(roster[b].count);
  const { mean, margin } = estimate({
    sum: tally.alive[a] * countB - tally.alive[b] * countA,
    squares: product(a, a) * countB * countB - 2n * product(a, b) * countA * countB +
      product(b, b) * countA * countA,
  }, { games: tally.games, denominator: Number(countA * countB) });
  return Math.abs(mean) <= margin;
}

function curvesOf(tally: Tally, setup: Setup): Curves {
  const roster = rosterOf(setup), turns = curveTurns(setup.scenario.turns);
  const estimates = roster.map(({ count }, species) =>
    turns.map((_, point) => {
      const i = point * roster.length + species;
      const sums = { sum: tally.curve[i], squares: tally.curveSquares[i] };
      return estimate(sums, { games: tally.games, denominator: count });
    })
  );
  return {
    turns,
    survival: estimates.map((curve) => curve.map(({ mean }) => mean)),
    margin: estimates.map((curve) => curve.map(({ margin }) => margin)),
  };
}

/** What a tally of a setup's games shows. */
export function summarize(tally: Tally, setup: Setup): Summary {
  const { games } = tally, roster = rosterOf(setup), indexes = [...roster.keys()];
  const estimates = roster.map(({ count }, a) => {
    const sums = { sum: tally.alive[a], squares: tally.products[a * roster.length + a] };
    return estimate(sums, { games, denominator: count });
  });
  const species = estimates.map(({ mean, margin }, a) => ({
    ...roster[a],
    survival: mean,
    margin,
    rank: 1 + estimates.filter((other) => other.mean > mean).length,
    first: Number(tally.firsts[a]) / games,
    kills: indexes.map((b) => Number(tally.kills[a * roster.length + b]) / games),
    tiedWith: indexes.filter((b) => b !== a && areTied(tally, roster, [a, b])),
  }));
  const summary = { seed: setup.seed, games, species, forfeits: tally.forfeits };
  return tally.curve.length > 0 ? { ...summary, curves: curvesOf(tally, setup) } : summary;
}
