// The moves of the search. Each takes a part of an assembly apart, and lays it again greedily.

import { pick, type Prng, randomBelow } from "../../../random.ts";
import { turnedIndex } from "../../board.ts";
import { NONE, sideFacing, turnedPose } from "../sides.ts";
import { type Assembly, assemblyOf, type Puzzle, segmentsOf } from "./assembly.ts";
import { Frame } from "./frame.ts";
import { GreedyPlacer, type Variation } from "./greedy_placer.ts";

/** The greatest penalty of a seam in a trusted segment. Each move draws its own limit up to this. */
const MOST_TRUSTED_PENALTY = 5;
/** Each run of the placer draws its noise up to this. */
const MOST_NOISE = 2;
/** The most cells in a segment that counts as small. */
const LARGEST_SMALL_SEGMENT = 30;
/** The longest slide, as a share of the grid. */
const LONGEST_SLIDE = 0.6;
/** How far a patch may reach from its middle. */
const PATCH_REACH = 10;
/** One call of `repairPatches` tries at most one patch for this many cells. */
const CELLS_A_PATCH = 16;
/** Laying a kept piece takes about as long as this many look-ups. */
const LAYING_WORK = 8;

/** A move of kept pieces within the frame: a quarter turn or none, then down and right. */
interface Shift {
  readonly turn?: boolean;
  readonly down?: number;
  readonly right?: number;
}

/** Makes new assemblies from old ones. */
export class Rebuilder {
  readonly #puzzle: Puzzle;
  readonly #prng: Prng;
  readonly #frame: Frame;
  readonly #placer: GreedyPlacer;

  constructor(puzzle: Puzzle, prng: Prng) {
    this.#puzzle = puzzle;
    this.#prng = prng;
    this.#frame = new Frame(puzzle);
    this.#placer = new GreedyPlacer(this.#frame, puzzle, prng);
  }

