// Predicted meetings wait here, in a list for each turn. Each takes place if both of its animals
// live until then.

import type { Meetings } from "../meetings.ts";
import { POINTS } from "../points.ts";
import type { World } from "../world.ts";
import type { GapTable } from "./gap_table.ts";

const { add, cellOf } = POINTS;

/** The meetings that are predicted, by turn. */
export interface MeetingQueue {
  enqueue(turn: number, a: number, b: number): void;
  /** Plays turns by their meetings. None may be left for a later turn. */
  play(from: number, to: number): void;
}

/** Makes an empty queue. */
export function createMeetingQueue(
  world: World,
  { meetings, table }: { meetings: Meetings; table: GapTable },
): MeetingQueue {
  const { alive, start, groupOf, width, size } = world;
  const { meet, settle } = meetings;
  const { horizon, shifts } = table;
  /** An entry is two animals and the index of the turn's entry before it. Index 0 is none. */
  const queue = { entries: new Int32Array(3 * (8 * world.animals + 4096)), length: 3 };
  const lastIn = new Int32Array(horizon);

  function grow(): void {
    const larger = new Int32Array(2 * queue.length);
    larger.set(queue.entries);
    queue.entries = larger;
  }

  return {
    enqueue(turn, a, b) {
      const i = queue.length;
      if (i === queue.entries.length) grow();
      const { entries } = queue;
      entries[i] = a;
      entries[i + 1] = b;
      entries[i + 2] = lastIn[turn];
      lastIn[turn] = i;
      queue.length = i + 3;
    },

    play(from, to) {
      const { entries } = queue;
      for (let turn = from; turn < to; turn++) {
        if (lastIn[turn] === 0) continue;
        for (let i = lastIn[turn]; i !== 0; i = entries[i + 2]) {
          const a = entries[i];
          const b = entries[i + 1];
          if ((alive[a] & alive[b]) === 0) continue;
          const point = add(start[a], shifts[groupOf[a] * horizon + turn], size);
          meet(cellOf(point, width), a, b);
        }
        lastIn[turn] = 0;
        settle(turn);
      }
      queue.length = 3;
    },
  };
}
