// The search is a series of races. In a race all wolves play the same few games, the worse half
// drops out, and the rest play twice as many, so that most games go to the close calls. The
// leaders of one race, with variations of them, are the field of the next.

import { within } from "../../input_error.ts";
import { pick, seededPrng } from "../../random.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import { LIMITS } from "../scenario/limits.ts";
import { gamesPerBatch, playBatches, playersOf, type Scheduling } from "../tournament/schedule.ts";
import { checkSetup, rosterOf, type Setup } from "../scenario/setup.ts";
import { nameKey, type Species, USUAL_COUNT } from "../scenario/species.ts";
import { summarize } from "../results/summary.ts";
import type { Batch } from "../tournament/tally.ts";
import { playGames } from "../tournament/tournament.ts";
import { type Design, firstDesigns, vary } from "./designs.ts";

/** The best wolf that a search found. */
export interface Evolved {
  /** The seed of the search. */
  readonly seed: number;
  /** The wolf, as an entry for the scenario. */
  readonly species: Species;
  /** Its survival in games that played no part in choosing it. */
  readonly survival: number;
  /** Half the 95% interval of `survival`. */
  readonly margin: number;
  /** How many such games there were. They are the first games of the seed's tournament. */
  readonly freshGames: number;
  /** How many different wolves were tried. */
  readonly tried: number;
}

/** How far a search has come. */
export interface EvolveProgress {
  /** The games played so far. */
  readonly done: number;
  /** The budget. */
  readonly games: number;
  /** The best wolf so far, with its survival in the games that it was chosen on. */
  readonly leader?: { readonly species: Species; readonly survival: number };
}

/** How long a search is, and who plays and follows it. */
export interface EvolveOptions extends Scheduling {
  /** The budget, in games. The default is 200,000, or fewer where games are slow. */
  readonly games?: number;
  /** Told after each batch of games. */
  readonly onProgress?: (progress: EvolveProgress) => void;
}

/** The smallest budget that leaves a search something to compare and to confirm. */
export const FEWEST_GAMES = 10;

const USUAL_BUDGET = 200_000;
const FRESH_SHARE = 0.05;
const FIRST_RACE_SHARE = 0.5;
const LATER_RACES = 5;
const LEADERS = 4;
/** The survival that a route must gain to be worth twice the length. */
const COST_OF_DOUBLING = 0.0005;
const FEWEST_GAMES_A_WOLF = 4;

/** A wolf in a race, and its animals alive over the games that it has played there. */
interface Runner {
  readonly design: Design;
  alive: number;
  games: number;
}

/** Survival, less a little for a long route, so that luck alone does not favour clutter. */
function scoreOf({ design, alive, games }: Runner): number {
  const doublings = 32 - Math.clz32(design.move.length);
  return alive / games / USUAL_COUNT - COST_OF_DOUBLING * doublings;
}

function bestOf(runners: readonly Runner[]): Runner {
  return runners.reduce((best, runner) => scoreOf(runner) > scoreOf(best) ? runner : best);
}

function roundsFor(field: number): number {
  return Math.max(1, Math.ceil(Math.log2(field / LEADERS)) + 1);
}

/** The largest field, up to `most`, in which each wolf gets a fair first round. */
function fieldFor(budget: number, most: number): number {
  let field = most;
  while (field > 3 && field * roundsFor(field) * FEWEST_GAMES_A_WOLF > budget) field--;
  return field;
}

class Search {
  readonly #setup: Setup;
  readonly #name: string;
  readonly #options: EvolveOptions;
  readonly #budget: number;
  readonly #freshGames: number;
  readonly #tried = new Set<string>();
  #done = 0;
  #racesRun = 0;
  /** No game is used in two rounds, and those up to `#freshGames` are kept for the end. */
  #nextGame: number;
  #leader: EvolveProgress["leader"];

