// All the animals on one route move in step, so a group only ever shifts as a whole. Take an animal
// of one group and an animal of another: the offset between their starts is their gap. They meet
// when the two groups' shifts differ by exactly that gap, which is said to close then. One of them
// dies, so only the first turn at which each gap closes matters, and that is the same in every game.

import { type Group, shiftAt } from "../groups.ts";
import { POINTS } from "../points.ts";
import type { World } from "../world.ts";

const { cellOf, subtract, xOf, yOf } = POINTS;

/** Turns are kept in 16 bits, and the making of a table is bounded. */
const FURTHEST_HORIZON = 2 ** 16;
const MOST_ENTRIES = 4_000_000;

/**
 * When each gap closes, for each pair of groups. A pair is a `high` group and a `low` one, by their
 * numbers, and its gaps lead from a start of the high group to a start of the low.
 */
export interface GapTable {
  /** The turns covered are those before this one, but for turn 0, which is always stepped. */
  readonly horizon: number;
  /** Those turns are cut into stretches. Stretch `i` is from `bounds[i]` up to `bounds[i + 1]`. */
  readonly bounds: Int32Array;
  /** At `group * horizon + turn`, the group's shift once it has moved in that turn. */
  readonly shifts: Int32Array;
  /** At `pair * cells + cell` of a gap, the turn at which it closes, or 0 if it never does. */
  readonly closingTurn: Uint16Array;
  /** The gaps that close, by pair and then by turn, and those turns. */
  readonly gaps: Int32Array;
  readonly turns: Int32Array;
  /** At `pair * bounds.length + stretch`, the index of the stretch's first gap. */
  readonly firstGap: Int32Array;
}

/** How many pairs so many groups make. Pair (high, low) is number `pairsAmong(high) + low`. */
export function pairsAmong(groups: number): number {
  return (groups * (groups - 1)) >> 1;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function lcm(a: number, b: number): number {
  return a / gcd(a, b) * b;
}

/** The turns after which a group is back at its start, and at the start of its route. */
function periodOf({ shifts }: Group, { width, height }: World): number {
  const lap = shifts[shifts.length - 1];
  return shifts.length * lcm(width / gcd(width, xOf(lap)), height / gcd(height, yOf(lap)));
}

/** The turns that can hold a fight. After them, each pair of groups only repeats its gaps. */
export function turnsWithFights(world: World): number {
  const periods = world.groups.map((group) => periodOf(group, world));
  const longest = periods.map((own, high) =>
    periods.slice(0, high).reduce((most, other) => Math.max(most, lcm(own, other)), 1)
  );
  return Math.min(world.turns, Math.max(...longest));
}

/** How far a world's table would reach. */
export function horizonOf(world: World): number {
  const affordable = Math.ceil(MOST_ENTRIES / pairsAmong(world.groups.length));
  return Math.min(turnsWithFights(world), FURTHEST_HORIZON, affordable);
}

/** Stretches grow as deaths slow down, so that each sees about a quarter of the animals die. */
function stretchBounds({ width, height, animals }: World, horizon: number): Int32Array {
  const halfLife = 2 * width * height / animals;
  const bounds = [1];
  for (let turn = 1; turn < horizon; bounds.push(turn)) {
    // A multiple of four, which is how many gaps the bitsets are searched for at once.
    const length = 4 * Math.max(1, Math.round(0.4 * (turn + halfLife) / 4));
    turn = turn + 1.3 * length > horizon ? horizon : turn + length;
  }
  return new Int32Array(bounds);
}

/** Works out the table of a world in which every group follows a route. */
export function createGapTable(world: World): GapTable {
  const { groups, width, size } = world;
  const cells = width * world.height;
  const horizon = horizonOf(world);
  const bounds = stretchBounds(world, horizon);
  const shifts = new Int32Array(groups.length * horizon);
  for (let group = 0; group < groups.length; group++) {
    for (let turn = 0; turn < horizon; turn++) {
      shifts[group * horizon + turn] = shiftAt(groups[group], turn, world);
    }
  }

  const pairs = pairsAmong(groups.length);
  const closingTurn = new Uint16Array(pairs * cells);
  const firstGap = new Int32Array(pairs * bounds.length);
  const gaps = new Int32Array(pairs * Math.min(horizon, cells));
  const turns = new Int32Array(gaps.length);
  let count = 0;
  for (let high = 1, pair = 0; high < groups.length; high++) {
    for (let low = 0; low < high; low++, pair++) {
      const closedInTurn0 = subtract(shifts[high * horizon], shifts[low * horizon], size);
      for (let stretch = 0, turn = 1; stretch < bounds.length; stretch++) {
        for (; turn < bounds[stretch]; turn++) {
          const gap = subtract(shifts[high * horizon + turn], shifts[low * horizon + turn], size);
          const i = pair * cells + cellOf(gap, width);
          if (gap === closedInTurn0 || closingTurn[i] !== 0) continue;
          closingTurn[i] = turn;
          turns[count] = turn;
          gaps[count++] = gap;
        }
        firstGap[pair * bounds.length + stretch] = count;
      }
    }
  }
  return { horizon, bounds, shifts, closingTurn, gaps: gaps.subarray(0, count), turns, firstGap };
}
