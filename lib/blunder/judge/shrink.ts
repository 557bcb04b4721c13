import { withMoved } from "../map/edit.ts";
import type { Solved } from "../walk/walk.ts";
import { Clarity, clarityOf } from "./clarity.ts";
import { mapKey, type Runner, type Trial, tryInOrder } from "./trial.ts";
import { PASSES, solveIfNear, solveIfSimpler } from "./simplifications.ts";

/** How to shrink. */
interface ShrinkOptions {
  readonly runner: Runner;
  /** The runs to spend. It is not a time, so that one seed gives one report. */
  readonly budget: number;
  readonly onProgress: (share: number) => void;
}

/** What a hang costs, in runs, since it takes far longer than one that ends. */
const HANG_COST = 25;
/** When the failure is itself a hang, the whole budget is instead this much waiting. */
const HANG_SECONDS = 4;
/** A long walk costs one run more for each so many moves. */
const MOVES_A_RUN = 8000;
/** On a map with more blanks than this, not all of them are worth trying as the booth. */
const MOST_BOOTHS = 14;

class Shrinker {
  best: Trial;
  readonly #options: ShrinkOptions;
  readonly #tried = new Set<string>();
  #spent = 0;

  constructor(failure: Trial, options: ShrinkOptions) {
    this.best = failure;
    this.#options = options;
  }

  #costOf({ verdict, solved }: Trial): number {
    if (verdict !== "timeout") return 1 + Math.floor(solved.ending.length / MOVES_A_RUN);
    const { budget, runner } = this.#options;
    return this.best.verdict === "timeout" ? budget * runner.seconds / HANG_SECONDS : HANG_COST;
  }

  /** Whether the budget has room for one more failure like the best. */
  get #hasBudget(): boolean {
    return this.#spent + this.#costOf(this.best) <= this.#options.budget;
  }

  /** Takes the first of `candidates` that fails alike, at least this clearly, and returns it. */
  async #takeFirst(
    candidates: IteratorObject<Solved>,
    clarity: number,
  ): Promise<Solved | undefined> {
    if (!this.#hasBudget) return undefined;
    const { runner, budget, onProgress } = this.#options;
    // Only trials that are heard count as tried: how many ran ahead depends on timing.
    const offered = new Set(this.#tried);
    const fresh = candidates.filter((each) =>
      !offered.has(mapKey(each)) && offered.add(mapKey(each))
    );
    for await (const trial of tryInOrder(fresh, runner)) {
      this.#tried.add(mapKey(trial.solved));
      this.#spent += this.#costOf(trial);
      onProgress(this.#spent / budget);
      if (trial.verdict === this.best.verdict && clarityOf(trial) >= clarity) {
        // The run that was started ahead of this one is wasted.
        this.#spent++;
        this.best = trial;
        return trial.solved;
      }
      if (!this.#hasBudget) return undefined;
    }
  }

  /** Runs every pass once, and returns whether any made the map simpler. */
  async simplify(): Promise<boolean> {
    const before = this.best;
    for (const pass of PASSES) {
      // After a success the pass goes on from the same place: what it passed over rarely fails now.
      for (let first: number | undefined = 0; first !== undefined && this.#hasBudget;) {
        const places = new Map<Solved | undefined, number>();
        const start: number = first;
        const candidates = pass(this.best.solved).slice(start).values().flatMap((make, i) => {
          const solved = solveIfSimpler(make(), this.best.solved);
          if (!solved) return [];
          places.set(solved, start + i);
          return [solved];
        });
        first = places.get(await this.#takeFirst(candidates, clarityOf(this.best)));
      }
    }
    return this.best !== before;
  }

  /** A robot that strays into a loop may be stopped by a booth elsewhere, and print his moves. */
  async reveal(): Promise<boolean> {
    const { solved } = this.best;
    const { map } = solved;
    const blanks = [...map.tiles.matchAll(/ /g)].map(({ index }) => index);
    if (clarityOf(this.best) > Clarity.falseLoop || blanks.length > MOST_BOOTHS) return false;
    const maps = blanks.flatMap((cell) => solveIfNear(withMoved(map, cell, "$"), solved) ?? []);
    const arrives = ({ ending }: Solved): number => Number(ending.outcome === "booth");
    maps.sort((one, other) => arrives(other) - arrives(one));
    return await this.#takeFirst(maps.values(), Clarity.missedLoop) !== undefined;
  }
}

/** Looks for a simpler legal map on which the program fails in the same way. */
export async function shrink(failure: Trial, options: ShrinkOptions): Promise<Trial> {
  const shrinker = new Shrinker(failure, options);
  while (await shrinker.simplify() || await shrinker.reveal());
  return shrinker.best;
}