  constructor(setup: Setup, options: EvolveOptions) {
    this.#setup = checkSetup(setup);
    const taken = new Set(rosterOf(this.#setup).map(({ name }) => nameKey(name)));
    this.#name = "evolved-wolf";
    for (let n = 2; taken.has(this.#name); n++) this.#name = `evolved-wolf-${n}`;
    this.#options = { ...options, players: playersOf(options) };
    const typical = this.#setupWith({ move: ".", attack: { rock: 1 } });
    within("With the wolf added", () => checkSetup(typical));
    const { games = Math.min(USUAL_BUDGET, Math.max(2000, 400 * gamesPerBatch(typical))) } =
      options;
    const bounds = { name: '"games"', min: FEWEST_GAMES, max: LIMITS.games };
    this.#budget = checkWholeNumber(games, bounds);
    this.#freshGames = Math.ceil(Math.max(games * FRESH_SHARE, Math.min(games / 4, 200)));
    this.#nextGame = this.#freshGames + 1;
  }

  async run(): Promise<Evolved> {
    const prng = seededPrng(this.#setup.seed);
    const left = (): number => this.#budget - this.#freshGames - this.#done;
    const first = firstDesigns(this.#setup.scenario);
    const firstBudget = Math.max(left() * FIRST_RACE_SHARE, Math.min(left(), 1000));
    let leaders = await this.#race(
      first.slice(0, fieldFor(firstBudget, first.length)),
      firstBudget,
    );

    for (let races = Math.min(LATER_RACES, Math.floor(left() / 500)); races > 0; races--) {
      const budget = left() / races;
      const size = LEADERS + fieldFor(budget / 3, 1024);
      // Old leaders run again, so that a newcomer must beat them on the same games.
      const field = new Map(leaders.map((design) => [JSON.stringify(design), design]));
      for (let tries = 0; field.size < size && tries < 20 * size; tries++) {
        const design = vary(prng, pick(prng, [leaders[0], ...leaders]));
        field.set(JSON.stringify(design), design);
      }
      leaders = await this.#race([...field.values()], budget);
    }
    return this.#confirm(leaders[0]);
  }

  #speciesOf({ move, attack }: Design): Species {
    return { name: this.#name, count: USUAL_COUNT, move, attack };
  }

  #setupWith(design: Design): Setup {
    const { scenario } = this.#setup, species = [...scenario.species, this.#speciesOf(design)];
    return { ...this.#setup, scenario: { ...scenario, species } };
  }

  #lead({ design, alive, games }: Runner): void {
    this.#leader = { species: this.#speciesOf(design), survival: alive / games / USUAL_COUNT };
  }

  #report(done: number): void {
    this.#options.onProgress?.({ done, games: this.#budget, leader: this.#leader });
  }

  /** Returns the leaders of a field, the best first. */
  async #race(field: readonly Design[], budget: number): Promise<Design[]> {
    for (const design of field) this.#tried.add(JSON.stringify(design));
    let runners = field.map((design) => ({ design, alive: 0, games: 0 }));
    const end = this.#done + budget;
    for (let rounds = roundsFor(field.length); rounds > 0; rounds--) {
      await this.#play(runners, Math.floor((end - this.#done) / rounds / runners.length));
      runners.sort((a, b) => scoreOf(b) - scoreOf(a));
      if (rounds === 1 || this.#racesRun === 0) this.#lead(runners[0]);
      runners = runners.slice(0, Math.max(LEADERS, Math.ceil(runners.length / 2)));
    }
    this.#racesRun++;
    return runners.map(({ design }) => design);
  }

  /** Has each runner play the same new games. */
  async #play(runners: readonly Runner[], games: number): Promise<void> {
    const batches: Batch[] = [];
    const owners: Runner[] = [];
    // Against a class the first round alone can take a minute, so it names a leader as it goes.
    const isFirstRound = this.#done === 0;
    for (const runner of runners) {
      const setup = this.#setupWith(runner.design);
      const most = gamesPerBatch(setup);
      for (let done = 0; done < games; done += most) {
        batches.push({ setup, first: this.#nextGame + done, games: Math.min(most, games - done) });
        owners.push(runner);
      }
    }
    this.#nextGame += games;
    await playBatches(batches, {
      ...this.#options,
      onTally: ({ alive, games }, index) => {
        owners[index].alive += Number(alive[this.#setup.scenario.species.length]);
        owners[index].games += games;
        if (isFirstRound) this.#lead(bestOf(runners.filter(({ games }) => games > 0)));
        this.#report(this.#done += games);
      },
    });
  }

  /** Measures the winner anew, since the games that chose it flatter it. */
  async #confirm(design: Design): Promise<Evolved> {
    const setup = this.#setupWith(design);
    const freshGames = this.#freshGames;
    const tally = await playGames({ setup, first: 1, games: freshGames }, {
      ...this.#options,
      onProgress: (done) => this.#report(this.#done + done),
    });
    const { survival, margin } = summarize(tally, setup).species[setup.scenario.species.length - 1];
    const species = this.#speciesOf(design);
    return { seed: setup.seed, species, survival, margin, freshGames, tried: this.#tried.size };
  }
}

/**
 * Searches routes and attack weights for the wolf, of 100 animals, that survives best when it is
 * added to a setup's scenario.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const setup = { scenario: survivor.SCENARIOS.wild, seed: 1 };
 * const best = await survivor.evolve(setup, { games: 3000 });
 * assert.ok(best.survival > 0.75);
 * ```
 */
export async function evolve(setup: Setup, options: EvolveOptions = {}): Promise<Evolved> {
  return await new Search(setup, options).run();
}
