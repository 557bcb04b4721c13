// Predicts all the meetings that are left, animal by animal: every two living animals look up whether
// the gap between their starts ever closes. This suits few animals.

import { POINTS } from "../points.ts";
import type { World } from "../world.ts";
import { bitsetBytes, createCellBitsets } from "./cell_bitsets.ts";
import { type GapTable, pairsAmong } from "./gap_table.ts";
import type { MeetingQueue } from "./meeting_queue.ts";

const { cellOf, subtract } = POINTS;

/**
 * Each pair of groups has a set, which holds its gaps that close. Those of a `high` group start at
 * this one, a multiple of 8, so that adding a low group's number gives the pair's.
 */
function firstSetOf(high: number): number {
  let set = 0;
  for (let group = 0; group < high; group++) set += 8 * Math.ceil(group / 8);
  return set;
}

/** About how much memory a world's search by animals would take. */
export function animalSearchBytes(world: World): number {
  return bitsetBytes(firstSetOf(world.groups.length), world);
}

/** Makes the function that queues every meeting up to the table's horizon. */
export function createAnimalSearch(
  world: World,
  { table, queue: { enqueue } }: { table: GapTable; queue: MeetingQueue },
): () => void {
  const { living, firstSlot, animalIn, groupOf, start, animals, width, size } = world;
  const { gaps, closingTurn, firstGap } = table;
  const stride = table.bounds.length;
  const groups = living.length;
  const cells = width * world.height;
  const firstSet = Int32Array.from(living, (_, high) => firstSetOf(high));
  const firstPair = Int32Array.from(living, (_, high) => pairsAmong(high));

  // The living animals are listed group by group. A row is minus an animal's start and a column is
  // plus one, so that their sum is the gap between two.
  const listed = new Int32Array(animals);
  const rows = new Int32Array(animals);
  const columns = new Int32Array(animals);
  const { byteOf, bitOf, toggle, search } = createCellBitsets(world, firstSetOf(groups), {
    rows,
    columns,
    onFound(row, column) {
      const a = listed[row];
      const b = listed[column];
      const pair = firstPair[groupOf[a]] + groupOf[b];
      const gap = subtract(start[b], start[a], size);
      enqueue(closingTurn[pair * cells + cellOf(gap, width)], a, b);
    },
  });
  for (let high = 0, i = 0; high < groups; high++) {
    for (let low = 0; low < high; low++, i += stride) {
      for (let gap = firstGap[i]; gap < firstGap[i + stride - 1]; gap++) {
        toggle(firstSet[high] + low, gaps[gap]);
      }
    }
  }

  // Two that both live have never met, so a gap that is found has yet to close.
  return () => {
    let length = 0;
    for (let high = 0; high < groups; high++) {
      const ofLowerGroups = length;
      const end = firstSlot[high] + living[high];
      for (let slot = firstSlot[high]; slot < end; slot++, length++) {
        const animal = animalIn[slot];
        listed[length] = animal;
        rows[length] = byteOf(subtract(0, start[animal], size));
        columns[length] = bitOf(high, start[animal]);
      }
      search(bitOf(firstSet[high], 0), ofLowerGroups, length, 0, ofLowerGroups);
    }
  };
}
