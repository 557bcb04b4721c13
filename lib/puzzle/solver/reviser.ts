import { pick, randomBelow, seededPrng } from "../../random.ts";
import type { Grid } from "../board.ts";
import { type Draft, draftOf, regionsOf } from "./draft.ts";
import { Grower, type Mood } from "./grower.ts";
import type { Matches } from "./matches.ts";
import { EMPTY, sideFacing, turnedPose } from "./sides.ts";
import { Table } from "./table.ts";

/** The most strain that a seam in a trusted region may have. Each revision draws its own limit. */
const MOST_TRUSTED_STRAIN = 4;
/** Each growth draws its whim up to this. */
const MOST_WHIM = 2;
/** The most cells in a region that is broken up as a scrap. */
const LARGEST_SCRAP = 30;
/** How far a patch may reach from its middle. */
const PATCH_REACH = 10;
/** Laying a kept piece takes about as long as this many look-ups. */
const LAYING_WORK = 8;

/** A move of kept pieces within the frame: a quarter turn or none, then down and right. */
interface Shift {
  readonly turn?: boolean;
  readonly down?: number;
  readonly right?: number;
}

/** Makes new drafts, each by keeping a part of an old one and growing the rest again. */
export class Reviser {
  readonly #puzzle: Grid & { matches: Matches; turns: boolean };
  readonly #table: Table;
  readonly #grower: Grower;
  readonly #prng = seededPrng(1);

  constructor(puzzle: Grid & { matches: Matches; turns: boolean }) {
    this.#puzzle = puzzle;
    this.#table = new Table(puzzle);
    this.#grower = new Grower(this.#table, { ...puzzle, prng: this.#prng });
  }

