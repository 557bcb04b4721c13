import type { Prng } from "../../random.ts";
import { Heap } from "./heap.ts";
import type { Matches } from "./matches.ts";
import { SHORTLIST } from "./shortlists.ts";
import { EMPTY, poseShowing, sideFacing } from "./sides.ts";
import type { Table } from "./table.ts";

/** With this strain a seam, a spot may as well be outside the picture. */
const DOUBTFUL = 4;
/** What each neighbour adds to a choice's certainty, which keeps growth compact. */
const COMPANY = 1;
/** A pile this small is always tried whole. */
const FEW_PIECES = 6;
/** The most pieces tried on a spot whose neighbours' shortlists are used up. */
const MOST_RUMMAGED = 200;
/** The certainty of such a spot, which puts it behind all others. */
const CLUELESS = -1000;
/** Weighing a spot takes about as long as this many look-ups, besides its own. */
const WEIGHING_WORK = 20;

/** How one growth differs from the next. */
export interface Mood {
  /** How far loops are believed, from 0 to 1. */
  readonly faith: number;
  /** The most random strain that is added to a choice. */
  readonly whim: number;
}

/** Lays the pile on a table, always on the spot whose best piece most clearly beats its second. */
export class Grower {
  readonly #table: Table;
  readonly #matches: Matches;
  readonly #turns: boolean;
  readonly #prng: Prng;
  /** The open spots by certainty. An entry is stale once its spot has been weighed again. */
  readonly #queue = new Heap();
  readonly #certainties: Float64Array;
  readonly #choices: Int32Array;
  #faith = 0;
  #whim = 0;

  // The spot being weighed: the sides around it, and the poses tried so far.
  readonly #around = new Int32Array(4);
  readonly #triedIn: Int32Array;
  #weighing = 0;
  #choice = EMPTY;
  #best = 0;
  #second = 0;

  constructor(table: Table, options: { matches: Matches; turns: boolean; prng: Prng }) {
    this.#table = table;
    this.#matches = options.matches;
    this.#turns = options.turns;
    this.#prng = options.prng;
    this.#certainties = new Float64Array(table.poses.length);
    this.#choices = new Int32Array(table.poses.length);
    this.#triedIn = new Int32Array(table.pile.pieces.length * 4);
  }

  /** Lays the whole pile. `spots` must hold every open spot that touches a piece. */
  grow(spots: Iterable<number>, { faith, whim }: Mood): void {
    const table = this.#table, queue = this.#queue;
    this.#faith = faith;
    this.#whim = whim;
    queue.size = 0;
    for (const spot of spots) this.#weigh(spot, false);
    while (table.pile.size > 0) {
      const certainty = queue.topKey, spot = queue.pop();
      if (certainty !== this.#certainties[spot] || !table.isOpen(spot)) continue;
      if (this.#choices[spot] === EMPTY) this.#weigh(spot, true);
      if (!table.pile.has(this.#choices[spot] >> 2)) {
        this.#weigh(spot, false);
        continue;
      }
      table.lay(this.#choices[spot], spot);
      for (let direction = 0; direction < 4; direction++) {
        if (table.isOpen(spot + table.steps[direction])) {
          this.#weigh(spot + table.steps[direction], false);
        }
      }
    }
  }

  /** Chooses a spot's pose from its neighbours' shortlists, or by rummaging, and queues the spot. */
  #weigh(spot: number, rummage: boolean): void {
    const { partners } = this.#matches, { pile } = this.#table, around = this.#around;
    let neighbours = 0;
    for (let direction = 0; direction < 4; direction++) {
      around[direction] = this.#table.sideBeside(spot, direction);
      if (around[direction] !== EMPTY) neighbours++;
    }
    if (neighbours === 0) return;
    this.#matches.work += WEIGHING_WORK;
    this.#weighing++;
    this.#best = this.#second = Infinity;
    this.#choice = EMPTY;
    for (let direction = 0; direction < 4; direction++) {
      if (around[direction] === EMPTY) continue;
      const first = around[direction] * SHORTLIST;
      for (let entry = first; entry < first + SHORTLIST && partners[entry] !== EMPTY; entry++) {
        if (pile.has(partners[entry] >> 2)) this.#try(poseShowing(partners[entry], direction));
      }
    }
    if (rummage || pile.size <= FEW_PIECES) {
      for (let i = Math.max(0, pile.size - MOST_RUMMAGED); i < pile.size; i++) {
        for (let turns = this.#turns ? 3 : 0; turns >= 0; turns--) {
          this.#try(pile.pieces[i] * 4 + turns);
        }
      }
    }
    const lead = Math.min(this.#second, DOUBTFUL * neighbours) - this.#best;
    this.#choices[spot] = this.#choice;
    this.#certainties[spot] = Math.max(lead, CLUELESS) + COMPANY * neighbours;
    this.#queue.push(spot, this.#certainties[spot]);
  }

  #try(pose: number): void {
    if (this.#triedIn[pose] === this.#weighing) return;
    this.#triedIn[pose] = this.#weighing;
    let strain = this.#whim * this.#prng();
    for (let direction = 0; direction < 4 && strain < this.#second; direction++) {
      const side = this.#around[direction];
      if (side !== EMPTY) {
        strain += this.#matches.strain(side, sideFacing(pose, direction), this.#faith);
      }
    }
    this.#second = Math.min(this.#second, Math.max(this.#best, strain));
    if (strain >= this.#best) return;
    this.#best = strain;
    this.#choice = pose;
  }
}
