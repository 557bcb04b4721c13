import { playWithDeaths } from "../deaths/deaths.ts";
import { addDeathCounts, deathCounter, type DeathCounts } from "../deaths/ways.ts";
import type { Forfeit } from "../engine/programmed/controller.ts";
import { createEngine, type Engine } from "../engine/engine.ts";
import type { World } from "../engine/world.ts";
import { checkpoints } from "../history.ts";
import { controllersOn } from "../programs/controllers.ts";
import type { Host } from "../programs/program.ts";
import { checkGames, type Setup } from "../scenario/setup.ts";

/** What a tournament measures besides its ranking, if it is asked to. */
export interface Measures {
  /** Whether to measure survival curves. */
  readonly curves?: boolean;
  /** Whether to count the ways to die, which is slower. */
  readonly deaths?: boolean;
  /** Whether to keep each game's survivors, for a comparison. */
  readonly outcomes?: boolean;
}

/** A run of consecutive games. It is plain data, fit to send to a worker. */
export interface Batch extends Measures {
  /** What to play. */
  readonly setup: Setup;
  /** The number of its first game, counted from 1. */
  readonly first: number;
  /** How many games it has. */
  readonly games: number;
}

/** The earliest forfeit of a species, and how many games it forfeited in all. */
export interface Forfeits extends Forfeit {
  /** How many games it forfeited. */
  readonly games: number;
}

/** Sums over games. All are whole numbers, so tallies add up exactly and in any order. */
export interface Tally {
  /** How many games were played. */
  readonly games: number;
  /** By species, its animals alive at the end. */
  readonly alive: readonly bigint[];
  /** By species, the games in which no other had a larger share alive. */
  readonly firsts: readonly bigint[];
  /** At `a * species + b`, how many animals of `b` were killed by `a`. */
  readonly kills: readonly bigint[];
  /** At `a * species + b`, with `b` up to `a`, the products of their animals alive at the end. */
  readonly products: readonly bigint[];
  /** At `checkpoint * species + a`, the animals of `a` then alive. It is empty without curves. */
  readonly curve: readonly bigint[];
  /** The same for the squares of those numbers. */
  readonly curveSquares: readonly bigint[];
  /** An entry for each species that forfeited, in the order of the roster. */
  readonly forfeits: readonly Forfeits[];
  /** The ways to die, if they were asked for. */
  readonly deaths?: DeathCounts;
  /** If asked for, each game's final census after another's, in lists of any length. */
  readonly outcomes?: readonly (readonly number[])[];
}

/** The lists of a tally. */
const SUMS = ["alive", "firsts", "kills", "products", "curve", "curveSquares"] as const;

type Sums<List> = Record<typeof SUMS[number], List>;

/** A million animals squared, this many times over, is still exact in a double. */
const EXACT_GAMES = 8192;

/** The numbers of turns played at which survival curves are measured. */
export function curveTurns(turns: number): number[] {
  return checkpoints(turns, 100);
}

/** Makes each list of a tally. */
export function mapSums<List>(make: (key: typeof SUMS[number]) => List): Sums<List> {
  return Object.fromEntries(SUMS.map((key) => [key, make(key)])) as Sums<List>;
}

/** How long each list of a tally is. */
export function sumLengths(species: number, curvePoints: number): Sums<number> {
  const pairs = species * species;
  const curve = species * curvePoints;
  return {
    alive: species,
    firsts: species,
    kills: pairs,
    products: pairs,
    curve,
    curveSquares: curve,
  };
}

/** The tally of no games, without curves. */
export function emptyTally(species: number): Tally {
  const lengths = sumLengths(species, 0);
  return { games: 0, forfeits: [], ...mapSums((key) => Array<bigint>(lengths[key]).fill(0n)) };
}

function joinForfeits(all: readonly Forfeits[]): Forfeits[] {
  const sorted = all.toSorted((a, b) => a.species - b.species || a.game - b.game);
  const joined = new Map<number, Forfeits>();
  for (const forfeits of sorted) {
    const earlier = joined.get(forfeits.species);
    const games = forfeits.games + (earlier?.games ?? 0);
    joined.set(forfeits.species, { ...earlier ?? forfeits, games });
  }
  return [...joined.values()];
}

