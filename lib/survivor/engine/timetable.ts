// Two herds on routes move like two rigid sheets. An animal of one meets an animal of the other
// when the difference of the sheets' shifts closes the gap between their starts. One of the two
// then dies, so only the first turn at which each gap closes matters, and that is the same in every
// game.

import { POINTS } from "./board.ts";
import { type Herd, shiftAt } from "./herds.ts";
import { integers } from "./integers.ts";
import type { World } from "./world.ts";

const { cellOf, subtract } = POINTS;

/** Turns are kept in 16 bits, and a timetable's making is bounded. */
const FURTHEST_HORIZON = 2 ** 16;
const MOST_ENTRIES = 4_000_000;

/**
 * When each gap closes, for each crossing: a pair of herds, `near` and a lower-numbered `far`. They
 * are numbered (1, 0), (2, 0), (2, 1) and so on. A gap leads from a near start to a far one.
 */
export interface Timetable {
  /** The turns covered are those before this one, but for turn 0, which is always stepped. */
  readonly horizon: number;
  /** Stretch `i` is the turns from `bounds[i]` up to `bounds[i + 1]`. */
  readonly bounds: Int32Array;
  /** At `herd * horizon + turn`, the herd's shift once it has moved in that turn. */
  readonly shifts: Int32Array;
  /** At `crossing * cells + cell` of a gap, the turn at which it closes, or 0 if it never does. */
  readonly turnAt: Uint16Array;
  /** The gaps that close, by crossing and then by turn, and those turns. */
  readonly gaps: Int32Array;
  readonly turns: Int32Array;
  /** At `crossing * bounds.length + stretch`, the index of the stretch's first gap. */
  readonly firstGap: Int32Array;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function lcm(a: number, b: number): number {
  return a / gcd(a, b) * b;
}

/** The turns after which a herd is back at its start, and at the start of its route. */
function periodOf({ shifts }: Herd, { width, height }: World): number {
  const lap = shifts[shifts.length - 1];
  return shifts.length * lcm(width / gcd(width, lap & 0xffff), height / gcd(height, lap >> 16));
}

/** How many crossings a world has. */
export function crossingsOf({ herds }: World): number {
  return herds.length * (herds.length - 1) / 2;
}

/** The turns that can hold a fight. After them, each pair of herds only repeats its gaps. */
export function eventfulTurns(world: World): number {
  const periods = world.herds.map((herd) => periodOf(herd, world));
  const longest = periods.map((own, near) =>
    periods.slice(0, near).reduce((most, other) => Math.max(most, lcm(own, other)), 1)
  );
  return Math.min(world.turns, Math.max(...longest));
}

/** How far a world's timetable would reach. */
export function horizonOf(world: World): number {
  const affordable = Math.ceil(MOST_ENTRIES / crossingsOf(world));
  return Math.min(eventfulTurns(world), FURTHEST_HORIZON, affordable);
}

/** Stretches grow as deaths slow down, so that each sees about a quarter of the animals die. */
function stretchBounds({ width, height, animals }: World, horizon: number): Int32Array {
  const halfLife = 2 * width * height / animals;
  const bounds = [1];
  for (let turn = 1; turn < horizon; bounds.push(turn)) {
    // A multiple of four, which is how many gaps a sieve takes at once.
    const length = 4 * Math.max(1, Math.round(0.4 * (turn + halfLife) / 4));
    turn = turn + 1.3 * length > horizon ? horizon : turn + length;
  }
  return new Int32Array(bounds);
}

/** Works out the timetable of a world in which every herd follows a route. */
export function createTimetable(world: World): Timetable {
  const { herds, width, size } = world, cells = width * world.height;
  const horizon = horizonOf(world), bounds = stretchBounds(world, horizon);
  const shifts = integers(herds.length * horizon);
  for (let herd = 0; herd < herds.length; herd++) {
    for (let turn = 0; turn < horizon; turn++) {
      shifts[herd * horizon + turn] = shiftAt(herds[herd], turn, world);
    }
  }

  const crossings = crossingsOf(world), room = crossings * Math.min(horizon, cells);
  const turnAt = new Uint16Array(crossings * cells), firstGap = integers(crossings * bounds.length);
  const gaps = integers(room), turns = integers(room);
  let count = 0;
  for (let near = 1, crossing = 0; near < herds.length; near++) {
    for (let far = 0; far < near; far++, crossing++) {
      const opening = subtract(shifts[near * horizon], shifts[far * horizon], size);
      for (let stretch = 0, turn = 1; stretch < bounds.length; stretch++) {
        for (; turn < bounds[stretch]; turn++) {
          const gap = subtract(shifts[near * horizon + turn], shifts[far * horizon + turn], size);
          const i = crossing * cells + cellOf(gap, width);
          if (gap === opening || turnAt[i] !== 0) continue;
          turnAt[i] = turns[count] = turn;
          gaps[count++] = gap;
        }
        firstGap[crossing * bounds.length + stretch] = count;
      }
    }
  }
  return { horizon, bounds, shifts, turnAt, gaps: gaps.subarray(0, count), turns, firstGap };
}
