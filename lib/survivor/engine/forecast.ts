// Finds the meetings of herds on routes without moving anyone. Two animals meet when a near start
// plus a gap that closes is a far start, so it runs through two of those three and looks up the
// third: a scan through starts and gaps, or pairs through starts and starts.

import { POINTS } from "./board.ts";
import { type Calendar, createCalendar } from "./calendar.ts";
import type { Fights } from "./fights.ts";
import { integers } from "./integers.ts";
import { createSieve, sieveBytes } from "./sieve.ts";
import { crossingsOf, type Timetable } from "./timetable.ts";
import type { World } from "./world.ts";

const { add, cellOf, subtract } = POINTS;

/** The ways to play turns by a timetable. */
export interface Forecast {
  /** Plays a stretch. It suits few herds with many animals. */
  scan(stretch: number): void;
  /** Plays a stretch and all that follow it. It suits few animals. */
  pairs(stretch: number): void;
  /** Clears up after a game. */
  forget(): void;
}

interface Parts {
  readonly timetable: Timetable;
  readonly book: Calendar["book"];
}

/** The first of a herd's sets of gaps, one for each far herd. It is a multiple of eight. */
function firstSetOf(near: number): number {
  let set = 0;
  for (let herd = 0; herd < near; herd++) set += herd + 7 & ~7;
  return set;
}

/** About how much memory a world's timetable and forecast would take. */
export function forecastBytes(world: World): number {
  const herds = world.herds.length, cells = world.width * world.height;
  const sieves = sieveBytes(herds, world) + sieveBytes(firstSetOf(herds), world);
  return sieves + cells * (2 * crossingsOf(world) + 4 * herds);
}

/** For each crossing, the smaller herd looks for the other's starts at the stretch's gaps. */
function createScan(world: World, { timetable, book }: Parts): Omit<Forecast, "pairs"> {
  const { living, firstSlot, animalIn, herdOf, start, log, width, size } = world;
  const { gaps: outward, turns, firstGap } = timetable, stride = timetable.bounds.length;
  const herds = living.length, cells = width * world.height, gapCount = outward.length;
  /** The timetable's gaps, and then the same as the far herd sees them. */
  const gaps = integers(2 * gapCount), rows = integers(2 * gapCount);
  const columns = integers(world.animals), animalAt = integers(herds * cells);
  /**
   * The herd that is looked for, and how many fights the sets allow for, or -1 if they are empty.
   */
  const state = { sought: 0, fights: -1 }, losers = log.loser;

  const { spotOf, keyOf, flip, search } = createSieve(world, {
    sets: herds,
    rows,
    columns,
    onFound(gap, slot) {
      const seeker = animalIn[slot], cell = cellOf(add(start[seeker], gaps[gap], size), width);
      const turn = turns[gap < gapCount ? gap : gap - gapCount];
      book(turn, seeker, animalAt[state.sought * cells + cell]);
    },
  });
  for (let i = 0; i < gapCount; i++) {
    rows[i] = spotOf(gaps[i] = outward[i]);
    rows[gapCount + i] = spotOf(gaps[gapCount + i] = subtract(0, outward[i], size));
  }

  const flipLiving = (): void => {
    for (let herd = 0; herd < herds; herd++) {
      for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
        const animal = animalIn[slot];
        flip(herd, start[animal]);
        animalAt[herd * cells + cellOf(start[animal], width)] = animal;
      }
    }
  };

  /** Makes each herd's set hold the starts of its living. After turn 0 no two are the same. */
  const update = (): void => {
    if (state.fights < 0) flipLiving();
    else for (let i = state.fights; i < log.length; i++) flip(herdOf[losers[i]], start[losers[i]]);
    state.fights = log.length;
  };

  function scan(stretch: number): void {
    update();
    for (let near = 0, i = stretch; near < herds; near++) {
      for (let slot = firstSlot[near], end = slot + living[near]; slot < end; slot++) {
        columns[slot] = keyOf(0, spotOf(start[animalIn[slot]]));
      }
      for (let far = 0; far < near; far++, i += stride) {
        const seeker = living[near] < living[far] ? near : far;
        if (living[seeker] === 0) continue;
        const side = seeker === near ? 0 : gapCount, first = firstSlot[seeker];
        const origin = keyOf(state.sought = near + far - seeker, 0);
        search(origin, side + firstGap[i], side + firstGap[i + 1], first, first + living[seeker]);
      }
    }
  }

  function forget(): void {
    if (state.fights < 0) return;
    update();
    flipLiving();
    state.fights = -1;
  }

  return { scan, forget };
}

/** Each pair of living animals looks up whether the gap between their starts ever closes. */
function createPairing(world: World, { timetable, book }: Parts): () => void {
  const { living, firstSlot, animalIn, herdOf, start, animals, width, size } = world;
  const { gaps, turnAt, firstGap } = timetable, stride = timetable.bounds.length;
  const herds = living.length, cells = width * world.height;
  const firstSet = Int32Array.from(living, (_, near) => firstSetOf(near));
  const listed = integers(animals), rows = integers(animals), columns = integers(animals);

  const { spotOf, keyOf, flip, search } = createSieve(world, {
    sets: firstSetOf(herds),
    rows,
    columns,
    onFound(row, column) {
      const a = listed[row], b = listed[column], near = herdOf[a];
      const crossing = (near * (near - 1) >> 1) + herdOf[b];
      book(turnAt[crossing * cells + cellOf(subtract(start[b], start[a], size), width)], a, b);
    },
  });
  for (let near = 0, i = 0; near < herds; near++) {
    for (let far = 0; far < near; far++, i += stride) {
      for (let gap = firstGap[i]; gap < firstGap[i + stride - 1]; gap++) {
        flip(firstSet[near] + far, gaps[gap]);
      }
    }
  }

  // Two that both live have never met, so a gap that is found has yet to close.
  return () => {
    for (let near = 0, length = 0; near < herds; near++) {
      const earlier = length;
      for (let slot = firstSlot[near], end = slot + living[near]; slot < end; slot++, length++) {
        const point = start[listed[length] = animalIn[slot]];
        rows[length] = spotOf(subtract(0, point, size));
        columns[length] = keyOf(near, spotOf(point));
      }
      search(keyOf(firstSet[near], 0), earlier, length, 0, earlier);
    }
  };
}

/** Makes the forecast of a world in which every herd follows a route. */
export function createForecast(
  world: World,
  { fights, timetable }: { fights: Fights; timetable: Timetable },
): Forecast {
  const { book, play } = createCalendar(world, { fights, timetable });
  const { bounds, horizon } = timetable;
  const { scan, forget } = createScan(world, { timetable, book });
  const bookPairs = createPairing(world, { timetable, book });
  return {
    scan(stretch) {
      scan(stretch);
      play(bounds[stretch], bounds[stretch + 1]);
    },
    pairs(stretch) {
      bookPairs();
      play(bounds[stretch], horizon);
    },
    forget,
  };
}
