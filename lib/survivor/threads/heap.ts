// Finds which species is to blame for a full heap. Growth during a call would not tell, since most
// of it is garbage. So each species is dropped in turn, to see how much that frees.

import type { Callee } from "../programs/program.ts";

/** A thread's memory, on a platform that can measure it. */
export interface Heap {
  /** The bytes in use, garbage included. */
  usedBytes(): number;
  collectGarbage(): void;
}

/** The bytes in use once the garbage is collected. */
export function liveBytes(heap: Heap): number {
  heap.collectGarbage();
  return heap.usedBytes();
}

/** The species that holds the most memory. It ends their game, so put the likeliest first. */
export function largestHolder(heap: Heap, callees: readonly Callee[]): Callee {
  let left = heap.usedBytes();
  let largest = { callee: callees[0], bytes: 0 };
  for (const callee of callees) {
    if (largest.bytes > left) break;
    callee.end();
    const bytes = left - liveBytes(heap);
    left -= bytes;
    if (bytes > largest.bytes) largest = { callee, bytes };
  }
  return largest.callee;
}
