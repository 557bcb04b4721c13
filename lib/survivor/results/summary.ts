import { commonestWays, type WayToDie } from "../deaths/ways.ts";
import { type Entrant, rosterOf, type Setup } from "../scenario/setup.ts";
import { estimate, estimateDifference, mayBeZero, type Survivors } from "./statistics.ts";
import { curveTurns, type Forfeits, type Tally } from "../tournament/tally.ts";

/** How a species did in a tournament. */
export interface Standing extends Entrant {
  /** The mean share of its animals alive at the end, from 0 to 1. */
  readonly survival: number;
  /** Half the 95% interval of `survival`. */
  readonly margin: number;
  /** Its place by survival, from 1. Species with equal survival share one. */
  readonly rank: number;
  /** Its tier, from 1. It is told apart, at 95%, from every species of another tier. */
  readonly tier: number;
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
  /** By species, its ten commonest ways to die, if `deaths` were asked for. */
  readonly waysToDie?: readonly (readonly WayToDie[])[];
  /** By species, then by game, its animals alive at the end, if that was asked for. */
  readonly outcomes?: readonly Int32Array[];
}

/**
 * Whether the 95% interval of the difference between two species' survival includes zero. It is
 * taken game by game, since one species' luck is often another's loss.
 */
function areTied(tally: Tally, roster: readonly Entrant[], [a, b]: [number, number]): boolean {
  const product = (i: number, j: number): bigint =>
    tally.products[Math.max(i, j) * roster.length + Math.min(i, j)];
  const survivors = (i: number): Survivors => ({
    count: roster[i].count,
    sum: tally.alive[i],
    squares: product(i, i),
  });
  const options = { games: tally.games, products: product(a, b) };
  return mayBeZero(estimateDifference([survivors(a), survivors(b)], options));
}

/** By species, its tier. The ranking is cut wherever nobody above is tied with anybody below. */
function tiersOf(standings: readonly Pick<Standing, "rank" | "tiedWith">[]): number[] {
  const isCutAbove = (rank: number): boolean =>
    standings.every((upper) =>
      upper.rank >= rank || upper.tiedWith.every((other) => standings[other].rank < rank)
    );
  const cuts = [...new Set(standings.map(({ rank }) => rank))].filter(isCutAbove);
  return standings.map(({ rank }) => cuts.filter((cut) => cut <= rank).length);
}

function outcomesOf({ games, alive, outcomes }: Tally): Int32Array[] {
  const bySpecies = alive.map(() => new Int32Array(games));
  let game = 0;
  for (const censuses of outcomes!) {
    for (let i = 0; i < censuses.length; game++) {
      for (const own of bySpecies) own[game] = censuses[i++];
    }
  }
  return bySpecies;
}

function curvesOf(tally: Tally, setup: Setup): Curves {
  const roster = rosterOf(setup);
  const turns = curveTurns(setup.scenario.turns);
  const estimates = roster.map(({ count }, species) =>
    turns.map((played, point) => {
      if (played === 0) return { mean: 1, margin: 0 };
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
  const { games } = tally;
  const roster = rosterOf(setup);
  const indexes = [...roster.keys()];
  const estimates = roster.map(({ count }, a) => {
    const sums = { sum: tally.alive[a], squares: tally.products[a * roster.length + a] };
    return estimate(sums, { games, denominator: count });
  });
  const standings = estimates.map(({ mean, margin }, a) => ({
    ...roster[a],
    survival: mean,
    margin,
    rank: 1 + estimates.filter((other) => other.mean > mean).length,
    first: Number(tally.firsts[a]) / games,
    kills: indexes.map((b) => Number(tally.kills[a * roster.length + b]) / games),
    tiedWith: indexes.filter((b) => b !== a && areTied(tally, roster, [a, b])),
  }));
  const tiers = tiersOf(standings);
  return {
    seed: setup.seed,
    games,
    species: standings.map((standing, a) => ({ ...standing, tier: tiers[a] })),
    forfeits: tally.forfeits,
    ...tally.curve.length > 0 && { curves: curvesOf(tally, setup) },
    ...tally.deaths && { waysToDie: commonestWays(tally.deaths, roster.length) },
    ...tally.outcomes && { outcomes: outcomesOf(tally) },
  };
}