  /** Grows everything from one piece. */
  restart(): Draft {
    const { rows, columns, turns } = this.#puzzle;
    const pose = randomBelow(this.#prng, rows * columns * 4);
    this.#table.clear();
    this.#table.lay(turns ? pose : pose & ~3, this.#table.spotAt(0, 0));
    return this.#finish({ faith: 1, whim: 0 });
  }

  /** Keeps one trusted region, most likely a large one, and lets the frame settle round it anew. */
  regrow(draft: Draft, shift: Shift = {}): Draft {
    const regions = this.#regions(draft), kept = pick(this.#prng, regions);
    return this.#keep(draft, (cell) => regions[cell] === kept, shift);
  }

  /** Pushes a region partly out of the frame, which may have closed round the wrong pieces. */
  slide(draft: Draft): Draft {
    const isUpright = this.#prng() < 0.5, sign = this.#prng() < 0.5 ? 1 : -1;
    const by = sign * this.#upTo((isUpright ? draft.rows : draft.columns) / 3);
    return this.regrow(draft, isUpright ? { down: by } : { right: by });
  }

  /** Turns a region a quarter, since the picture may have grown across the frame. */
  turn(draft: Draft): Draft {
    const spare = draft.rows - draft.columns;
    const down = Math.round(this.#prng() * spare), right = Math.round(this.#prng() * -spare);
    return this.regrow(draft, { turn: true, down, right });
  }

  /** Keeps all but the small regions. */
  sweep(draft: Draft): Draft {
    const regions = this.#regions(draft), scrap = this.#upTo(LARGEST_SCRAP);
    return this.#keep(draft, (cell) => regions[cell].length > scrap, {});
  }

  /** Lays small patches round suspect seams again, and keeps each that got no worse. */
  mend(draft: Draft): Draft {
    const table = this.#table;
    this.#lay(draft, () => true, {});
    for (let left = Math.min(draft.suspects.length, draft.poses.length / 16); left > 0; left--) {
      // Two patches at once can trade pieces.
      const second = this.#prng() < 0.5 ? this.#patch(draft) : [];
      const spots = [...new Set([...this.#patch(draft), ...second])];
      if (spots.length === draft.poses.length) continue;
      const poses = spots.map((spot) => table.poses[spot]), before = this.#lift(spots);
      this.#grower.grow(spots, this.#mood());
      const fresh = spots.map((spot) => table.poses[spot]);
      const kept = this.#lift(spots) <= before ? fresh : poses;
      spots.forEach((spot, i) => table.lay(kept[i], spot));
    }
    return draftOf(table.layout(), this.#puzzle);
  }

  /** A whole number from 1 to about `most`. Small ones come up more often. */
  #upTo(most: number): number {
    return 1 + Math.floor(this.#prng() * this.#prng() * most);
  }

  /** Loops are a good guide, but can talk each other into a mistake, so half the growths doubt them. */
  #mood(): Mood {
    return { faith: Math.min(1, 2 * this.#prng()), whim: MOST_WHIM * this.#prng() };
  }

  #regions(draft: Draft): number[][] {
    return regionsOf(draft, MOST_TRUSTED_STRAIN * (0.1 + 0.9 * this.#prng()));
  }

  /** The spots of a rectangle round some suspect cell. */
  #patch({ rows, columns, suspects }: Draft): number[] {
    const cell = pick(this.#prng, suspects);
    const row = Math.floor(cell / columns), column = cell % columns;
    const top = Math.max(0, row + 1 - this.#upTo(PATCH_REACH));
    const left = Math.max(0, column + 1 - this.#upTo(PATCH_REACH));
    const bottom = Math.min(rows - 1, row + this.#upTo(PATCH_REACH));
    const right = Math.min(columns - 1, column + this.#upTo(PATCH_REACH));
    const spots = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) spots.push(this.#table.spotAt(y, x));
    }
    return spots;
  }

  /** Lifts the pieces from some spots, and returns the strain of the seams that this opens. */
  #lift(spots: readonly number[]): number {
    const table = this.#table, { matches } = this.#puzzle;
    let strain = 0;
    for (const spot of spots) {
      for (let direction = 0; direction < 4; direction++) {
        const own = sideFacing(table.poses[spot], direction);
        const other = table.sideBeside(spot, direction);
        if (other !== EMPTY) strain += matches.strain(own, other);
        else if (!table.isOpen(spot + table.steps[direction])) strain += matches.borderStrains[own];
      }
      table.lift(spot);
    }
    return strain;
  }

  /** Clears the table, and lays the kept cells of a draft that stay in the frame when shifted. */
  #lay(
    draft: Draft,
    isKept: (cell: number) => boolean,
    { turn, down = 0, right = 0 }: Shift,
  ): void {
    const { rows, columns, poses, order } = draft, table = this.#table;
    this.#puzzle.matches.work += LAYING_WORK * order.length;
    table.clear();
    for (const cell of order) {
      const y = Math.floor(cell / columns), x = cell % columns, pose = poses[cell];
      const row = down + (turn ? x : y), column = right + (turn ? rows - 1 - y : x);
      if (!isKept(cell) || row < 0 || row >= rows || column < 0 || column >= columns) continue;
      table.lay(turn ? turnedPose(pose) : pose, table.spotAt(row, column));
    }
  }

  /** A new draft, grown round the kept cells of an old one. */
  #keep(draft: Draft, isKept: (cell: number) => boolean, shift: Shift): Draft {
    this.#lay(draft, isKept, shift);
    return this.#table.pile.size === draft.poses.length ? draft : this.#finish(this.#mood());
  }

  /** Grows the pile round whatever lies on the table. */
  #finish(mood: Mood): Draft {
    const table = this.#table, open = new Set<number>();
    for (const spot of table.laid()) {
      for (let direction = 0; direction < 4; direction++) {
        if (table.isOpen(spot + table.steps[direction])) open.add(spot + table.steps[direction]);
      }
    }
    this.#grower.grow(open, mood);
    return draftOf(table.layout(), this.#puzzle);
  }
}