  /** Lays everything anew, from one piece. */
  restart(): Assembly {
    const { rows, columns, turnStep } = this.#puzzle;
    const pose = turnStep * randomBelow(this.#prng, rows * columns * 4 / turnStep);
    this.#frame.clear();
    this.#frame.lay(pose, this.#frame.positionAt(0, 0));
    return this.#finish({ loopTrust: 1, noise: 0 });
  }

  /** Keeps one trusted segment, most likely a large one, and lets the frame settle round it anew. */
  keepSegment(assembly: Assembly, shift: Shift = {}): Assembly {
    const segments = this.#segments(assembly);
    const kept = pick(this.#prng, segments);
    return this.#keep(assembly, (cell) => segments[cell] === kept, shift);
  }

  /** Pushes a segment partly out of the frame, which may have closed round the wrong pieces. */
  slideSegment(assembly: Assembly): Assembly {
    const isVertical = this.#prng() < 0.5;
    const sign = this.#prng() < 0.5 ? 1 : -1;
    const by = sign * this.#upTo(LONGEST_SLIDE * (isVertical ? assembly.rows : assembly.columns));
    return this.keepSegment(assembly, isVertical ? { down: by } : { right: by });
  }

  /** Turns a segment a quarter, since the picture may have grown across the frame. */
  turnSegment(assembly: Assembly): Assembly {
    const spare = assembly.rows - assembly.columns;
    const down = Math.round(this.#prng() * spare);
    const right = Math.round(this.#prng() * -spare);
    return this.keepSegment(assembly, { turn: true, down, right });
  }

  /** Keeps all but the small segments. */
  keepLargeSegments(assembly: Assembly): Assembly {
    const segments = this.#segments(assembly);
    const small = this.#upTo(LARGEST_SMALL_SEGMENT);
    return this.#keep(assembly, (cell) => segments[cell].length > small, {});
  }

  /** Lays small patches round suspect seams again, and keeps each that got no worse. */
  repairPatches(assembly: Assembly): Assembly {
    const frame = this.#frame;
    const cells = assembly.poses.length;
    this.#lay(assembly, () => true, {});
    for (let left = Math.min(assembly.suspects.length, cells / CELLS_A_PATCH); left > 0; left--) {
      // Two patches at once can trade pieces.
      const second = this.#prng() < 0.5 ? this.#patch(assembly) : [];
      const positions = [...new Set([...this.#patch(assembly), ...second])];
      if (positions.length === cells) continue;
      const oldPoses = positions.map((position) => frame.poses[position]);
      const oldPenalty = this.#lift(positions);
      this.#placer.fill(positions, this.#variation());
      const newPoses = positions.map((position) => frame.poses[position]);
      const kept = this.#lift(positions) <= oldPenalty ? newPoses : oldPoses;
      positions.forEach((position, i) => frame.lay(kept[i], position));
    }
    return assemblyOf(frame.placement(), this.#puzzle.penalties);
  }

  /** A whole number from 1 to about `most`. Small ones come up more often. */
  #upTo(most: number): number {
    return 1 + Math.floor(this.#prng() * this.#prng() * most);
  }

  /** Loops are a good guide, but wrong ones can support each other, so half the runs trust them less. */
  #variation(): Variation {
    return { loopTrust: Math.min(1, 2 * this.#prng()), noise: MOST_NOISE * this.#prng() };
  }

  #segments(assembly: Assembly): number[][] {
    return segmentsOf(assembly, MOST_TRUSTED_PENALTY * (0.1 + 0.9 * this.#prng()));
  }

  /** The positions of a rectangle round some suspect cell. */
  #patch({ rows, columns, suspects }: Assembly): number[] {
    const cell = pick(this.#prng, suspects);
    const row = Math.floor(cell / columns);
    const column = cell % columns;
    const top = Math.max(0, row + 1 - this.#upTo(PATCH_REACH));
    const left = Math.max(0, column + 1 - this.#upTo(PATCH_REACH));
    const bottom = Math.min(rows - 1, row + this.#upTo(PATCH_REACH));
    const right = Math.min(columns - 1, column + this.#upTo(PATCH_REACH));
    const positions = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) positions.push(this.#frame.positionAt(y, x));
    }
    return positions;
  }

  /** Lifts the pieces from some positions, and returns the penalty of the seams that this opens. */
  #lift(positions: readonly number[]): number {
    const frame = this.#frame;
    const { penalties } = this.#puzzle;
    let penalty = 0;
    for (const position of positions) {
      for (let direction = 0; direction < 4; direction++) {
        const own = sideFacing(frame.poses[position], direction);
        const other = frame.sideBeside(position, direction);
        if (other !== NONE) penalty += penalties.of(own, other);
        else if (!frame.isOpen(position + frame.steps[direction])) penalty += penalties.border[own];
      }
      frame.lift(position);
    }
    return penalty;
  }

  /** Clears the frame, and lays the kept cells of an assembly that stay inside it when shifted. */
  #lay(assembly: Assembly, isKept: (cell: number) => boolean, shift: Shift): void {
    const { rows, columns, poses, order } = assembly;
    const { turn, down = 0, right = 0 } = shift;
    const width = turn ? rows : columns;
    this.#puzzle.penalties.work += LAYING_WORK * order.length;
    this.#frame.clear();
    for (const cell of order) {
      const moved = turn ? turnedIndex(cell, assembly) : cell;
      const row = down + Math.floor(moved / width);
      const column = right + moved % width;
      if (!isKept(cell) || row < 0 || row >= rows || column < 0 || column >= columns) continue;
      const pose = turn ? turnedPose(poses[cell]) : poses[cell];
      this.#frame.lay(pose, this.#frame.positionAt(row, column));
    }
  }

  /** A new assembly, laid round the kept cells of an old one. */
  #keep(assembly: Assembly, isKept: (cell: number) => boolean, shift: Shift): Assembly {
    this.#lay(assembly, isKept, shift);
    const keptNothing = this.#frame.pile.size === assembly.poses.length;
    return keptNothing ? assembly : this.#finish(this.#variation());
  }

  /** Lays the pile round whatever lies in the frame. */
  #finish(variation: Variation): Assembly {
    const frame = this.#frame;
    const open = new Set<number>();
    for (const position of frame.laid()) {
      for (let direction = 0; direction < 4; direction++) {
        const next = position + frame.steps[direction];
        if (frame.isOpen(next)) open.add(next);
      }
    }
    this.#placer.fill(open, variation);
    return assemblyOf(frame.placement(), this.#puzzle.penalties);
  }
}
