// Greedy placement, after Paikin and Tal: the next piece always goes on the position whose best piece
// most clearly beats its second best.

import type { Prng } from "../../../random.ts";
import { Heap } from "../heap.ts";
import type { Penalties } from "../score/penalties.ts";
import { SHORTLIST } from "../score/shortlists.ts";
import { NONE, pieceOf, poseShowing, sideFacing } from "../sides.ts";
import type { Puzzle } from "./assembly.ts";
import type { Frame } from "./frame.ts";

/** A position may lie outside the picture. That counts as a rival choice, with this penalty a seam. */
const OUTSIDE_PENALTY = 4;
/** What each neighbour adds to a position's priority, which keeps growth compact. */
const NEIGHBOUR_BONUS = 1;
/** A pile this small is always tried whole. */
const FEW_PIECES = 6;
/** The most pieces of the pile that are tried on a position whose neighbours' shortlists are used up. */
const MOST_UNLISTED = 200;
/** The priority of such a position, which puts it behind all others. */
const LAST_PRIORITY = -1000;
/** Choosing for a position takes about as long as this many look-ups, besides its own. */
const CHOOSING_WORK = 20;

/** How one run of the placer differs from the next. */
export interface Variation {
  /** How far loops count, from 0 to 1. */
  readonly loopTrust: number;
  /** The most random penalty that is added to a choice. */
  readonly noise: number;
}

/** Lays the pile in a frame, around what lies there already. */
export class GreedyPlacer {
  readonly #frame: Frame;
  readonly #penalties: Penalties;
  readonly #turnStep: number;
  readonly #prng: Prng;
  /** The open positions by priority. An entry is stale once its position has been chosen for again. */
  readonly #queue = new Heap();
  readonly #priorities: Float64Array;
  readonly #choices: Int32Array;
  #variation!: Variation;

  // The choice under way: the sides around the position, the poses tried, and the two least penalties.
  readonly #around = new Int32Array(4);
  readonly #triedIn: Int32Array;
  #choiceNumber = 0;
  #choice = NONE;
  #best = Infinity;
  #second = Infinity;

  constructor(frame: Frame, { penalties, turnStep }: Puzzle, prng: Prng) {
    this.#frame = frame;
    this.#penalties = penalties;
    this.#turnStep = turnStep;
    this.#prng = prng;
    this.#priorities = new Float64Array(frame.poses.length);
    this.#choices = new Int32Array(frame.poses.length);
    this.#triedIn = new Int32Array(frame.pile.pieces.length * 4);
  }

  /** Lays the whole pile. `positions` must hold every open position that touches a piece. */
  fill(positions: Iterable<number>, variation: Variation): void {
    const frame = this.#frame;
    const queue = this.#queue;
    this.#variation = variation;
    queue.size = 0;
    for (const position of positions) this.#choose(position, false);
    while (frame.pile.size > 0) {
      const priority = queue.topKey;
      const position = queue.pop();
      if (priority !== this.#priorities[position] || !frame.isOpen(position)) continue;
      if (this.#choices[position] === NONE) this.#choose(position, true);
      if (!frame.pile.has(pieceOf(this.#choices[position]))) {
        this.#choose(position, false);
        continue;
      }
      frame.lay(this.#choices[position], position);
      for (let direction = 0; direction < 4; direction++) {
        const next = position + frame.steps[direction];
        if (frame.isOpen(next)) this.#choose(next, false);
      }
    }
  }

  /** Chooses a position's pose from its neighbours' shortlists, or also from the pile, and queues it. */
  #choose(position: number, fromPile: boolean): void {
    const { pile } = this.#frame;
    let neighbours = 0;
    for (let direction = 0; direction < 4; direction++) {
      this.#around[direction] = this.#frame.sideBeside(position, direction);
      if (this.#around[direction] !== NONE) neighbours++;
    }
    if (neighbours === 0) return;
    this.#penalties.work += CHOOSING_WORK;
    this.#choiceNumber++;
    this.#choice = NONE;
    this.#best = Infinity;
    this.#second = OUTSIDE_PENALTY * neighbours;
    this.#tryShortlists();
    if (fromPile || pile.size <= FEW_PIECES) {
      for (let i = Math.max(0, pile.size - MOST_UNLISTED); i < pile.size; i++) {
        for (let turns = 0; turns < 4; turns += this.#turnStep) {
          this.#try(pile.pieces[i] * 4 + turns, NONE, 0);
        }
      }
    }
    const lead = Math.max(this.#second - this.#best, LAST_PRIORITY);
    this.#choices[position] = this.#choice;
    this.#priorities[position] = lead + NEIGHBOUR_BONUS * neighbours;
    this.#queue.push(position, this.#priorities[position]);
  }

  #tryShortlists(): void {
    const { partners } = this.#penalties;
    const { pile } = this.#frame;
    for (let direction = 0; direction < 4; direction++) {
      if (this.#around[direction] === NONE) continue;
      const first = this.#around[direction] * SHORTLIST;
      for (let entry = first; entry < first + SHORTLIST && partners[entry] !== NONE; entry++) {
        if (!pile.has(pieceOf(partners[entry]))) continue;
        const penalty = this.#penalties.ofEntry(entry, this.#variation.loopTrust);
        this.#try(poseShowing(partners[entry], direction), direction, penalty);
      }
    }
  }

  /** Tries a pose, whose `penalty` in the direction `known` is given. */
  #try(pose: number, known: number, penalty: number): void {
    const limit = Math.max(this.#best, this.#second);
    if (penalty >= limit || this.#triedIn[pose] === this.#choiceNumber) return;
    this.#triedIn[pose] = this.#choiceNumber;
    const { loopTrust, noise } = this.#variation;
    penalty += noise * this.#prng();
    for (let direction = 0; direction < 4 && penalty < limit; direction++) {
      const side = this.#around[direction];
      if (side === NONE || direction === known) continue;
      penalty += this.#penalties.of(side, sideFacing(pose, direction), loopTrust);
    }
    this.#second = Math.min(this.#second, Math.max(this.#best, penalty));
    if (penalty >= this.#best) return;
    this.#best = penalty;
    this.#choice = pose;
  }
}
