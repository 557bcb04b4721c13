import { POINTS } from "./board.ts";
import type { Fights } from "./fights.ts";
import type { Timetable } from "./timetable.ts";
import { integers } from "./integers.ts";
import type { World } from "./world.ts";

const { add, cellOf } = POINTS;

/** The meetings that are foreseen, by turn. Each takes place if both animals live until then. */
export interface Calendar {
  book(turn: number, a: number, b: number): void;
  /** Plays turns by their bookings. None may be left for a later turn. */
  play(from: number, to: number): void;
}

/** Makes an empty calendar. */
export function createCalendar(
  world: World,
  { fights: { meet, settle }, timetable: { horizon, shifts } }: {
    fights: Fights;
    timetable: Timetable;
  },
): Calendar {
  const { alive, start, herdOf, width, size } = world;
  /** A booking is two animals and the index of the turn's booking before it. Index 0 is none. */
  const book = { entries: integers(3 * (8 * world.animals + 4096)), length: 3 };
  const latestIn = integers(horizon);

  function grow(): void {
    const larger = integers(2 * book.length);
    larger.set(book.entries);
    book.entries = larger;
  }

  return {
    book(turn, a, b) {
      const i = book.length;
      if (i === book.entries.length) grow();
      const { entries } = book;
      entries[i] = a;
      entries[i + 1] = b;
      entries[i + 2] = latestIn[turn];
      latestIn[turn] = i;
      book.length = i + 3;
    },

    play(from, to) {
      const { entries } = book;
      for (let turn = from; turn < to; turn++) {
        if (latestIn[turn] === 0) continue;
        for (let i = latestIn[turn]; i !== 0; i = entries[i + 2]) {
          const a = entries[i], b = entries[i + 1];
          if ((alive[a] & alive[b]) === 0) continue;
          meet(cellOf(add(start[a], shifts[herdOf[a] * horizon + turn], size), width), a, b);
        }
        latestIn[turn] = 0;
        settle(turn);
      }
      book.length = 3;
    },
  };
}