/** The tally of the games of two tallies. Their outcomes follow in that order. */
export function addTallies(a: Tally | undefined, b: Tally): Tally {
  if (!a) return b;
  return {
    games: a.games + b.games,
    forfeits: joinForfeits([...a.forfeits, ...b.forfeits]),
    ...mapSums((key) => a[key].map((sum, i) => sum + b[key][i])),
    ...a.deaths && b.deaths && { deaths: addDeathCounts(a.deaths, b.deaths) },
    ...a.outcomes && b.outcomes && { outcomes: [...a.outcomes, ...b.outcomes] },
  };
}

function countOutcome(world: World, sums: Sums<Float64Array>): void {
  const { census, roster, speciesOf, log: { winner, loser, length: fights } } = world;
  const { alive, firsts, kills, products } = sums;
  const species = census.length;
  let best = 0;
  for (let a = 0; a < species; a++) {
    if (census[a] === 0) continue;
    alive[a] += census[a];
    for (let b = 0; b <= a; b++) products[a * species + b] += census[a] * census[b];
    best = Math.max(best, census[a] / roster[a].count);
  }
  for (let a = 0; a < species; a++) firsts[a] += Number(census[a] / roster[a].count === best);
  for (let i = 0; i < fights; i++) {
    // A death by a forfeit has no winner.
    if (winner[i] >= 0) kills[speciesOf[winner[i]] * species + speciesOf[loser[i]]]++;
  }
}

function countCurves(world: World, sums: Sums<Float64Array>, turns: readonly number[]): void {
  const { speciesOf, log } = world;
  const census = world.census.slice();
  // From the end backwards, bringing the dead back to life.
  for (let point = turns.length - 1, fight = log.length - 1; point >= 0; point--) {
    while (fight >= 0 && log.turn[fight] >= turns[point]) census[speciesOf[log.loser[fight--]]]++;
    for (let a = 0, i = point * census.length; a < census.length; a++, i++) {
      sums.curve[i] += census[a];
      sums.curveSquares[i] += census[a] * census[a];
    }
  }
}

function tallyGames(engine: Engine, { first, games, curves, deaths, outcomes }: Batch): Tally {
  const { world } = engine;
  const turns = curves ? curveTurns(world.turns) : [];
  const lengths = sumLengths(world.roster.length, turns.length);
  const counter = deaths && deathCounter(world.setup);
  const censuses: number[] = [];
  let tally: Tally | undefined;
  for (let done = 0; done < games; done += EXACT_GAMES) {
    const sums = mapSums((key) => new Float64Array(lengths[key]));
    const count = Math.min(EXACT_GAMES, games - done);
    const forfeits: Forfeits[] = [];
    for (let i = 0; i < count; i++) {
      if (counter) playWithDeaths(engine, first + done + i, counter.add);
      else engine.play(first + done + i);
      if (outcomes) censuses.push(...world.census);
      countOutcome(world, sums);
      for (const forfeit of world.forfeits) forfeits.push({ ...forfeit, games: 1 });
      if (curves) countCurves(world, sums, turns);
    }
    tally = addTallies(tally, {
      games: count,
      forfeits: joinForfeits(forfeits),
      ...mapSums((key) => Array.from(sums[key], BigInt)),
    });
  }
  return {
    ...tally!,
    ...counter && { deaths: counter.counts },
    ...outcomes && { outcomes: [censuses] },
  };
}

/**
 * Makes a function that plays batches on this thread. It keeps its engine for as long as the setup
 * stays the same. A worker makes one, and answers each message with it.
 */
export function batchPlayer(host?: Host): (batch: Batch) => Tally {
  let engine: Engine;
  let engineKey: string | undefined;
  return (batch) => {
    checkGames(batch?.first, '"first"');
    checkGames(batch.games, '"games"');
    const key = JSON.stringify(batch.setup);
    if (key === undefined || key !== engineKey) {
      const earlier = engineKey === undefined ? undefined : engine.seats;
      engine = createEngine(batch.setup, {
        controllerOf: controllersOn(batch.setup, host),
        earlier,
      });
    }
    // An engine that a species' fault stopped in mid-turn is not used again.
    engineKey = undefined;
    const tally = tallyGames(engine, batch);
    engineKey = key;
    return tally;
  };
}
