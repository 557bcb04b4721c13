// Predicts a stretch's meetings gap by gap. For each gap that closes in the stretch, each animal of
// the smaller group looks whether one of the other group started that far from it. This suits few
// groups with many animals.

import { POINTS } from "../points.ts";
import type { World } from "../world.ts";
import { bitsetBytes, createCellBitsets } from "./cell_bitsets.ts";
import type { GapTable } from "./gap_table.ts";
import type { MeetingQueue } from "./meeting_queue.ts";

const { add, cellOf, subtract } = POINTS;

/** The search by gaps. */
export interface GapSearch {
  /** Queues the meetings of a stretch. */
  predict(stretch: number): void;
  /** Clears up after a game. */
  clear(): void;
}

/** About how much memory a world's search by gaps would take. */
export function gapSearchBytes(world: World): number {
  const groups = world.groups.length;
  return bitsetBytes(groups, world) + 4 * groups * world.width * world.height;
}

/** Makes the search by gaps of a world. */
export function createGapSearch(
  world: World,
  { table, queue: { enqueue } }: { table: GapTable; queue: MeetingQueue },
): GapSearch {
  const { living, firstSlot, animalIn, groupOf, start, log, width, size } = world;
  const { turns, firstGap } = table;
  const losers = log.loser;
  const stride = table.bounds.length;
  const groups = living.length;
  const cells = width * world.height;
  /** The table's gaps, and then the same reversed, for a low group to look along. */
  const gapCount = table.gaps.length;
  const gaps = new Int32Array(2 * gapCount);
  gaps.set(table.gaps);
  gaps.set(table.gaps.map((gap) => subtract(0, gap, size)), gapCount);
  /** At `group * cells + cell`, the animal that started there. After turn 0 no two share a start. */
  const startedAt = new Int32Array(groups * cells);
  const sought = { group: 0 };

  // Each group has a set, which holds the starts of its living animals.
  const rows = new Int32Array(gaps.length);
  const columns = new Int32Array(world.animals);
  const { byteOf, bitOf, toggle, search } = createCellBitsets(world, groups, {
    rows,
    columns,
    onFound(gap, slot) {
      const seeker = animalIn[slot];
      const cell = cellOf(add(start[seeker], gaps[gap], size), width);
      const turn = turns[gap < gapCount ? gap : gap - gapCount];
      enqueue(turn, seeker, startedAt[sought.group * cells + cell]);
    },
  });
  rows.set(gaps.map(byteOf));
  let setsAreFilled = false;
  let deathsRemoved = 0;

  const toggleLiving = (): void => {
    for (let group = 0; group < groups; group++) {
      const end = firstSlot[group] + living[group];
      for (let slot = firstSlot[group]; slot < end; slot++) {
        const animal = animalIn[slot];
        toggle(group, start[animal]);
        startedAt[group * cells + cellOf(start[animal], width)] = animal;
      }
    }
  };

  const updateSets = (): void => {
    if (!setsAreFilled) toggleLiving();
    else {
      for (let i = deathsRemoved; i < log.length; i++) toggle(groupOf[losers[i]], start[losers[i]]);
    }
    setsAreFilled = true;
    deathsRemoved = log.length;
  };

  function predict(stretch: number): void {
    updateSets();
    for (let high = 0, i = stretch; high < groups; high++) {
      const end = firstSlot[high] + living[high];
      for (let slot = firstSlot[high]; slot < end; slot++) {
        columns[slot] = bitOf(0, start[animalIn[slot]]);
      }
      for (let low = 0; low < high; low++, i += stride) {
        const seekers = living[high] < living[low] ? high : low;
        if (living[seekers] === 0) continue;
        sought.group = seekers === high ? low : high;
        const reversed = seekers === high ? 0 : gapCount;
        const firstRow = reversed + firstGap[i];
        const endRow = reversed + firstGap[i + 1];
        const first = firstSlot[seekers];
        search(bitOf(sought.group, 0), firstRow, endRow, first, first + living[seekers]);
      }
    }
  }

  function clear(): void {
    if (!setsAreFilled) return;
    updateSets();
    toggleLiving();
    setsAreFilled = false;
  }

  return { predict, clear };
}
